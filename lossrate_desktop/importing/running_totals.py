"""Energies that are totals since the start of the year or month, turned into each period's own."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from lossrate_desktop.fields.choices import ImportChoices, Question
from lossrate_desktop.fields.dataset import Note, notes_on_rows
from lossrate_desktop.fields.vocabulary import FIELDS, Quantity
from lossrate_desktop.importing.columns.parsing import Parsed
from lossrate_desktop.importing.joining.identities import joint_codes
from lossrate_desktop.importing.values.grains import Grain, finest_grain
from lossrate_desktop.importing.values.headers import ENERGIES, says
from lossrate_desktop.support.language import Text

_RUNNING, _OWN = "running", "own"
_FREQUENCIES = {Grain.QUARTER: "Q", Grain.MONTH: "M", Grain.DAY: "D"}
# What a total runs over: a calendar or a financial year, and for days also a month.
_CYCLES = {"Q": ("Y-DEC", "Y-MAR", "Y-JUN"), "M": ("Y-DEC", "Y-MAR", "Y-JUN"), "D": ("M", "Y-DEC")}
# A total never falls, but for the odd correction.
_RISING = 0.95
# The season moves a period's energy by up to this factor from the mean of those before it.
_SEASON = 2.0
# Load does not grow so much in every asset at once, nor rise in every asset for so many periods running.
_SURE_GROWTH = 1.8
_SURE_STEPS = 5
# A period's own rate goes up and comes back, so one step and the next correlate at -0.5. A total's rate is a running
# mean, whose steps do not correlate.
_ZIGZAG = -0.25
_STEPS_BORNE_OUT = 3
_FEWEST_ROWS = 20


class _Totals(NamedTuple):
    """Rows that may be running totals."""

    rows: np.ndarray
    # Among these rows, the position of the same asset's period before, or -1.
    previous: np.ndarray
    is_first: np.ndarray
    is_sure: bool


def as_own_periods(table: Parsed, choices: ImportChoices) -> Parsed:
    lead = next((key for key in ("supplied_kwh", "sold_kwh") if key in table.values), None)
    is_stated = any(match.role == lead and says(header, "cumulative") for header, match in table.matches.items())
    found = [totals for rows in _series(table.origin) if lead and (totals := _totals(table, rows, lead, is_stated))]
    if not found:
        return table
    is_sure = any(totals.is_sure for totals in found)
    answer = choices.answers.get("running_totals")
    question = Question(
        "running_totals",
        Text("Every asset's energy grows from one period to the next. What are the energies?"),
        {_RUNNING: Text("Totals since the start of the year or month"), _OWN: Text("Each period's own")},
        answer if answer in (_RUNNING, _OWN) else _RUNNING if is_sure else _OWN,
        unsure=answer is None and not is_sure,
    )
    table = replace(table, questions=(*table.questions, question))
    return _differenced(table, found) if question.answer == _RUNNING else table


def _series(origin: pd.DataFrame) -> list[np.ndarray]:
    """The rows of each run of tables that share assets. One county may keep totals where the next does not."""
    tables = joint_codes(origin.part, origin.kind)
    if not tables.any():
        return [np.arange(len(origin))]
    series, linked = None, pd.Series(tables)
    while not linked.equals(series):
        series = linked
        linked = series.groupby(origin.asset).transform("min").groupby(tables).transform("min")
    # Those too short to judge alone are judged together.
    return list(linked.groupby(linked.where(linked.map(linked.value_counts()) >= _FEWEST_ROWS, -1)).indices.values())


def _totals(table: Parsed, rows: np.ndarray, lead: str, is_stated: bool) -> _Totals | None:
    codes, distinct = pd.factorize(table.values.period.take(rows))
    frequency = _FREQUENCIES.get(finest_grain(pd.Series(distinct)))
    if not frequency or len({len(period) for period in distinct}) > 1 or len(distinct) < 2:
        return None
    periods = pd.PeriodIndex(distinct, freq=frequency)
    previous = _previous_rows(table.origin.asset.to_numpy()[rows], periods.asi8[codes])
    energy = table.values[lead].to_numpy()[rows]
    growth = pd.Series(energy / np.where((previous >= 0) & (energy[previous] > 0), energy[previous], np.nan))
    if not (growth > 1).sum() * 2 > growth.count():
        return None
    counts = [_periods_before(periods, cycle)[codes] for cycle in _CYCLES[frequency]]
    (misfit, is_sure), before = min(((_fit(growth, own), own) for own in counts), key=lambda fit: fit[0][0])
    if misfit > np.log(_SEASON):
        return None
    # Late in the year a total grows no faster than load does into summer, so the rates must bear it out.
    if before.min() > 0 and np.isfinite(steps := _step_correlation(_rates_pct(table.values).iloc[rows], previous)):
        is_sure = steps > _ZIGZAG and (is_sure or len(distinct) > _STEPS_BORNE_OUT)
    is_sure |= is_stated
    return _Totals(rows, previous, before == 0, is_sure) if is_sure or growth.count() >= _SURE_STEPS else None


def _step_correlation(rates_pct: pd.Series, previous: np.ndarray) -> float:
    steps = np.where(previous >= 0, np.round(rates_pct - rates_pct.to_numpy()[previous], 6), np.nan)
    pairs = pd.DataFrame({"step": steps, "before": np.where(previous >= 0, steps[previous], np.nan)}).dropna()
    return pairs.corr("spearman", min_periods=_FEWEST_ROWS).iloc[0, 1]


def _previous_rows(assets: np.ndarray, ordinals: np.ndarray) -> np.ndarray:
    """The row of the same asset's period before, or -1."""
    steps = ordinals - ordinals.min() + 1
    keys = assets * (steps.max() + 1) + steps
    order = np.argsort(keys, kind="stable")
    found = order[np.searchsorted(keys, keys - 1, sorter=order)]
    return np.where(keys[found] == keys - 1, found, -1)


