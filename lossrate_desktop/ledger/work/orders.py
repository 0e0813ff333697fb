"""Orders out, findings back, and what the findings teach."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from datetime import date

import numpy as np
import pandas as pd

from lossrate_desktop.audit.findings import PASSING_CAUSES
from lossrate_desktop.fields.dataset import Note, recorded_ids
from lossrate_desktop.fields.orders import CREW_COLUMNS, FINDING_LABELS, SOUND, UNDECIDED, Finding, Returned
from lossrate_desktop.fields.settings import Marks
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.ledger.conforming import with_lost_zeros
from lossrate_desktop.ledger.history import read_rows
from lossrate_desktop.ledger.periods import month_of, span_of, up_to
from lossrate_desktop.ledger.store import Store
from lossrate_desktop.ledger.work.numbering import overlaps
from lossrate_desktop.ledger.work.registers import read_register, typed, write_register
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text

CONFIRMING = [key for key in FINDING_LABELS if key != SOUND]


def standing_orders(store: Store, today: date) -> pd.DataFrame:
    """Each order with its last finding and its state, earliest first."""
    findings = read_register(store, "findings").drop_duplicates("order", keep="last")
    orders = read_register(store, "orders").merge(findings.drop(columns=["file", "source"]), on="order", how="left")
    orders = orders.fillna(dict.fromkeys(["finding", "remark", "inspector", "period_received"], ""))
    closed, late = orders.finding.isin(FINDING_LABELS), orders.due_on < pd.Timestamp(today)
    return orders.assign(state=pd.array(np.select([closed, late], ["closed", "overdue"], "open"), "str"))


def orders_of_cases(cases: pd.DataFrame, orders: pd.DataFrame) -> pd.DataFrame:
    """Each case's latest order, by its number or, where cases have merged or the order had none, by its periods."""
    keys = cases[["number"]].assign(case=np.arange(len(cases)))
    by_number = keys.merge(orders[["number"]].assign(other=np.arange(len(orders))))
    by_periods = overlaps(cases, orders)
    by_periods = by_periods[by_periods.alike & ~by_periods.other.isin(by_number.other)]
    latest = pd.concat([by_number, by_periods]).groupby("case").other.max()
    found = orders[["order", "state", "finding"]].iloc[latest].set_axis(cases.index[latest.index])
    return found.rename(columns={"state": "order_state"}).reindex(cases.index).fillna("")


def taught_marks(own: Marks, orders: pd.DataFrame, periods: Sequence[str]) -> Marks:
    """A finding speaks for the periods of the case that was sent. A later one, or the user's own mark, overrules it."""
    is_sound: dict[tuple[str, str], bool] = {}
    for order in orders[orders.state == "closed"].itertuples():
        span = periods[bisect_left(periods, order.first_period) : bisect_right(periods, order.last_period)]
        is_sound |= {(order.id, period): order.finding == SOUND for period in span}
    sound = {row for row, value in is_sound.items() if value}
    return Marks(own.faulty | (is_sound.keys() - sound - own.sound), own.sound | (sound - own.faulty))


def issue(store: Store, cases: pd.DataFrame, period: str, owner: str, due_on: date) -> list[str]:
    today = date.today()
    cases = cases[~orders_of_cases(cases, standing_orders(store, today)).order_state.isin(["open", "overdue"])]
    lines = cases.assign(
        order=[_next_number(store, period) for _ in range(len(cases))],
        period=period,
        owner=owner.strip() or cases.manager,
        issued_on=pd.Timestamp(today),
        due_on=pd.Timestamp(due_on),
    )
    write_register(store, "orders", read_register(store, "orders"), lines)
    return lines.order.tolist()


def _next_number(store: Store, period: str) -> str:
    """It starts with letters, so that no spreadsheet takes it for a number or a date."""
    store.update(last_order=store.index.last_order + 1)
    return f"GD{month_of(period).replace('-', '')}-{store.index.last_order:04}"


