import shutil
from pathlib import Path

import openpyxl
import pytest

from lossrate_desktop.fields.choices import ImportChoices
from lossrate_desktop.fields.vocabulary import FIELDS, AssetKind
from lossrate_desktop.importing.reader import interpret, load
from lossrate_desktop.importing.recipes import recall, remember
from lossrate_desktop.importing.template import write_template
from lossrate_desktop.support.language import LANGUAGES, set_language
from lossrate_desktop.support.locations import user_folder
from tests.importing.files import read

RELEASED = Path(__file__).parent / "released"
CHOICES = ImportChoices({"杆号": "id"}, {"供电量": "MWh"}, deduct_reverse_from_supply=True)


def months(saved, *numbers):
    header = "".join(f",2024年{number}月供电量" for number in numbers)
    return load([saved(f"杆号,线损率{header}\nA,3{',1' * len(numbers)}")])


def test_next_months_file_gets_the_same_choices(saved):
    assert recall(months(saved, 1, 2)) is None
    remember(months(saved, 1, 2), CHOICES)
    assert recall(months(saved, 1, 2, 3)) == CHOICES
    assert recall(load([saved("id,线损率\nA,3")])) is None


@pytest.mark.parametrize(("old", "new"), [('"version": 2', '"version": 3'), ("{", ""), ('"id"', '"no such field"')])
def test_a_recipe_that_cannot_be_trusted_is_not_used(saved, old, new):
    remember(months(saved, 1, 2), CHOICES)
    (path,) = user_folder().rglob("*.json")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    assert recall(months(saved, 1, 2)) is None


def test_a_recipe_from_the_first_release_gives_the_same_table():
    shutil.copytree(RELEASED / "recipes", user_folder() / "recipes")
    sources = load([RELEASED / "export.csv"])
    table = interpret(sources, recall(sources)).table
    assert table[["id", "period", "supplied_kwh", "sold_kwh", "recorded_pct"]].to_numpy().tolist() == [
        ["007", "2024-06", 8000, 7600, 5],
        ["008", "2024-06", 20000, 19200, 4],
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", AssetKind)
def test_a_filled_template_reads_with_no_clicks(tmp_path, kind, language):
    set_language(language)
    write_template(path := tmp_path / "template.xlsx", kind)
    book = openpyxl.load_workbook(path)
    book.worksheets[0].append(["007", "East", "North", "2024-06", 1000, 950])
    book.save(path)
    dataset = read(path)
    assert dataset.kind is kind
    assert dataset.table.loc[0, ["id", "period", "recorded_pct"]].tolist() == ["007", "2024-06", 5]
    assert all(match.role in FIELDS and not match.unsure for match in dataset.columns)
