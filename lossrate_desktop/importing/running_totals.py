"""Energies that are totals since the start of the year or month, turned into each period's own."""

from dataclasses import replace

import numpy as np
import pandas as pd

from lossrate_desktop.fields.choices import ImportChoices, Question
from lossrate_desktop.fields.dataset import Note, notes_on_rows
from lossrate_desktop.fields.vocabulary import FIELDS, Quantity
from lossrate_desktop.importing.columns.parsing import Parsed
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


def as_own_periods(table: Parsed, choices: ImportChoices) -> Parsed:
    values = table.values
    energies = [key for key in values if key in FIELDS and FIELDS[key].quantity is Quantity.ENERGY]
    lead = next((key for key in ("supplied_kwh", "sold_kwh") if key in values), None)
    frequency = _FREQUENCIES.get(finest_grain(values.period))
    if not lead or not frequency:
        return table
    codes, distinct = pd.factorize(values.period)
    if len({len(period) for period in distinct}) > 1 or len(distinct) < 2:
        return table
    periods = pd.PeriodIndex(distinct, freq=frequency)
    previous = _previous_rows(values.id, periods.asi8[codes])
    energy = values[lead].to_numpy()
    growth = pd.Series(energy / np.where((previous >= 0) & (energy[previous] > 0), energy[previous], np.nan))
    if not (growth > 1).sum() * 2 > growth.count():
        return table
    fits = {cycle: _fit(growth, _periods_before(periods, cycle)[codes]) for cycle in _CYCLES[frequency]}
    cycle = min(fits, key=lambda cycle: fits[cycle][0])
    misfit, is_sure = fits[cycle]
    if misfit > np.log(_SEASON):
        return table
    is_sure |= any(match.role == lead and says(header, "cumulative") for header, match in table.matches.items())
    if not is_sure and growth.count() < _SURE_STEPS:
        return table
    answer = choices.answers.get("running_totals")
    question = Question(
        "running_totals",
        Text("Every asset's energy grows from one period to the next. What are the energies?"),
        {_RUNNING: Text("Totals since the start of the year or month"), _OWN: Text("Each period's own")},
        answer if answer in (_RUNNING, _OWN) else _RUNNING if is_sure else _OWN,
        unsure=answer is None and not is_sure,
    )
    table = replace(table, questions=(*table.questions, question))
    is_first = _periods_before(periods, cycle)[codes] == 0
    return _differenced(table, energies, previous, is_first) if question.answer == _RUNNING else table


def _previous_rows(ids: pd.Series, ordinals: np.ndarray) -> np.ndarray:
    """The row of the same asset's period before, or -1."""
    steps = ordinals - ordinals.min() + 1
    keys = pd.factorize(ids)[0] * (steps.max() + 1) + steps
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


def _differenced(table: Parsed, energies: list[str], previous: np.ndarray, is_first: np.ndarray) -> Parsed:
    values = table.values.copy(deep=False)
    for key in energies:
        totals = values[key].to_numpy()
        own = np.round(totals - np.where(is_first, 0, np.where(previous >= 0, totals[previous], np.nan)), 6)
        # A column that often falls was each period's own already.
        if (
            np.count_nonzero(own[~is_first] < 0) <= (1 - _RISING) * np.isfinite(own[~is_first]).sum()
            or key == "lost_kwh"
        ):
            values[key] = own
    if "recorded_pct" in values and len(table.measures) > 2 and _rate_gap(values) >= _rate_gap(table.values):
        values["recorded_pct"] = values.recorded_pct.where(is_first)
    text = Text("The energies were running totals, so each period's own were worked out from the period before.")
    lost = Text("Read as blank: the running total of the period before is missing.")
    notes = [
        Note(text, is_warning=True),
        *notes_on_rows(table.origin, (values[energies].isna() & table.values[energies].notna()).any(axis=1), lost),
    ]
    return replace(table, values=values).noting(notes)


def _rate_gap(values: pd.DataFrame) -> float:
    """How far the recorded rates are from those of these energies."""
    supplied, sold, lost = (values.get(key, np.nan) for key in ENERGIES)
    supplied = supplied if "supplied_kwh" in values else sold + lost
    rates_pct = 100 * (lost if "lost_kwh" in values else supplied - sold) / supplied
    return float((rates_pct - values.recorded_pct).abs().clip(upper=1).mean())
