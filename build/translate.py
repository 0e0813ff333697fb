"""Refresh the Chinese catalogues with Qt's lupdate: python build/translate.py [PART...]

Each part of the package has its own catalogue. Fill in new entries with Qt Linguist or any editor.
"""

import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "lossrate_desktop"


def sources_by_part() -> dict[str, list[Path]]:
    parts = {init.parent.name: sorted(init.parent.rglob("*.py")) for init in PACKAGE.glob("*/__init__.py")}
    return parts | {"cli": sorted(PACKAGE.glob("*.py"))}


def extract(sources: list[Path], catalogue: Path) -> None:
    lupdate = Path(sysconfig.get_path("scripts"), "pyside6-lupdate")
    options = ["-silent", "-tr-function-alias", "tr+=Text", "-locations", "none", "-no-obsolete"]
    subprocess.run([lupdate, *options, "-target-language", "zh_CN", *sources, "-ts", catalogue], check=True)


if __name__ == "__main__":
    for part, sources in sources_by_part().items():
        if part in sys.argv[1:] or len(sys.argv) == 1:
            extract(sources, ROOT / "resources" / "translations" / f"{part}_zh.ts")