def amend(store: Store, order: str, owner: str, due_on: date) -> None:
    orders = _holding(store, order)
    orders.loc[orders.order == order, ["owner", "due_on"]] = [owner.strip(), pd.Timestamp(due_on)]
    write_register(store, "orders", orders)


def cancel(store: Store, order: str) -> None:
    orders, findings = _holding(store, order), read_register(store, "findings")
    if findings.finding[findings.order == order].tail(1).isin(FINDING_LABELS).any():
        raise UserError(Text("Order {order} has a finding. Clear that before you cancel it.", order=order))
    write_register(store, "orders", orders[orders.order != order])
    write_register(store, "findings", findings[findings.order != order])


def record(store: Store, order: str, finding: Finding | None) -> None:
    _holding(store, order)
    line = _finding_line(store, order, finding or Finding(""), source=0)
    write_register(store, "findings", read_register(store, "findings"), pd.DataFrame([line]))


def _holding(store: Store, order: str) -> pd.DataFrame:
    orders = read_register(store, "orders")
    if order not in orders.order.array:
        raise UserError(Text("The ledger has no order {order}.", order=order))
    return orders


def _finding_line(store: Store, order: str, finding: Finding, source: int, file: str = "") -> dict[str, object]:
    received = "".join(store.index.periods[-1:])
    return {"order": order, **asdict(finding), "file": file, "period_received": received, "source": source}


def forget_import(store: Store, number: int) -> None:
    """Drops its findings, and the orders that stood only for them."""
    findings, orders = read_register(store, "findings"), read_register(store, "orders")
    findings = findings[findings.source != number]
    write_register(store, "findings", findings)
    write_register(store, "orders", orders[orders.issued_on.notna() | orders.order.isin(findings.order)])


class _UnmatchedError(UserError):
    """A returned line belongs to nothing in the ledger."""


def attach(store: Store, returned: Iterable[Returned], source: int) -> tuple[int, list[Note]]:
    """How many lines told the ledger something new, and a note on each that the user must look at."""
    matcher = _Matcher(store)
    notes, lines = [], []
    for line in returned:
        try:
            order = matcher.order_of(line)
        except _UnmatchedError as error:
            notes.append(Note(error.text, line.file, line.sheet, rows=(line.row,)))
            continue
        if line.finding.finding == UNDECIDED:
            text = Text("Order {order} stays open: its finding is blank or unclear. Choose one for it.", order=order)
            notes.append(Note(text, line.file, line.sheet, rows=(line.row,)))
        lines.append(_finding_line(store, order, line.finding, source, line.file))
    held, given = read_register(store, "findings"), typed("findings", pd.DataFrame(lines))
    content = ["order", *CREW_COLUMNS]
    given = given.drop_duplicates(content)
    # Of two lines for one order, one that decides wins over one that does not.
    given = given.sort_values("finding", key=lambda finding: finding != UNDECIDED, kind="stable")
    for order in given.order[given.order.duplicated()].unique():
        notes.append(Note(Text("Order {order} stands on several lines that differ. The last was taken.", order=order)))
    given = given.drop_duplicates("order", keep="last")
    standing = held.drop_duplicates("order", keep="last")
    decided = standing.order[standing.finding.isin(FINDING_LABELS)]
    # The same workbook again must not overrule what has been put right since.
    stale = _among(given, standing, content) | _among(given, held, [*content, "file"])
    given = given[~stale & ~((given.finding == UNDECIDED) & given.order.isin(decided))]
    write_register(store, "findings", held, given)
    write_register(store, "orders", matcher.orders)
    return len(given), notes


def _among(lines: pd.DataFrame, others: pd.DataFrame, columns: list[str]) -> np.ndarray:
    found = lines[columns].merge(others[columns].drop_duplicates(), how="left", indicator=True)
    return (found["_merge"] == "both").to_numpy()


