"""The .lossrate file: a zip of a JSON manifest, and each kind's ONNX graphs and Parquet tables. It is only data."""

import hashlib
import io
import json
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, BinaryIO

import pandas as pd
import pyarrow
import pyarrow.parquet
from pydantic import Field

from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.model.bundle import Model, State
from lossrate_desktop.model.migration import from_format_1
from lossrate_desktop.model.predictor import Predictor, Wiring
from lossrate_desktop.model.validation import check_model
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.files import atomic_output
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.record import Record

FORMAT_VERSION = 2
LARGEST_UNPACKED_BYTES = 2**30
_MOST_TABLE_CELLS = 100_000_000
_MANIFEST = "manifest.json"
_TABLES = ("held_out", "residuals", "references")


class _Entry(Record):
    state: State
    wiring: Wiring


class _Manifest(Record):
    format_version: int
    models: Annotated[dict[AssetKind, _Entry], Field(min_length=1)]


def save(models: Iterable[Model], path: Path, inputs: Iterable[Path] = ()) -> None:
    with atomic_output(path, inputs) as scratch:
        scratch.write_bytes(to_bytes(models))


def to_bytes(models: Iterable[Model]) -> bytes:
    entries: dict[AssetKind, _Entry] = {}
    members: dict[str, bytes] = {}
    for model in models:
        assert model.predictor, "only a reusable model can be saved"
        kind = model.card.kind
        entries[kind] = _Entry(state=model.state, wiring=model.predictor.wiring)
        members |= {f"{kind}/graphs/{name}.onnx": graph for name, graph in model.predictor.graphs.items()}
        for name in _TABLES:
            # The zip does the compressing, so that its stated sizes bound what reading unpacks.
            members[f"{kind}/{name}.parquet"] = getattr(model, name).to_parquet(index=False, compression=None)
    members[_MANIFEST] = _Manifest(format_version=FORMAT_VERSION, models=entries).model_dump_json().encode()
    members["SHA256"] = _digest(members)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()


def load(path: Path) -> dict[AssetKind, Model]:
    return _read(path, path)


def from_bytes(content: bytes, holder: Path) -> dict[AssetKind, Model]:
    """`holder` is the file that the bytes were kept in, which messages name."""
    return _read(io.BytesIO(content), holder)


def _read(source: Path | BinaryIO, path: Path) -> dict[AssetKind, Model]:
    try:
        members = _unpack(source, path)
        manifest = json.loads(members[_MANIFEST])
        if manifest["format_version"] > FORMAT_VERSION:
            raise UserError(
                Text("{file} was saved by a newer release. Upgrade Lossrate Desktop to open it.", file=path)
            )
        if members.pop("SHA256") != _digest(members):
            raise ValueError("altered")
        tables = {name: _read_table(content) for name, content in members.items() if name.endswith(".parquet")}
        parts: dict[str, Any] = members | tables
        if manifest["format_version"] == 1:
            manifest, parts = from_format_1(manifest, parts)
        return {kind: _model(kind, entry, parts) for kind, entry in _Manifest.model_validate(manifest).models.items()}
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise UserError(Text("Cannot open {file}: {reason}.", file=path, reason=error.strerror)) from error
    except (
        zipfile.BadZipFile,
        zlib.error,
        OSError,
        EOFError,
        AttributeError,
        LookupError,
        TypeError,
        ValueError,
        RuntimeError,
    ) as error:
        raise UserError(
            Text("{file} is damaged, altered or not a Lossrate model. Use another copy, or train again.", file=path)
        ) from error


def _model(kind: AssetKind, entry: _Entry, parts: dict[str, Any]) -> Model:
    if entry.state.card.kind is not kind:
        raise ValueError("a model is filed under another kind")
    graphs = {name: parts[f"{kind}/graphs/{name}.onnx"] for name in entry.wiring.graph_names}
    model = Model(entry.state, Predictor(entry.wiring, graphs), *(parts[f"{kind}/{name}.parquet"] for name in _TABLES))
    check_model(model)
    return model


def _unpack(source: Path | BinaryIO, path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(source) as archive:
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
