"""Refresh the Chinese catalogues with Qt's lupdate: python build/translate.py [PART...]

Each folder of the package, such as gui.pages, has its own catalogue. A message that moves keeps its translation.
Fill in new entries with Qt Linguist or any editor.
"""

import subprocess
import sys
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "lossrate_desktop"
CATALOGUES = ROOT / "resources" / "translations"
_PREAMBLE = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'


def sources_by_part() -> dict[str, list[Path]]:
    return {
        ".".join(init.parent.relative_to(PACKAGE).parts) or "selftest": sorted(init.parent.glob("*.py"))
        for init in sorted(PACKAGE.rglob("__init__.py"))
    }


def extract(sources: list[Path], catalogue: Path) -> None:
    lupdate = Path(sysconfig.get_path("scripts"), "pyside6-lupdate")
    options = ["-silent", "-tr-function-alias", "tr+=Text", "-locations", "none", "-no-obsolete"]
    subprocess.run([lupdate, *options, "-target-language", "zh_CN", *sources, "-ts", catalogue], check=True)


def known_translations() -> dict[str, str]:
    messages = (message for path in CATALOGUES.glob("*_zh.ts") for message in ElementTree.parse(path).iter("message"))
    return {each.findtext("source", ""): words for each in messages if (words := each.findtext("translation"))}


def refresh(part: str, sources: list[Path], known: dict[str, str]) -> None:
    catalogue = CATALOGUES / f"{part}_zh.ts"
    extract(sources, catalogue)
    root = ElementTree.parse(catalogue).getroot()
    messages = list(root.iter("message"))
    for message in messages:
        translation = message.find("translation")
        if translation is not None and (words := known.get(message.findtext("source", ""))):
            translation.text, translation.attrib = words, {}
    if messages:
        catalogue.write_text(_PREAMBLE + ElementTree.tostring(root, encoding="unicode") + "\n", encoding="utf-8")
    else:
        catalogue.unlink()


if __name__ == "__main__":
    translations = known_translations()
    for name, paths in sources_by_part().items():
        if name in sys.argv[1:] or len(sys.argv) == 1:
            refresh(name, paths, translations)
