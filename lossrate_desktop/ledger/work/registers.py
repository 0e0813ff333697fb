"""The small tables that the ledger rewrites whole: cases' numbers, orders, findings and targets."""

from functools import lru_cache

import pandas as pd

from lossrate_desktop.ledger.store import Store, decoded

_DAY = "datetime64[ms]"
_CASE: dict[str, object] = {
    "number": int,
    **dict.fromkeys(["kind", "id", "first_period", "last_period", "cause"], "str"),
}
COLUMNS: dict[str, dict[str, object]] = {
    # `listed_at` is the period at which the case first stood on the latest list.
    "numbers": _CASE | {"listed_at": "str"},
    "orders": {
        "order": "str",
        **_CASE,
        **dict.fromkeys(["name", "office", "action", "partner", "suspects", "reason", "period", "owner"], "str"),
        **dict.fromkeys(["probability", "recoverable_kwh", "size_pct"], float),
        "issued_on": _DAY,
        "due_on": _DAY,
    },
    # An order's last line holds. `source` is the import that brought it, or 0 where it was typed in.
    "findings": {
        **dict.fromkeys(["order", "finding", "remark", "inspector", "file"], "str"),
        "billed_kwh": float,
        "inspected_on": _DAY,
        # The ledger's latest period when the finding came, which stands in for a missing date.
        "period_received": "str",
        "source": int,
    },
    "targets": {
        **dict.fromkeys(["kind", "id", "name", "office", "period", "reason"], "str"),
        **dict.fromkeys(["target_pct", "low_pct", "high_pct"], float),
    },
}


def typed(name: str, lines: pd.DataFrame) -> pd.DataFrame:
    """Exactly the register's columns, with "" for missing text."""
    columns = COLUMNS[name]
    lines = lines.reindex(columns=list(columns)).astype(columns).reset_index(drop=True)
    return lines.fillna({key: "" for key, kind in columns.items() if kind == "str"})


def read_register(store: Store, name: str) -> pd.DataFrame:
    block = store.index.registers.get(name)
    return _typed_block(name, store.read(block) if block else None).copy()


@lru_cache(len(COLUMNS))
def _typed_block(name: str, content: bytes | None) -> pd.DataFrame:
    """Every view reads every register, and few have changed since the last."""
    return typed(name, decoded(content).to_pandas(ignore_metadata=True) if content else pd.DataFrame())


def write_register(store: Store, name: str, *parts: pd.DataFrame) -> None:
    lines = pd.concat([typed(name, part) for part in parts], ignore_index=True)
    if len(lines) or name in store.index.registers:
        store.update(registers=store.index.registers | {name: store.write_frame(lines)})
