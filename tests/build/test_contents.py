import ast
import sys
import sysconfig
from pathlib import Path

import pytest

from build import contents
from build.tools import BUILD, ROOT


def imports_of_the_product():
    for path in (ROOT / "lossrate_desktop").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module


@pytest.fixture(scope="module")
def shipped():
    groups = contents.wheel_files(Path(sysconfig.get_path("purelib"))) | {"product": contents.product_files()}
    return {name.removeprefix(f"{contents.LIBRARY}/") for files in groups.values() for name in files}


def test_trimming_keeps_every_module_that_the_product_imports(shipped):
    modules = {name.partition(".")[0].removesuffix("/__init__").replace("/", ".") for name in shipped}
    frozen = {*sys.stdlib_module_names, "PySide6", "shiboken6"}

    assert {name for name in imports_of_the_product() if name.partition(".")[0] not in frozen} <= modules


def test_every_qt_module_that_the_product_imports_is_frozen():
    spec = (BUILD / "runtime" / "lossrate.spec").read_text(encoding="utf-8")
    used = {name.removeprefix("PySide6.") for name in imports_of_the_product() if name.startswith("PySide6.")}

    assert used
    assert [name for name in used if f'"{name}"' not in spec] == []


def test_headers_go_and_resources_come(shipped):
    assert not any(name.startswith("tensorflow/include/") for name in shipped)
    assert {"lossrate_desktop/resources/samples/simulated_feeders.csv", "xgboost/VERSION"} <= shipped
