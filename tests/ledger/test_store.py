"""Nothing is lost, and nothing in the file is run."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from lossrate_desktop import workflow
from lossrate_desktop.ledger.views import Setup
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.progress import CancelledError
from tests.ledger.scenario import half_year, months, read

# With so small a cache, SQLite has overwritten parts of the file long before it commits.
KILLED_WHILE_WRITING = """
import os, sys
from pathlib import Path
from lossrate_desktop.ledger.store import Store
store = Store.open(Path(sys.argv[1]))
# As a file dialog does with every file in its folder.
store.path.open("rb").close()
store._connection.execute("PRAGMA cache_size = 1")
with store.transaction():
    store.update(imports=(), models={})
    store._write_index()
    store.write(os.urandom(2**21))
    print("written", flush=True)
    sys.stdin.read()
"""


def refusal_of(path):
    before = path.read_bytes()
    with pytest.raises(UserError) as refusal:
        workflow.ledgers.open_ledger(path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])
    return str(refusal.value)


def test_a_second_opener_is_told_and_a_kill_leaves_the_ledger_as_it_was(path):
    before = path.read_bytes()
    command = [sys.executable, "-c", KILLED_WHILE_WRITING, path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
        try:
            assert writer.stdout.readline().strip() == b"written"
            with pytest.raises(UserError, match="in use by another window"):
                workflow.ledgers.open_ledger(path)
        finally:
            writer.kill()
    assert path.read_bytes() != before

    with closing(workflow.ledgers.open_ledger(path)) as ledger:
        assert len(ledger.view().audits[0].rows) == len(half_year())


def test_it_stays_locked_between_steps_and_can_be_backed_up_meanwhile(ledger, path, tmp_path):
    ledger.add(read(months(7)))
    ledger.copy_to(tmp_path / "backup.lossledger")
    with pytest.raises(UserError, match="in use by another window"):
        workflow.ledgers.open_ledger(path)
    with closing(workflow.ledgers.open_ledger(tmp_path / "backup.lossledger")) as backup:
        assert backup.imports() == ledger.imports()


def test_a_full_disk_leaves_the_ledger_as_it_was_and_usable(ledger):
    connection = ledger._store._connection
    connection.execute("PRAGMA max_page_count = 1")
    with pytest.raises(UserError, match="the disk is full"):
        ledger.add(read(months(7, 10)))
    assert (ledger.periods[-1], len(ledger.imports())) == ("2024-06", 1)

    connection.execute("PRAGMA max_page_count = 100000")
    assert ledger.add(read(months(7, 10))).entry.number == 2


def test_a_cancelled_import_leaves_nothing(ledger):
    def cancel_halfway(fraction, step):
        if fraction >= 0.5:
            raise CancelledError

    with pytest.raises(CancelledError):
        ledger.add(read(months(7, 10)), cancel_halfway)
    assert ledger.periods[-1] == "2024-06"


@pytest.mark.parametrize("damage", ["empty", "cut", "text", "flipped"])
def test_a_damaged_file_is_refused_untouched(path, damage):
    content = path.read_bytes()
    figure = content.index(b"PAR1") + 20
    flipped = content[:figure] + bytes([content[figure] ^ 1]) + content[figure + 1 :]
    path.write_bytes({"empty": b"", "cut": content[:-20_000], "text": b"id,rate\n" * 99, "flipped": flipped}[damage])
    assert "is damaged or is not a ledger" in refusal_of(path)


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("PRAGMA user_version = 2", "newer release"),
        ("PRAGMA application_id = 7", "not a ledger"),
        ("CREATE TRIGGER wipe AFTER UPDATE ON head BEGIN DELETE FROM blocks; END", "not a ledger"),
        ("DELETE FROM blocks WHERE rowid = (SELECT min(rowid) FROM blocks)", "damaged"),
    ],
)
def test_a_newer_or_altered_file_is_refused_untouched(path, statement, message):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(statement)
    assert message in refusal_of(path)


def test_a_new_ledger_is_whole_or_absent_and_never_replaces_a_file(path):
    with pytest.raises(UserError, match="never replaces"):
        workflow.ledgers.create_ledger(path, half_year(), Setup())
    with pytest.raises(UserError, match="needs a loss table"):
        workflow.ledgers.create_ledger(path.with_stem("new"), half_year().take([]), Setup())
    assert list(path.parent.iterdir()) == [path]
