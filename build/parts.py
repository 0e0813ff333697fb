"""Groups of files as .tar.xz archives. Each is kept between builds, so only what changed is compressed again."""

import json
import lzma
import os
import py_compile
import tarfile
import tempfile
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from importlib.util import cache_from_source
from pathlib import Path, PurePosixPath

from build.tools import MIB, remade, run

# The fast match finder with a large dictionary: a third of xz's default time, for nearly its size.
_FILTERS = [{"id": lzma.FILTER_X86}, {"id": lzma.FILTER_LZMA2, "preset": 3, "dict_size": 32 * MIB, "depth": 16}]
# Their symbol tables are 200 MiB.
_STRIPPED = ("libtensorflow_cc.so.2", "libtensorflow_framework.so.2")


@dataclass(frozen=True)
class Part:
    archive: Path
    bytes_by_name: dict[str, int]


def pack(groups: Mapping[str, Mapping[str, Path]], cache: Path) -> list[Part]:
    """One part for each group, the largest first."""
    names = sorted(groups, key=lambda name: -sum(path.stat().st_size for path in groups[name].values()))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(lambda name: _part(groups[name], cache / name), names))


def folders_of(names: list[str]) -> list[str]:
    """The folders that hold these files, each before its parent."""
    return sorted({str(folder) for name in names for folder in PurePosixPath(name).parents[:-1]}, reverse=True)


def _part(files: Mapping[str, Path], folder: Path) -> Part:
    archive, index = folder / "part.tar.xz", folder / "index.json"
    with remade(folder, _FILTERS, _STRIPPED, list(files), *files.values()) as stale:
        if stale:
            folder.mkdir()
            index.write_text(json.dumps(_write(files, archive)))
    return Part(archive, json.loads(index.read_text()))


def _write(files: Mapping[str, Path], archive: Path) -> dict[str, int]:
    with (
        tempfile.TemporaryDirectory(dir=archive.parent) as scratch_folder,
        lzma.open(archive, "wb", filters=_FILTERS) as compressed,
        tarfile.open(fileobj=compressed, mode="w", copybufsize=MIB) as tar,
    ):
        scratch = Path(scratch_folder, "file")
        for name, path in files.items():
            if path.name in _STRIPPED:
                run("strip", "--strip-unneeded", "-o", scratch, path)
            _add(tar, name, scratch if path.name in _STRIPPED else path)
        # Bytecode that is never checked against its source stays valid whatever an installer does to file times.
        unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
        for name, path in files.items():
            if name.endswith(".py"):
                py_compile.compile(str(path), str(scratch), name, doraise=True, invalidation_mode=unchecked)
                _add(tar, Path(cache_from_source(name)).as_posix(), scratch)
        return {member.name: member.size for member in tar.getmembers()}


def _add(tar: tarfile.TarFile, name: str, path: Path) -> None:
    member = tarfile.TarInfo(name)
    member.mtime = int(path.lstat().st_mtime)
    member.mode = 0o755 if os.access(path, os.X_OK) else 0o644
    if path.is_symlink():
        member.type, member.linkname = tarfile.SYMTYPE, str(path.readlink())
        tar.addfile(member)
    else:
        member.size = path.stat().st_size
        with path.open("rb") as content:
            tar.addfile(member, content)
