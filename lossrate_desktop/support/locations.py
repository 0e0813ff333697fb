"""Where bundled resources and the user's own state live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parents[1]


def resource_path(*parts: str) -> Path:
    """A file under resources/, which is inside the package once installed or frozen, and beside it in a checkout."""
    installed = _PACKAGE / "resources"
    return (installed if installed.is_dir() else _PACKAGE.parent / "resources").joinpath(*parts)


def user_folder() -> Path:
    """The folder for settings, import recipes and logs. LOSSRATE_HOME overrides it."""
    return Path(os.environ.get("LOSSRATE_HOME") or platformdirs.user_config_path("lossrate", appauthor=False))
