"""A model file is only data, and a bad one is refused in plain words."""

import json
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import onnx
import pandas as pd
import pytest

from lossrate_desktop import workflow
from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.model import storage
from lossrate_desktop.support.errors import UserError
from tests.auditing import audit_of, trained_year
from tests.synthetic import as_dataset, make_export

RELEASED = sorted(Path(__file__).with_name("released").glob("*/*.lossrate"))
DISTRICTS = make_export(40)[0].rename(columns={"馈线编号": "台区编号"})


def loaded(path):
    return workflow.models.load_models(path)[AssetKind.FEEDER]


@pytest.fixture
def saved(tmp_path):
    workflow.models.save_models([trained_year()[1]], tmp_path / "线损 模型.lossrate")
    return tmp_path / "线损 模型.lossrate"


def rewrite(path, name, change):
    with zipfile.ZipFile(path) as archive:
        members = {member: archive.read(member) for member in archive.namelist()}
    members[name] = change(members.get(name))
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for member, content in members.items():
            archive.writestr(member, content)


def test_it_holds_a_graph_for_every_model_in_every_cluster_and_nothing_executable(saved):
    names = zipfile.ZipFile(saved).namelist()
    assert {Path(name).suffix for name in names} == {".json", ".onnx", ".parquet", ""}
    for cluster in trained_year()[1].card.clusters:
        for step in ("decision_tree", "random_forest", "extra_trees", "gbdt", "adaboost", "xgboost", "moe"):
            assert f"feeder/graphs/cluster{cluster.cluster}_{step}.onnx" in names


def test_a_saved_model_runs_without_the_training_libraries(saved, tmp_path):
    trained_year()[2].to_csv(tmp_path / "month.csv", index=False)
    script = "import sys; from lossrate_desktop.cli import main; assert main(sys.argv[1:]) == 0; print(*sys.modules)"
    arguments = ["audit", tmp_path / "month.csv", "--model", saved, "-o", tmp_path / "out.csv"]
    run = subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, text=True, check=True)
    assert {"onnxruntime", "sklearn", "xgboost", "tensorflow", "PySide6"} & set(run.stdout.split()) == {"onnxruntime"}
    expected = audit_of(trained_year()[2], trained_year()[1]).rows.estimate_pct
    assert np.allclose(pd.read_csv(tmp_path / "out.csv").estimate_pct, expected, atol=0.001)


def test_truncated_or_corrupted_files_are_refused(saved):
    whole, random = saved.read_bytes(), np.random.default_rng(0)
    flipped = [whole[:at] + bytes(64) + whole[at + 64 :] for at in random.integers(0, len(whole) - 64, 25)]
    for content in [b"", b"id,rate\n", whole[: len(whole) // 2], whole[:-30], *flipped]:
        saved.write_bytes(content)
        with pytest.raises(UserError, match="damaged"):
            loaded(saved)


def test_an_altered_manifest_is_refused(saved):
    rewrite(saved, "manifest.json", lambda text: text.replace(b'"centre":', b'"centre": ', 1))
    with pytest.raises(UserError, match="altered"):
        loaded(saved)


def test_a_newer_format_asks_for_an_upgrade(saved):
    rewrite(saved, "manifest.json", lambda _: json.dumps({"format_version": storage.FORMAT_VERSION + 1}))
    with pytest.raises(UserError, match="newer release"):
        loaded(saved)


def test_a_file_too_large_when_unpacked_is_refused(saved, monkeypatch):
    monkeypatch.setattr(storage, "LARGEST_UNPACKED_BYTES", 10_000_000)
    rewrite(saved, "padding", lambda _: bytes(10_000_000))
    with pytest.raises(UserError, match="unpacks to"):
        loaded(saved)


def point_outside(graph, folder):
    (folder / "outside.bin").write_bytes(graph.graph.initializer[0].raw_data)
    onnx.external_data_helper.set_external_data(graph.graph.initializer[0], "outside.bin")
    graph.graph.initializer[0].ClearField("raw_data")


def use_unknown_operator(graph, folder):
    graph.graph.node[0].domain = "ai.onnx.contrib"


def use_a_loop(graph, folder):
    body = "(int64 turn, bool going) => (bool still) {still = Identity(going)}"
    graph.graph.node.append(onnx.parser.parse_node(f"unused = Loop <body = forever {body}> (, )"))


def give_no_numbers(graph, folder):
    offset = graph.graph.initializer[-1]
    offset.CopyFrom(onnx.numpy_helper.from_array(np.array(np.nan, np.float32), offset.name))


def break_wiring(graph, folder):
    graph.graph.node[0].input[0] = "nothing"


@pytest.mark.parametrize("spoil", [point_outside, use_unknown_operator, use_a_loop, break_wiring, give_no_numbers])
def test_a_bad_graph_is_refused_even_with_a_right_checksum(spoil, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    model = trained_year()[1]
    graph = onnx.load_model_from_string(model.predictor.graphs["physics"])
    spoil(graph, tmp_path)
    predictor = replace(model.predictor, graphs=model.predictor.graphs | {"physics": graph.SerializeToString()})
    workflow.models.save_models([replace(model, predictor=predictor)], tmp_path / "m.lossrate")
    with pytest.raises(UserError, match="damaged"):
        audit_of(trained_year()[2], loaded(tmp_path / "m.lossrate"))


def test_tables_that_disagree_with_the_manifest_are_refused(tmp_path):
    model = trained_year()[1]
    workflow.models.save_models([replace(model, held_out=model.held_out.assign(label=99))], tmp_path / "m.lossrate")
    with pytest.raises(UserError, match="damaged"):
        loaded(tmp_path / "m.lossrate")


@pytest.mark.parametrize("model_file", RELEASED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_models_saved_by_a_release_give_the_same_estimates(model_file, tmp_path):
    """The export has both stored rows and new ones. Each step's estimates are those that the release itself gave."""
    export = pd.read_csv(model_file.with_name("simulated_export.csv"), dtype=str)
    steps = pd.read_csv(Path(__file__).with_name(f"{model_file.parent.name}_steps") / f"{model_file.stem}.csv")
    workflow.models.save_models([loaded(model_file)], tmp_path / "again.lossrate")
    for path in (model_file, tmp_path / "again.lossrate"):
        audit = audit_of(export, loaded(path))
        found = audit.estimates.by_model_pct.assign(cluster=audit.rows.cluster)
        pd.testing.assert_frame_equal(found[steps.columns], steps, atol=0.001)
    released = pd.read_csv(model_file.with_suffix(".csv"))
    assert (audit.rows.verdict == released.verdict).mean() > 0.95


def test_one_file_holds_a_model_for_each_kind(tmp_path):
    feeders = trained_year()[1]
    districts = workflow.models.train(as_dataset(DISTRICTS), TrainingSettings())
    models = storage.from_bytes(storage.to_bytes([feeders, districts]), tmp_path)
    assert {kind: model.state for kind, model in models.items()} == {
        AssetKind.FEEDER: feeders.state,
        AssetKind.DISTRICT: districts.state,
    }
    assert models[AssetKind.DISTRICT].predictor == districts.predictor
    pd.testing.assert_frame_equal(models[AssetKind.FEEDER].held_out, feeders.held_out)


def test_a_model_of_the_wrong_kind_is_refused_by_name(saved):
    with pytest.raises(UserError, match="trained on feeders, and the data holds districts"):
        workflow.models.model_for(AssetKind.DISTRICT, workflow.models.load_models(saved))
    with pytest.raises(UserError, match="trained on feeders, and the data holds districts"):
        audit_of(DISTRICTS, trained_year()[1])
