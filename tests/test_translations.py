"""Every user-facing string has current Chinese, and none in the window goes round the translator."""

import ast
import re
import runpy
from collections import defaultdict
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import pytest

ROOT = Path(__file__).resolve().parents[1]
TRANSLATE = runpy.run_path(str(ROOT / "build" / "translate.py"))
PARTS = TRANSLATE["sources_by_part"]()
# What puts its string arguments before the user.
SHOWING = {
    *("label", "button", "show_text", "tooltip", "tell", "confirm", "Choice", "Fold", "Figure", "Forward", "Column"),
    *("setText", "setPlainText", "setToolTip", "setWindowTitle", "setAccessibleName", "setTabText", "setLabel"),
    *("addTab", "addRow", "addMenu", "addAction", "addItem", "addItems", "setHorizontalHeaderLabels", "TableView"),
    *("QLabel", "QPushButton", "QCheckBox", "QRadioButton", "QLineEdit", "QTableWidgetItem", "UserError"),
}
# Arguments of those that are keys, not words: a style's name, or an axis.
KEYS = {"title", "heading", "muted", "notice", "problem", "primary", "link", "tile", "step", "switch"}


def catalogue_path(part):
    return ROOT / "resources" / "translations" / f"{part}_zh.ts"


def entries(path):
    messages = ElementTree.parse(path).iter("message") if path.exists() else ()
    return {message.findtext("source"): message.find("translation") for message in messages}


def calls(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call):
            yield getattr(node.func, "id", None) or getattr(node.func, "attr", None), node


def fields(text):
    return sorted((name, style) for _, name, style, _ in Formatter().parse(text) if name is not None)


def bare_words(node):
    """The literal text of an argument, outside any call that it makes."""
    if isinstance(node, ast.Constant):
        return [node.value] if isinstance(node.value, str) and re.search(r"[^\W\d_]{2}", node.value) else []
    if isinstance(node, ast.Call | ast.Subscript | ast.Lambda | ast.Compare):
        return []
    children = node.values if isinstance(node, ast.Dict) else ast.iter_child_nodes(node)
    return [word for child in children for word in bare_words(child)]


def untranslated(source):
    return [
        word
        for name, call in calls(source)
        if name in SHOWING
        for argument in [*call.args, *(keyword.value for keyword in call.keywords)]
        for word in bare_words(argument)
        if word not in KEYS
    ]


@pytest.mark.parametrize("part", PARTS)
def test_the_catalogue_has_exactly_the_strings_in_the_code(part, tmp_path):
    TRANSLATE["extract"](PARTS[part], tmp_path / "fresh.ts")
    # Read apart from lupdate too, which overlooks a call inside an f-string.
    in_code = {
        call.args[0].value
        for path in PARTS[part]
        for name, call in calls(path.read_text(encoding="utf-8"))
        if name in ("tr", "Text") and isinstance(call.args[0], ast.Constant)
    }
    assert set(entries(catalogue_path(part))) == set(entries(tmp_path / "fresh.ts")) == in_code


@pytest.mark.parametrize("part", PARTS)
def test_every_string_is_translated_with_the_same_fields(part):
    faulty = [
        source
        for source, translation in entries(catalogue_path(part)).items()
        if not translation.text or translation.get("type") or fields(translation.text) != fields(source)
    ]
    assert faulty == []


def test_catalogues_agree_on_a_string_that_they_share():
    wordings = defaultdict(set)
    for path in catalogue_path("").parent.glob("*.ts"):
        for source, translation in entries(path).items():
            wordings[source].add(translation.text)
    assert {source: texts for source, texts in wordings.items() if len(texts) > 1} == {}


def test_no_text_in_the_window_bypasses_the_translator():
    sources = {path: path.read_text(encoding="utf-8") for path in (ROOT / "lossrate_desktop" / "gui").rglob("*.py")}
    assert {name: words for name, source in sources.items() if (words := untranslated(source))} == {}
    computed = [
        name
        for name, source in sources.items()
        for function, call in calls(source)
        if function in ("tr", "Text") and not isinstance(call.args[0], ast.Constant)
    ]
    assert computed == []


def test_that_check_notices_bare_text():
    source = 'label("Hello", "title"); box.setText(f"{count} rows" if count else tr("None")); label("–")'
    assert untranslated(source) == ["Hello", " rows"]