def _periods_before(periods: pd.PeriodIndex, cycle: str) -> np.ndarray:
    return periods.asi8 - periods.asfreq(cycle).asfreq(periods.freq, how="start").asi8


def _fit(growth: pd.Series, periods_before: np.ndarray) -> tuple[float, bool]:
    """How far the growth is from that of a total, which gains about 1/n after n periods; and whether it must be one."""
    within = growth[periods_before > 0].dropna()
    if within.empty or (within >= 1).mean() < _RISING or growth[periods_before == 0].median() > 1:
        return np.inf, False
    by_step = within.groupby(periods_before[within.index]).median()
    gains = ((by_step - 1) * by_step.index).clip(lower=1e-9)
    is_sure = len(within) >= _SURE_STEPS and (by_step.prod() >= _SURE_GROWTH or len(by_step) >= _SURE_STEPS)
    return float(np.abs(np.log(gains)).mean()), bool(is_sure)


def _differenced(table: Parsed, found: list[_Totals]) -> Parsed:
    energies = [key for key in table.values if key in FIELDS and FIELDS[key].quantity is Quantity.ENERGY]
    values = table.values.copy(deep=False)
    for totals in found:
        own = _own_figures(table.values.take(totals.rows), energies, totals, len(table.measures) > 2)
        values.loc[totals.rows, list(own)] = own
    text = Text("The energies were running totals, so each period's own were worked out from the period before.")
    lost = Text("Read as blank: the running total of the period before is missing.")
    is_total = np.isin(np.arange(len(table)), np.concatenate([totals.rows for totals in found]))
    notes = notes_on_rows(table.origin, is_total, text, is_warning=True)
    notes = [Note(text, is_warning=True)] if is_total.all() else notes
    notes += notes_on_rows(table.origin, (values[energies].isna() & table.values[energies].notna()).any(axis=1), lost)
    return replace(table, values=values).noting(notes)


def _own_figures(given: pd.DataFrame, energies: list[str], totals: _Totals, can_check_rate: bool) -> pd.DataFrame:
    figures = given[given.columns.intersection([*energies, "recorded_pct"])]
    previous, is_first = totals.previous, totals.is_first
    for key in energies:
        so_far = given[key].to_numpy()
        own = np.round(so_far - np.where(is_first, 0, np.where(previous >= 0, so_far[previous], np.nan)), 6)
        # A column that often falls was each period's own already.
        if np.sum(own[~is_first] < 0) <= (1 - _RISING) * np.isfinite(own[~is_first]).sum() or key == "lost_kwh":
            figures[key] = own
    if "recorded_pct" in given and can_check_rate and not _rate_gap(figures) < _rate_gap(given):
        figures["recorded_pct"] = given.recorded_pct.where(is_first)
    return figures


def _rates_pct(values: pd.DataFrame) -> pd.Series:
    """Those of the energies."""
    supplied, sold, lost = (column for _, column in values.reindex(columns=ENERGIES).items())
    return 100 * lost.fillna(supplied - sold) / supplied.fillna(sold + lost).where(lambda kwh: kwh > 0)


def _rate_gap(values: pd.DataFrame) -> float:
    """How far the recorded rates are from those of these energies."""
    return float((_rates_pct(values) - values.recorded_pct).abs().clip(upper=1).mean())
