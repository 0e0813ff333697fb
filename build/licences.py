"""One text file with the licences of everything that is bundled."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from build.contents import shipped_wheels
from build.environments import Platform
from build.tools import BUILD, files_under

FILE_NAME = "THIRD-PARTY-LICENCES.txt"
_LICENCE_FILE = re.compile(r"(?i)(licen[cs]e|copying|notice)(?!.*\.py$)")
_PREFACE = """Lossrate Desktop includes the software below, each under its own licence.

Qt and PySide6 are used under the LGPL 3.0. They are separate files in library/PySide6, which you may replace.
Their source is at https://download.qt.io/official_releases/. The source of each other Python package is on PyPI,
and that of each native library is named in its conda-forge recipe, under the name and version given here.
"""

# A title, and the files that hold the terms.
Entry = tuple[str, Iterable[Path]]


def write(platform: Platform, *others: Entry) -> dict[str, Path]:
    """The file, as a group to install."""
    entries = [("Qt and PySide6", files_under(BUILD / "licences").values()), *_wheels(platform), *_native(platform)]
    sections = [_PREFACE]
    for title, paths in [*entries, *others]:
        sections += [f"{'=' * 80}\n{title}\n{'=' * 80}", *(path.read_text("utf-8", "replace") for path in paths)]
    path = platform.work / FILE_NAME
    path.write_text("\n\n".join(sections), encoding="utf-8")
    return {FILE_NAME: path}


def _wheels(platform: Platform) -> Iterator[Entry]:
    # PyInstaller's loader is part of each program.
    loader = [
        wheel for wheel in shipped_wheels(platform.python / platform.site_packages) if wheel.name == "pyinstaller"
    ]
    for wheel in [*shipped_wheels(platform.wheels), *loader]:
        terms = wheel.metadata.get("License-Expression") or wheel.metadata.get("License", "").partition("\n")[0]
        files = [file for file in wheel.files or () if _LICENCE_FILE.search(str(file)) and "include" not in file.parts]
        yield f"{wheel.name} {wheel.version}  {terms}", [Path(file.locate()) for file in files]


def _native(platform: Platform) -> Iterator[Entry]:
    for record in sorted((platform.python / "conda-meta").glob("*.json")):
        package = json.loads(record.read_bytes())
        texts = files_under(Path(package["extracted_package_dir"], "info", "licenses"))
        yield f"{package['name']} {package['version']}  {package.get('license', '')}", texts.values()
