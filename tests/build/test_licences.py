"""No package that would bind the product to the GPL, and none without its licence's text, reaches an installer."""

from importlib.metadata import Distribution, distribution

import pytest

from build import licences


@pytest.mark.parametrize(
    "terms",
    [
        "GPL-3.0-or-later",
        "AGPL-3.0-only",
        "GPLv2 or later",
        "GPL 2 or 3",
        "GNU General Public License v2 or later (GPLv2+)",
        "GPL-2.0-only OR GPL-3.0-only",
        "(MIT OR Apache-2.0) AND GPL-3.0-only",
    ],
)
def test_terms_that_bind(terms):
    assert licences.is_gpl_alone(terms)


@pytest.mark.parametrize(
    "terms",
    [
        "MIT",
        "GNU Lesser General Public License v3 or later (LGPLv3+)",
        "LGPL-3.0-only OR GPL-2.0-only OR GPL-3.0-only",
        "BSD-3-Clause AND (GPL-2.0-only OR FTL)",
        "BSD-3-Clause AND GPL-3.0-or-later WITH GCC-exception-3.1",
    ],
)
def test_terms_that_leave_the_product_free(terms):
    assert not licences.is_gpl_alone(terms)


@pytest.mark.parametrize(
    ("metadata", "text", "fault"),
    [
        ("License-Expression: GPL-3.0-or-later", "Terms", "under the GPL alone"),
        ("Classifier: License :: OSI Approved :: GNU General Public License v3 (GPLv3)", "Terms", "GPL alone"),
        ("License: GPL-3.0-or-later", "Terms", "under the GPL alone"),
        ("", "\n   GNU GENERAL PUBLIC LICENSE\n   Version 3", "under the GPL alone"),
        ("License-Expression: MIT", "", "has no licence text"),
    ],
)
def test_the_build_stops_wherever_a_package_states_its_terms(tmp_path, metadata, text, fault):
    folder = tmp_path / "sample-1.dist-info"
    folder.mkdir()
    (folder / "METADATA").write_text(f"Name: sample\nVersion: 1\n{metadata}\n")
    (folder / "LICENSE").write_text(text)
    (folder / "RECORD").write_text(f"{folder.name}/{'LICENSE' if text else 'METADATA'},,\n")
    with pytest.raises(SystemExit, match=f"sample .*{fault}"):
        licences.check([Distribution.at(folder)])


def test_packages_that_bring_no_text_are_given_their_licences():
    licences.check(map(distribution, ("keras", "xgboost-cpu", "pyside6-essentials")))
