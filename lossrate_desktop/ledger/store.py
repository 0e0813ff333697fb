"""The SQLite file: blocks named by their digests, and a pointer to the one that is the index."""

import errno
import hashlib
import os
import sqlite3
import struct
import sys
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import compress
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from lossrate_desktop.ledger.index import Index
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.files import atomic_output
from lossrate_desktop.support.language import Text

FORMAT_VERSION = 1
_APPLICATION_ID = int.from_bytes(b"LOSS")
_SCHEMA = (
    "CREATE TABLE blocks (digest TEXT PRIMARY KEY, content BLOB NOT NULL)",
    "CREATE TABLE head (digest TEXT NOT NULL)",
)
_CODES_BY_ERRNO = {
    errno.EAGAIN: sqlite3.SQLITE_BUSY,
    **dict.fromkeys([errno.EACCES, errno.EPERM, errno.EROFS], sqlite3.SQLITE_READONLY),
    **dict.fromkeys([errno.EIO, errno.ENOLCK], sqlite3.SQLITE_IOERR),
}
_UNREADABLE = (sqlite3.Error, pa.ArrowException, OSError, TypeError, ValueError)
_PRAGMAS = ("trusted_schema = OFF", "cell_size_check = ON", "locking_mode = EXCLUSIVE", "journal_size_limit = 0")
# SQLite's limit on one piece of memory.
_MOST_COPIED_BYTES = 2_000_000_000
# Far past the end of any ledger, so that holding it hinders no reading or writing.
_HELD_BYTE = 2**40
_PAGE_BYTES = 2**14
_MOST_ROWS_OF_A_SMALL_BLOCK = 10_000
_MOST_ROWS_KEPT = 2_000_000
_MOST_BLOCK_CELLS = 500_000_000


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def parquet_of(table: pd.DataFrame | pa.Table) -> bytes:
    if isinstance(table, pd.DataFrame):
        table = pa.Table.from_pandas(table, preserve_index=False, nthreads=1)
    sink = pa.BufferOutputStream()
    texts = [field.name for field in table.schema if not pa.types.is_floating(field.type)]
    pq.write_table(
        table.replace_schema_metadata(),
        sink,
        compression="zstd",
        use_dictionary=texts,
        write_statistics=False,
        store_schema=False,
    )
    return sink.getvalue().to_pybytes()


def decoded(content: bytes, columns: list[str] | None = None, categorical: list[str] | None = None) -> pa.Table:
    block = pq.ParquetFile(pa.BufferReader(content), read_dictionary=categorical, pre_buffer=False)
    if block.metadata.num_rows * block.metadata.num_columns > _MOST_BLOCK_CELLS:
        raise ValueError("a block larger than any import")
    return block.read(columns, use_threads=False)


def stacked(tables: list[pa.Table]) -> pd.DataFrame:
    """Empties the list, and lets each column go as it is converted, so that a large ledger is never held twice."""
    whole = pa.concat_tables(tables, promote_options="permissive")
    tables.clear()
    chunked = dict(zip(whole.column_names, whole.columns, strict=True))
    del whole
    columns = {}
    for name in list(chunked):
        columns[name] = pa.chunked_array([chunked.pop(name).combine_chunks()]).to_pandas()
        if len(columns[name]) > _MOST_ROWS_KEPT:
            pa.default_memory_pool().release_unused()
    return pd.DataFrame(columns, copy=False)


