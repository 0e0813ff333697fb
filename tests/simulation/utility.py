"""What a simulation gives: the utility's files, and the truth behind them."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
from pyarrow import csv as arrow_csv

from lossrate_desktop.fields.readings import Flow, Readings
from tests.synthetic import as_dataset

CASE_COLUMNS = ["id", "cause", "detail", "first_period", "last_period", "excess_kwh", "size_pct", "partner", "customer"]
_ACCOUNTS_AT_ONCE = 10_000


@dataclass(frozen=True)
class Utility:
    export: pd.DataFrame
    # For each row of the export: id, period, reasonable_rate, fault, partner.
    truth: pd.DataFrame
    # For each lasting fault: CASE_COLUMNS. Two thieves share a line, the greater first, joined by ";".
    cases: pd.DataFrame
    readings: Readings | None = None

    def dataset(self, with_readings=False):
        """The export as the importer reads it."""
        dataset = as_dataset(self.export)
        return replace(dataset, readings=self.readings) if with_readings else dataset

    def reading_tables(self):
        """The readings with a row for each customer and day, in pieces that keep the memory small."""
        accounts, periods = self.readings.accounts, np.array(self.readings.periods)
        uses = accounts[accounts.flow == Flow.USE].reset_index(names="line")
        exports = accounts[accounts.flow == Flow.EXPORT].reset_index(names="export_line")
        uses = uses.merge(exports[["id", "customer", "export_line"]], how="left")
        for start in range(0, len(uses), _ACCOUNTS_AT_ONCE):
            part = uses.iloc[start : start + _ACCOUNTS_AT_ONCE]
            lines = np.repeat(np.arange(len(part)), len(periods))
            table = {
                "用户编号": part.customer.array.take(lines),
                "台区编号": part.id.array.take(lines),
                "数据日期": pd.array(periods, dtype="str").take(np.tile(np.arange(len(periods)), len(part))),
                "用电量(kWh)": self.readings.energy_kwh[part.line].ravel(),
            }
            if len(exports):
                exported = self.readings.energy_kwh[part.export_line.fillna(0).astype(int)]
                table["上网电量(kWh)"] = np.where(
                    part.export_line.notna().to_numpy()[:, None], exported, np.nan
                ).ravel()
            yield pd.DataFrame(table)

    def write(self, folder):
        """export.csv, export.truth.csv, cases.truth.csv and, where there are any, readings.csv."""
        self.export.to_csv(Path(folder, "export.csv"), index=False)
        self.truth.to_csv(Path(folder, "export.truth.csv"), index=False)
        self.cases.to_csv(Path(folder, "cases.truth.csv"), index=False)
        if self.readings is not None:
            self.write_readings(Path(folder, "readings.csv"))

    def write_readings(self, path):
        options = arrow_csv.WriteOptions(include_header=False, quoting_style="none")
        with path.open("wb") as file:
            for table in self.reading_tables():
                if not file.tell():
                    file.write((",".join(table) + "\n").encode())
                arrow_csv.write_csv(pa.Table.from_pandas(table), file, options)


class Truth:
    """Collects the lasting faults as they are injected."""

    def __init__(self, ids, periods):
        self.ids, self.periods = ids, periods
        self.fault = np.full((len(ids), len(periods)), "", object)
        self.partner = self.fault.copy()
        self._lines = []

    def add(self, asset, cause, detail, span, excess_kwh, partner=None, customer=""):
        partner_id = "" if partner is None else self.ids[partner]
        self.fault[asset, span], self.partner[asset, span] = cause, partner_id
        self._lines.append((asset, span, cause, detail, float(excess_kwh), partner_id, customer))

    def label(self, rows, fault):
        """A passing fault, on the rows that have no other."""
        self.fault[rows & (self.fault == "")] = fault

    def rows(self, reasonable_pct):
        columns = {"reasonable_rate": reasonable_pct.round(3), "fault": self.fault, "partner": self.partner}
        return long_table(self.fault.shape, {"id": self.ids[:, None], "period": self.periods} | columns)

    def cases(self, supplied_kwh):
        """A fault's size is its share of the energy that was really supplied while it ran."""
        lines = []
        for asset, span, cause, detail, excess_kwh, partner, customer in self._lines:
            first, last = self.periods[span][[0, -1]]
            size_pct = round(100 * excess_kwh / float(supplied_kwh[asset, span].sum()), 2)
            lines.append(
                (self.ids[asset], cause, detail, first, last, round(excess_kwh, 1), size_pct, partner, customer)
            )
        return pd.DataFrame(lines, columns=CASE_COLUMNS).sort_values("id", ignore_index=True)


def long_table(shape, columns):
    """A row for each asset and period, from arrays that broadcast to assets by periods."""
    return pd.DataFrame({name: np.broadcast_to(values, shape).ravel() for name, values in columns.items()})


def random_ids(random, count, digits=10):
    return np.char.zfill(np.sort(random.choice(10 ** (digits - 1), count, replace=False)).astype(str), digits)


def random_span(random, periods, shortest):
    """Some faults are older than the data, and many outlast it."""
    shortest = min(shortest, periods)
    first = 0 if random.random() < 0.15 else int(random.integers(0, periods - shortest + 1))
    length = int(random.integers(shortest, periods + 1))
    return slice(first, min(first + length, periods))


def wander(random, shape, memory):
    """Noise of unit variance, in which each period keeps this share of the one before."""
    values = random.standard_normal(shape[::-1], dtype=np.float32)
    fresh = np.float32(np.sqrt(1 - memory**2))
    for period in range(1, shape[-1]):
        values[period] = memory * values[period - 1] + fresh * values[period]
    return values.T


def read_registers(energy_kwh, missed, step_kwh=0.01):
    """What a register shows between readings: nothing while it is missed, and then all that it has counted since."""
    shown = np.round(np.cumsum(energy_kwh, axis=1, dtype=float) / step_kwh) * step_kwh
    read_kwh = np.full(energy_kwh.shape, np.nan, np.float32)
    last = np.zeros(len(shown))
    for period, (now, unread) in enumerate(zip(shown.T, missed.T, strict=True)):
        read_kwh[:, period] = np.where(unread, np.nan, (now - last).round(2))
        last = np.where(unread, last, now)
    return read_kwh
