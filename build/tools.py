"""What every step of a build uses: where things go, running programs, and not doing work twice."""

import hashlib
import shutil
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

BUILD = Path(__file__).resolve().parent
ROOT = BUILD.parent
DIST = ROOT / "dist"
MIB = 2**20
_LARGEST_INSTALLER_MIB = 350


def require(packages_by_program: Mapping[str, str]) -> None:
    """Stop at once, naming all that is missing, rather than minutes into the build."""
    missing = {package for program, package in packages_by_program.items() if not shutil.which(program)}
    if missing:
        sys.exit(f"Install these first: {' '.join(sorted(missing))}")


def run(*command: object, env: Mapping[str, str] | None = None, cwd: Path = ROOT) -> str:
    """The program's output, which is shown only if it fails."""
    words = [str(word) for word in command]
    # Python under Wine needs pipes for all three streams.
    done = subprocess.run(words, input=b"", stdout=subprocess.PIPE, stderr=subprocess.STDOUT, env=env, cwd=cwd)
    output = done.stdout.decode(errors="replace")
    if done.returncode:
        sys.exit(f"{output}\nExit status {done.returncode} from: {' '.join(words)}")
    return output


@contextmanager
def step(title: str) -> Iterator[None]:
    print(f"{title}...", flush=True)
    start = time.monotonic()
    yield
    print(f"  {time.monotonic() - start:.0f} s", flush=True)


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def fingerprint(inputs: Iterable[object]) -> str:
    """A path counts by its content, and anything else by its repr."""
    return hashlib.sha256(repr([sha256(x) if isinstance(x, Path) else x for x in inputs]).encode()).hexdigest()


@contextmanager
def remade(folder: Path, *inputs: object) -> Iterator[bool]:
    """Yield False if `folder` was made from these same inputs. Otherwise remove it, and yield True to have it made."""
    stamp, current = folder.with_name(f"{folder.name}.made"), fingerprint(inputs)
    if folder.is_dir() and stamp.is_file() and stamp.read_text() == current:
        yield False
        return
    stamp.unlink(missing_ok=True)
    remove(folder)
    folder.parent.mkdir(parents=True, exist_ok=True)
    yield True
    stamp.write_text(current)


def remove(folder: Path) -> None:
    if folder.exists():
        shutil.rmtree(folder)


def files_under(folder: Path, prefix: str = "") -> dict[str, Path]:
    """Every file, by `prefix` and its path within the folder."""
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and "__pycache__" not in path.parts)
    return {prefix + path.relative_to(folder).as_posix(): path for path in paths}


def publish(draft: Path, name: str) -> None:
    """Give a checked installer its name in dist/, beside its checksum."""
    size_mib = draft.stat().st_size / MIB
    if size_mib >= _LARGEST_INSTALLER_MIB:
        sys.exit(f"{draft} is {size_mib:.0f} MiB, and must be under {_LARGEST_INSTALLER_MIB}.")
    installer = draft.replace(DIST / name)
    (DIST / f"{name}.sha256").write_text(f"{sha256(installer)}  {name}\n", newline="\n")
    print(f"{installer}: {size_mib:.0f} MiB")