class Store:
    """Holds the file's lock until closed. The system lifts it if the process dies."""

    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self.path = path
        self.index = Index()
        self._connection = connection
        self._closer = ExitStack()
        self._decoded: dict[tuple[str, ...], pa.Table] = {}

    @classmethod
    def in_memory(cls, path: Path) -> "Store":
        """An empty ledger, which reaches the disk only through `copy_to`."""
        store = cls(path, sqlite3.connect(":memory:", isolation_level=None))
        pragmas = {"page_size": _PAGE_BYTES, "application_id": _APPLICATION_ID, "user_version": FORMAT_VERSION}
        for statement in (*(f"PRAGMA {name} = {value}" for name, value in pragmas.items()), *_SCHEMA):
            store._connection.execute(statement)
        store._connection.execute("INSERT INTO head VALUES ('')")
        return store

    @classmethod
    def open(cls, path: Path) -> "Store":
        if not path.is_file():
            raise UserError(Text("{file} does not exist.", file=path))
        with _explained(path):
            # A URI would spare the check above, but cannot name a Windows share.
            store = cls(
                path, sqlite3.connect(path.absolute(), timeout=0, isolation_level=None, check_same_thread=False)
            )
            try:
                store._hold()
                store._lock_and_check()
            except BaseException:
                store.close()
                raise
        return store

    def _hold(self) -> None:
        """On Linux a process loses SQLite's lock once anything in it, such as a file dialog, closes the same file.

        This kind of lock belongs to our own descriptor instead.
        """
        if sys.platform == "linux":
            import fcntl

            file = self._closer.enter_context(self.path.open("r+b"))
            fcntl.fcntl(file, fcntl.F_OFD_SETLK, struct.pack("hhqqi", fcntl.F_WRLCK, os.SEEK_SET, _HELD_BYTE, 1, 0))

    def _lock_and_check(self) -> None:
        run = self._connection.execute
        for pragma in _PRAGMAS:
            run(f"PRAGMA {pragma}")
        # Taking the lock also rolls back whatever a killed process left half done.
        run("BEGIN EXCLUSIVE")
        if run("PRAGMA application_id").fetchone() != (_APPLICATION_ID,):
            raise ValueError("another program's database")
        if run("PRAGMA user_version").fetchone()[0] > FORMAT_VERSION:
            text = Text("{file} was saved by a newer release. Upgrade Lossrate Desktop to open it.", file=self.path)
            raise UserError(text)
        # A trigger, view or virtual table would be code.
        if sorted(sql for (sql,) in run("SELECT sql FROM sqlite_master WHERE sql NOT NULL")) != sorted(_SCHEMA):
            raise ValueError("another schema")
        if run("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise ValueError("broken pages")
        whole = {digest for digest, content in run("SELECT * FROM blocks") if digest_of(content) == digest}
        ((head,),) = run("SELECT digest FROM head").fetchall()
        self.index = Index.model_validate_json(self.read(head))
        if not whole.issuperset([head, *self.index.blocks()]):
            raise ValueError("altered blocks")
        run("ROLLBACK")

    def close(self) -> None:
        self._connection.close()
        self._closer.close()

    def read(self, digest: str) -> bytes:
        with _explained(self.path):
            return self._connection.execute("SELECT content FROM blocks WHERE digest = ?", [digest]).fetchone()[0]

    def read_table(self, digest: str, columns: list[str] | None = None) -> pa.Table:
        """Of `columns`, those that the block has."""
        with _explained(self.path):
            return decoded(self.read(digest), columns)

    def read_tables(
        self, digests: Iterable[str], columns: list[str] | None = None, categorical: list[str] | None = None
    ) -> list[pa.Table]:
        """Several at once, each on a core. Small ones are kept, since the next judging wants nearly all again."""
        keys = [(digest, *sorted(columns or ())) for digest in digests]
        missing = [key for key in keys if key not in self._decoded]
        with _explained(self.path), ThreadPoolExecutor(pa.cpu_count()) as pool:
            contents = (self.read(digest) for digest, *_ in missing)
            found = pool.map(partial(decoded, columns=columns, categorical=categorical), contents)
            tables = self._decoded | dict(zip(missing, found, strict=True))
        # Those just used go to the end, and the first are dropped.
        used = {key: tables.pop(key) for key in dict.fromkeys(keys)}
        small = {key: table for key, table in used.items() if len(table) <= _MOST_ROWS_OF_A_SMALL_BLOCK}
        kept = list((tables | small).items())
        rows_after = np.cumsum([len(table) for _, table in reversed(kept)])[::-1]
        self._decoded = dict(compress(kept, rows_after <= _MOST_ROWS_KEPT))
        return [used[key] for key in keys]

    def read_frame(self, digest: str) -> pd.DataFrame:
        return self.read_table(digest).to_pandas(ignore_metadata=True)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All that `write` and `update` do inside it reaches the disk, or none of it."""
        before = self.index
        with _explained(self.path, sqlite3.Error):
            self._connection.execute("BEGIN EXCLUSIVE")
            try:
                yield
                if self.index != before:
                    self._write_index()
                self._connection.execute("COMMIT" if self.index != before else "ROLLBACK")
            except BaseException:
                self.index = before
                self._connection.rollback()
                raise

    def write(self, content: bytes) -> str:
        digest = digest_of(content)
        self._connection.execute("INSERT OR IGNORE INTO blocks VALUES (?, ?)", [digest, content])
        return digest

    def write_frame(self, table: pd.DataFrame | pa.Table) -> str:
        return self.write(parquet_of(table))

    def update(self, **fields: object) -> None:
        self.index = self.index.model_copy(update=fields)

    def revise(self, **fields: object) -> None:
        """An update after which the lists must be judged again."""
        self.update(**fields, revision=self.index.revision + 1)

    def _write_index(self) -> None:
        run = self._connection.execute
        content = self.index.model_dump_json()
        # What could not be read back would lock the user out of everything.
        Index.model_validate_json(content)
        head = self.write(content.encode())
        run("UPDATE head SET digest = ?", [head])
        unused = {digest for (digest,) in run("SELECT digest FROM blocks")} - {head, *self.index.blocks()}
        self._connection.executemany("DELETE FROM blocks WHERE digest = ?", zip(unused))

    def copy_to(self, path: Path) -> None:
        if self._connection.execute("PRAGMA page_count").fetchone()[0] * _PAGE_BYTES > _MOST_COPIED_BYTES:
            raise UserError(Text("{file} is too large to copy while it is open. Close it and copy it.", file=self.path))
        with _explained(path, sqlite3.Error), atomic_output(path) as scratch:
            scratch.write_bytes(self._connection.serialize())


@contextmanager
def _explained(path: Path, errors: type[Exception] | tuple[type[Exception], ...] = _UNREADABLE) -> Iterator[None]:
    """Words SQLite's failures, and by default also those of making sense of what it read."""
    try:
        yield
    except errors as error:
        if isinstance(error, sqlite3.ProgrammingError | MemoryError):
            raise
        raise UserError(_explanation(path, error)) from error


def _explanation(path: Path, error: Exception) -> Text:
    code = _CODES_BY_ERRNO.get(getattr(error, "errno", 0)) or getattr(error, "sqlite_errorcode", 0) & 0xFF
    match code:
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return Text("{file} is in use by another window or command. Close that one first.", file=path)
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return Text("{file} or its folder is read-only. Copy the ledger to a folder of your own.", file=path)
        case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
            return Text(
                "Cannot write {file}: the disk is full or out of reach. The ledger is as it was before this step.",
                file=path,
            )
    return Text("{file} is damaged or is not a ledger. It was left as it is. Use a backup copy.", file=path)