class _Matcher:
    """Finds each returned line's order. A line of an inspection list that has none is given one."""

    def __init__(self, store: Store) -> None:
        self.orders = read_register(store, "orders")
        self._store = store
        self._cases = read_register(store, "numbers").sort_values("last_period")
        self._periods = {kind: list(store.index.layers(kind)) for kind in store.index.kinds}
        self._assets: dict[tuple[AssetKind, str], pd.DataFrame] = {}

    def order_of(self, line: Returned) -> str:
        if line.order:
            return self._by_number(line)
        if not line.id:
            raise _UnmatchedError(Text("The line has a finding, but neither an order's number nor an id."))
        for kind, periods in self._periods.items():
            for period in _listed_period(line, periods):
                assets = self._assets_in(kind, period)
                (asset,) = [line.id] if line.id in assets.index else with_lost_zeros(pd.Series([line.id]), assets.index)
                if asset in assets.index:
                    return self._by_asset(line, kind, assets.loc[asset], period)
        raise _UnmatchedError(Text("The ledger has no feeder or district {id} at that period.", id=line.id))

    def _by_number(self, line: Returned) -> str:
        assets = self.orders.id[self.orders.order == line.order].tolist()
        if not assets:
            raise _UnmatchedError(Text("The ledger has no order {order}.", order=line.order))
        # As when only some columns were sorted, or the order is another ledger's.
        if line.id and not any(_may_be(line.id, asset) for asset in (assets[0], *recorded_ids(pd.Series(assets)))):
            text = Text("Order {order} is for {asset}, not {id}.", order=line.order, asset=assets[0], id=line.id)
            raise _UnmatchedError(text)
        return line.order

    def _assets_in(self, kind: AssetKind, period: str) -> pd.DataFrame:
        if (kind, period) not in self._assets:
            rows = read_rows(self._store, kind, [period], ["id", "name", "office"])
            self._assets[kind, period] = rows.drop_duplicates("id").set_index("id")
        return self._assets[kind, period]

    def _by_asset(self, line: Returned, kind: AssetKind, asset: pd.Series, period: str) -> str:
        def its_own(lines: pd.DataFrame) -> pd.DataFrame:
            return lines[(lines.kind == kind) & (lines.id == asset.name)]

        orders, cases = its_own(self.orders), its_own(self._cases)
        cases = cases[(cases.first_period <= period) & (period <= cases.last_period)]
        cases = cases.sort_values("cause", key=lambda cause: ~cause.isin(PASSING_CAUSES), kind="stable")
        covers = (orders.first_period <= period) & (period <= orders[["last_period", "period"]].max(axis=1))
        orders = orders[covers | orders.number.isin(cases.number)]
        if len(orders):
            return orders.order.iloc[-1]
        case = cases.iloc[-1].to_dict() if len(cases) else {"number": 0, "first_period": period}
        number = _next_number(self._store, period)
        order = {**asset, **case, "kind": kind.value, "id": asset.name, "last_period": period, "period": period}
        order |= {"order": number, "owner": line.finding.inspector}
        self.orders = pd.concat([self.orders, typed("orders", pd.DataFrame([order]))], ignore_index=True)
        return number


def _listed_period(line: Returned, periods: list[str]) -> list[str]:
    """The ledger's period that a line of a list is about, if it has it. A list of one period does not name it."""
    if line.period:
        first_day = span_of(line.period)[0]
        return [period for period in up_to(periods, line.period) if span_of(period)[1] >= first_day][-1:]
    day = str(line.finding.inspected_on or date.max)
    return [period for period in periods if span_of(period)[1] <= day][-1:] or periods[:1]


def _may_be(written: str, asset: str) -> bool:
    """Whether a spreadsheet that took the id for a number, of at most 15 digits, could have left it so."""
    try:
        return written == asset or (asset.isdigit() and abs(float(written) - int(asset)) <= _rounding(written, asset))
    except ValueError:
        return False


def _rounding(written: str, asset: str) -> float:
    # In a CSV file, a long number is saved as shown: 7.31001E+11.
    return int(asset) * (1e-5 if "e" in written.lower() else 1e-14)
