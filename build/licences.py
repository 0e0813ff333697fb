"""The licences of everything that is bundled: checked, and gathered in one text file."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution
from pathlib import Path

from build.contents import shipped_wheels
from build.environments import Platform
from build.tools import BUILD, files_under

FILE_NAME = "THIRD-PARTY-LICENCES.txt"
_LICENCE_FILE = re.compile(r"(?i)(licen[cs]e|copying|notice)(?!.*\.py$)")
_TEXTS = BUILD / "licences"
_QT_THIRD_PARTIES = ("Qt-third-parties", "Apache-2.0", "FTL", "ICU-73")
# For packages that name their licence and bring no text, as Keras, XGBoost and PySide6 do.
_TEXTS_BY_NAME_IN_TERMS = {
    "Apache": ("Apache-2.0",),
    "LGPL-3": ("LGPL-3.0", "GPL-3.0"),
    "GCC-exception": ("GCC-exception-3.1", "GPL-3.0"),
    "FTL": ("FTL",),
}
_GPL = re.compile(r"(?i)(?<!L)GPL|GNU (Affero )?General Public")
_PREFACE = """Lossrate Desktop includes the software below, each under its own licence.

Qt and PySide6 are used under the LGPL 3.0. They are separate files in library/PySide6, which you may replace.
Their source is at https://download.qt.io/official_releases/. The source of each other Python package is on PyPI,
and that of each native library is named in its conda-forge recipe, under the name and version given here.
"""

# A title, and the files that hold the terms.
Entry = tuple[str, Iterable[Path]]


def check(wheels: Iterable[Distribution]) -> None:
    """Stop at any package under the GPL alone, which would bind the whole product, or with no licence text."""
    faults = []
    for wheel in wheels:
        terms = _terms(wheel)
        if is_gpl_alone(terms):
            faults.append(f"{wheel.name} is under the GPL alone: {terms}")
        elif not (_own_texts(wheel) or _standard_texts(terms)):
            faults.append(f"{wheel.name} has no licence text. Add one to build/licences for: {terms}")
    if faults:
        sys.exit("\n".join(faults))


def is_gpl_alone(terms: str) -> bool:
    """Whether every choice that the terms offer includes the GPL or the AGPL, with no exception for linking."""
    # Brackets are settled from the inside out.
    while inner := re.search(r"\(([^()]*)\)", terms):
        terms = terms.replace(inner[0], " GPL " if is_gpl_alone(inner[1]) else " other ")
    return all(
        any(_GPL.search(part) and "exception" not in part.lower() for part in choice.split(" AND "))
        for choice in re.split(r"(?i) or (?!\W*(?:any |other )*(?:later|newer|higher|v?\d))", terms)
    )


def write(platform: Platform, *others: Entry) -> dict[str, Path]:
    """The file, as a group to install."""
    entries = [*_wheels(platform), ("Third parties within Qt", _texts(_QT_THIRD_PARTIES)), *_native(platform)]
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
        terms = _terms(wheel)
        yield f"{wheel.name} {wheel.version}  {terms}", _own_texts(wheel) or _standard_texts(terms)


def _terms(wheel: Distribution) -> str:
    """From the most exact place that the package has filled in; failing all, the headings of its texts."""
    classifiers = wheel.metadata.get_all("Classifier", [])
    return (
        wheel.metadata.get("License-Expression")
        or " OR ".join(each.rpartition(" :: ")[2] for each in classifiers if each.startswith("License ::"))
        or _heading(wheel.metadata.get("License", ""))
        or " AND ".join(_heading(path.read_text("utf-8", "replace")) for path in _own_texts(wheel))
    )


def _heading(text: str) -> str:
    return text.strip().partition("\n")[0]


def _own_texts(wheel: Distribution) -> list[Path]:
    files = (file for file in wheel.files or () if _LICENCE_FILE.search(str(file)) and "include" not in file.parts)
    return [Path(file.locate()) for file in files]


def _standard_texts(terms: str) -> list[Path]:
    return next((_texts(texts) for name, texts in _TEXTS_BY_NAME_IN_TERMS.items() if name in terms), [])


def _texts(names: Iterable[str]) -> list[Path]:
    return [_TEXTS / f"{name}.txt" for name in names]


def _native(platform: Platform) -> Iterator[Entry]:
    for record in sorted((platform.python / "conda-meta").glob("*.json")):
        package = json.loads(record.read_bytes())
        terms = package.get("license", "")
        texts = files_under(Path(package["extracted_package_dir"], "info", "licenses")).values()
        yield f"{package['name']} {package['version']}  {terms}", texts or _standard_texts(terms)
