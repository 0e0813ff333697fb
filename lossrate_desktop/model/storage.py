"""The .lossrate file: a zip of one JSON manifest, ONNX graphs and Parquet tables. It is read in memory, as data."""

import hashlib
import io
import json
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path

import pandas as pd
import pyarrow
import pyarrow.parquet

from lossrate_desktop.model.bundle import Model, State
from lossrate_desktop.model.predictor import Predictor, Wiring
from lossrate_desktop.model.validation import check_model
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.files import atomic_output
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.record import Record

FORMAT_VERSION = 1
LARGEST_UNPACKED_BYTES = 2**30
_MOST_TABLE_CELLS = 100_000_000
_MANIFEST = "manifest.json"
_TABLES = ("held_out", "residuals", "references")


class _Manifest(Record):
    format_version: int
    state: State
    wiring: Wiring


def save(model: Model, path: Path, inputs: Iterable[Path] = ()) -> None:
    assert model.predictor, "only a reusable model can be saved"
    manifest = _Manifest(format_version=FORMAT_VERSION, state=model.state, wiring=model.predictor.wiring)
    members = {_MANIFEST: manifest.model_dump_json().encode()}
    members |= {f"graphs/{name}.onnx": graph for name, graph in model.predictor.graphs.items()}
    # The zip does the compressing, so that its stated sizes bound what reading unpacks.
    members |= {f"{name}.parquet": getattr(model, name).to_parquet(index=False, compression=None) for name in _TABLES}
    members["SHA256"] = _digest(members)
    with (
        atomic_output(path, inputs) as scratch,
        zipfile.ZipFile(scratch, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
    ):
        for name, content in members.items():
            archive.writestr(name, content)


def load(path: Path) -> Model:
    try:
        members = _unpack(path)
        if json.loads(members[_MANIFEST])["format_version"] > FORMAT_VERSION:
            raise UserError(
                Text("{file} was saved by a newer release. Upgrade Lossrate Desktop to open it.", file=path)
            )
        if members.pop("SHA256") != _digest(members):
            raise ValueError("altered")
        manifest = _Manifest.model_validate_json(members[_MANIFEST])
        graphs = {name: members[f"graphs/{name}.onnx"] for name in manifest.wiring.graph_names}
        tables = [_read_table(members[f"{name}.parquet"]) for name in _TABLES]
        model = Model(manifest.state, Predictor(manifest.wiring, graphs), *tables)
        check_model(model)
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise UserError(Text("Cannot open {file}: {reason}.", file=path, reason=error.strerror)) from error
    except (
        zipfile.BadZipFile,
        zlib.error,
        OSError,
        EOFError,
        LookupError,
        TypeError,
        ValueError,
        RuntimeError,
    ) as error:
        raise UserError(
            Text("{file} is damaged, altered or not a Lossrate model. Use another copy, or train again.", file=path)
        ) from error
    return model


def _unpack(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED_BYTES:
            raise UserError(Text("{file} unpacks to over 1 GiB, which no Lossrate model does.", file=path))
        if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in archive.infolist()):
            raise ValueError("a compression whose output zipfile does not bound")
        # Reading to the stated size stops a member that understates it from unpacking any further.
        return {member.filename: archive.open(member).read(member.file_size) for member in archive.infolist()}


def _digest(members: dict[str, bytes]) -> bytes:
    """As `sha256sum` prints it."""
    return "".join(f"{hashlib.sha256(members[name]).hexdigest()}  {name}\n" for name in sorted(members)).encode()


def _read_table(content: bytes) -> pd.DataFrame:
    table = pyarrow.parquet.ParquetFile(io.BytesIO(content))
    if table.metadata.num_rows * table.metadata.num_columns > _MOST_TABLE_CELLS:
        raise ValueError("a table larger than any that training makes")
    return table.read().to_pandas(ignore_metadata=True)
