"""What the Windows installer cannot do itself: unpack xz, and edit a PATH of more than 1,024 characters."""

import sys
import tarfile
from pathlib import Path


def unpack(archive: Path, folder: Path) -> None:
    with tarfile.open(archive, "r:xz", copybufsize=2**20) as tar:
        tar.extractall(folder, filter="data")


def edited_path(path: str, folder: str, wanted: bool) -> str:
    """`path` with `folder` last or absent, and all else as it was."""
    others = [entry for entry in path.split(";") if entry.rstrip("\\").casefold() != folder.casefold()] if path else []
    return ";".join([*others, folder] if wanted else others)


def edit_user_path(folder: Path, wanted: bool) -> None:
    import winreg

    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        try:
            path, kind = winreg.QueryValueEx(key, "Path")
        except FileNotFoundError:
            path, kind = "", winreg.REG_EXPAND_SZ
        winreg.SetValueEx(key, "Path", 0, kind, edited_path(path, str(folder), wanted))


if __name__ == "__main__":
    installed = Path(sys.executable).parent
    match sys.argv[1:]:
        case ["unpack", archive]:
            unpack(Path(archive), installed)
        case ["path", "add" | "remove" as action]:
            edit_user_path(installed, action == "add")
        case _:
            sys.exit("This program is for the installer's use. Run lossrate instead.")
