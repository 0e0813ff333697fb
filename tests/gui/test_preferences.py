import shutil
from pathlib import Path

import pytest

from lossrate_desktop.fields.settings import AuditRules, Company
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.gui.state.preferences import Preferences, RecentModel, load_preferences, save_preferences
from lossrate_desktop.support.locations import user_folder


def test_settings_saved_by_the_first_release_always_mean_the_same():
    shutil.copy(Path(__file__).parent / "fixtures" / "settings-0.1.0.json", user_folder() / "settings.json")
    preferences = load_preferences()
    assert (preferences.language, preferences.theme) == ("zh", "dark")
    assert preferences.recent_files == [[Path("D:/线损/2024-06.xlsx"), Path("D:/线损/台账.xlsx")]]
    assert preferences.recent_models == [RecentModel(path=Path("D:/线损/2024.lossrate"))]
    assert preferences.rules(AssetKind.DISTRICT) == AuditRules(99.5, (-0.5, 7.0), -2.0, 0.62)
    assert preferences.rules(AssetKind.FEEDER).pass_band_pct is None
    save_preferences(preferences)
    assert load_preferences() == preferences


def test_settings_of_the_second_format_always_mean_the_same():
    shutil.copy(Path(__file__).parent / "fixtures" / "settings-0.2.0.json", user_folder() / "settings.json")
    preferences = load_preferences()
    assert preferences.recent_models == [RecentModel(path=Path("D:/线损/2024.lossrate"), kinds=[AssetKind.DISTRICT])]
    assert [preferences.ledger] == preferences.recent_ledgers == [Path("D:/线损/线损.lossledger")]
    assert preferences.company == Company("示例供电公司", {AssetKind.DISTRICT: 3.2}, "甲", "乙", "丙")
    assert preferences.target_level_pct == 90
    save_preferences(preferences)
    assert load_preferences() == preferences


def test_the_first_format_need_not_give_its_version():
    (user_folder() / "settings.json").write_text('{"recent_models": ["a.lossrate"]}')
    assert load_preferences().recent_models == [RecentModel(path=Path("a.lossrate"))]


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\xff\xfe{",
        b"[]",
        b'{"version": 3}',
        b'{"level_pct": 100}',
        b'{"recent_files": [[]]}',
        b'{"recent_models": 1}',
    ],
)
def test_damaged_or_newer_settings_give_the_defaults_and_are_kept(content):
    (user_folder() / "settings.json").write_bytes(content)
    assert load_preferences() == Preferences()
    save_preferences(Preferences())
    assert (user_folder() / "settings.unread.json").read_bytes() == content


def test_recent_files_are_newest_first_without_repeats_whatever_their_names():
    paths = [Path(f"线损\udcb1{number}.csv") for number in range(10)]
    preferences = Preferences()
    for path in [*paths, paths[5]]:
        preferences = preferences.with_recent_files([path])
    save_preferences(preferences)
    assert load_preferences().recent_files == [[paths[number]] for number in (5, 9, 8, 7, 6, 4, 3, 2)]


def test_a_folder_that_cannot_be_written_is_only_logged(tmp_path, monkeypatch, caplog):
    (tmp_path / "file").touch()
    monkeypatch.setenv("LOSSRATE_HOME", str(tmp_path / "file" / "home"))
    save_preferences(Preferences())
    assert "Cannot save the settings" in caplog.text
    assert load_preferences() == Preferences()
