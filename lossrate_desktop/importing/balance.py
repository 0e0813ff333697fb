"""The energy balance: supply and sales net of PV and reverse energy, and the rate that they give."""

from dataclasses import dataclass
from itertools import product

import numpy as np
import pandas as pd

from lossrate_desktop.fields.choices import ImportChoices, Question
from lossrate_desktop.fields.dataset import Note, notes_on_rows
from lossrate_desktop.importing.columns.parsing import Parsed
from lossrate_desktop.importing.values.headers import ENERGIES, READINGS, says
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text

# Rates are usually rounded to two decimals, and sometimes to one.
_TOLERANCE_PCT = 0.06
# With nothing to check it against, a balance is dropped for one that leaves this many fewer rows negative.
_FEWER_NEGATIVES = 0.25
# No network loses or gains this much in most rows, and the least slip of a unit, tenfold, gives more.
_ABSURD_PCT = 85
# PV that the supply leaves out lowers the rate point for point with its share, and PV that it holds hardly at all.
_HALF_WAY_SLOPE = -0.5
_FEWEST_PV_ROWS = 10
_PV_ADDED = Text("Generated energy was added to the supplied energy, which did not include it.")
_PV_INSIDE = Text("The supplied energy was taken to include the generated energy already.")
_REVERSE_SOLD = Text("Reverse energy was added to the sold energy.")
_REVERSE_DEDUCTED = Text("Reverse energy was deducted from the supplied energy.")
_REVERSE_INSIDE = Text("The energies were taken to allow for the reverse energy already.")


@dataclass(frozen=True)
class _Balance:
    supplied: pd.Series
    sold: pd.Series
    steps: tuple[Text, ...]

    @property
    def rate_pct(self) -> pd.Series:
        return 100 * (self.supplied - self.sold) / self.supplied.where(self.supplied > 0)


def settle_balance(
    parsed: Parsed, choices: ImportChoices, notes: list[Note], questions: list[Question]
) -> tuple[pd.DataFrame, np.ndarray]:
    """The values with net energies and a rate wherever one can be had, and the rows whose rate disagrees."""
    values = parsed.values.copy(deep=False)
    given = values.reindex(columns=["supplied_kwh", "sold_kwh", "lost_kwh", "recorded_pct"])
    if "supplied_kwh" not in values and {"sold_kwh", "lost_kwh"} <= set(values):
        values["supplied_kwh"] = given.sold_kwh + given.lost_kwh
        notes.append(Note(Text("The supplied energy was worked out as sold plus lost energy.")))
        balance = _Balance(values.supplied_kwh, given.sold_kwh, ())
    else:
        given["supplied_kwh"] = given.supplied_kwh.fillna(given.sold_kwh + given.lost_kwh)
        balance = _best_balance(parsed, given, choices, notes, questions)
    _refuse_absurd_rates(parsed, balance, given.recorded_pct, choices)
    if len(parsed.measures - {"recorded_pct"}) > 1:
        values["supplied_kwh"], values["sold_kwh"] = balance.supplied, balance.sold
    notes += [Note(step) for step in balance.steps]
    if (given.recorded_pct.dropna() == 0).all() and (_gap_pct(balance, given.recorded_pct) > 1).sum() > 2:
        notes.append(Note(Text("Every rate is 0, as formulas never calculated are, so the rates were read as blank.")))
        given["recorded_pct"] = np.nan
    filler = (balance.supplied <= 0) & ((given.recorded_pct == 0) | (given.recorded_pct.abs() >= 100))
    notes += notes_on_rows(parsed.origin, filler, Text("Nothing was supplied, so the rate was read as not computable."))
    given["recorded_pct"] = given.recorded_pct.mask(filler)
    derived = given.recorded_pct.isna() & balance.rate_pct.notna()
    text = Text("The rate was worked out from the energies.")
    notes += [Note(text)] if "recorded_pct" not in values else notes_on_rows(parsed.origin, derived, text)
    values["recorded_pct"] = given.recorded_pct.fillna(balance.rate_pct)
    disagrees = _gap_pct(balance, given.recorded_pct) > _tolerance_pct(given.recorded_pct, balance)
    notes += notes_on_rows(parsed.origin, disagrees, Text("The recorded rate is not the one that the energies give."))
    return values, disagrees.to_numpy()


def _best_balance(
    parsed: Parsed, given: pd.DataFrame, choices: ImportChoices, notes: list[Note], questions: list[Question]
) -> _Balance:
    """The way of counting PV and reverse energy that the recorded rate or the lost energy bears out."""
    balances = _balances(parsed, given, choices)
    if given.lost_kwh.notna().any():
        by_loss = [_Balance(balance.supplied, balance.supplied - given.lost_kwh, balance.steps) for balance in balances]
        pairs = list(zip(balances, by_loss, strict=True))
        closing = [(_gap_pct(sold, lost.rate_pct) <= _TOLERANCE_PCT).sum() for sold, lost in pairs]
        if max(closing) >= 0.9 * (given.sold_kwh + given.lost_kwh + given.supplied_kwh).count() > 0:
            balances = [
                _Balance(sold.supplied, sold.sold.fillna(lost.sold), sold.steps)
                for (sold, lost), count in zip(pairs, closing, strict=True)
                if count == max(closing)
            ]
        elif given.sold_kwh.isna().all() or _agreeing(by_loss, given).max() >= _agreeing(balances, given).max():
            balances = by_loss
            if given.sold_kwh.notna().any():
                notes.append(
                    Note(
                        Text("Sold and lost energy do not add up to the supply. Sales were taken as supply less loss.")
                    )
                )
    if len(balances) == 1:
        return balances[0]
    agreeing = _agreeing(balances, given)
    if agreeing.max() * 2 > given.recorded_pct.count():
        return balances[int(agreeing.argmax())]
    if "generation_kwh" in parsed.values and parsed.values.generation_kwh.gt(0).any():
        step = _pv_step(parsed, balances, choices, questions)
        balances = [balance for balance in balances if step in balance.steps]
    return balances[int(np.argmax(_has_few_negatives(parsed, balances)))]


def _has_few_negatives(parsed: Parsed, balances: list[_Balance]) -> np.ndarray:
    affected = parsed.values.reindex(columns=["generation_kwh", "reverse_kwh"]).gt(0).any(axis=1)
    negatives = np.nan_to_num([(balance.rate_pct[affected] < 0).mean() for balance in balances])
    return negatives <= negatives.min() + _FEWER_NEGATIVES


def _pv_step(parsed: Parsed, balances: list[_Balance], choices: ImportChoices, questions: list[Question]) -> Text:
    """Whether the supply holds the PV, where no rate says: by negative losses, else by the trend, else asked."""
    steps = {"included": _PV_INSIDE, "separate": _PV_ADDED}
    likely = [balance for balance, few in zip(balances, _has_few_negatives(parsed, balances), strict=True) if few]
    possible = [key for balance in likely for key, step in steps.items() if step in balance.steps]
    answer, is_sure = possible[0], len(set(possible)) == 1
    if not is_sure:
        inside = next(balance for balance in likely if _PV_INSIDE in balance.steps)
        slope, error = _pv_slope(
            inside.rate_pct, 100 * parsed.values.generation_kwh.fillna(0) / inside.supplied, parsed.values.id
        )
        is_sure = abs(slope - _HALF_WAY_SLOPE) > 3 * error
        if abs(slope - _HALF_WAY_SLOPE) > error:
            answer = "separate" if slope < _HALF_WAY_SLOPE else "included"
    chosen = choices.answers.get("pv")
    options = {"included": Text("It includes the PV export"), "separate": Text("The PV export must be added to it")}
    text = Text("Does the supplied energy include the PV export?")
    questions.append(Question("pv", text, options, chosen if chosen in steps else answer, not (is_sure or chosen)))
    return steps[questions[-1].answer]


def _pv_slope(rate_pct: pd.Series, share_pct: pd.Series, ids: pd.Series) -> tuple[float, float]:
    """Points of rate for a point of PV share, and its standard error. Rates far out, which are faults, are left out."""
    rows = pd.DataFrame({"rate": rate_pct, "share": share_pct, "id": ids}).replace([np.inf, -np.inf], np.nan).dropna()
    low, high = rows.rate.quantile([0.25, 0.75])
    rows = rows[rows.rate.between(low - 3 * (high - low), high + 3 * (high - low))]
    if (rows.share > 0).sum() < _FEWEST_PV_ROWS or rows.share.nunique() < 2 or rows.id.nunique() < _FEWEST_PV_ROWS:
        return np.nan, np.inf
    share, rate = rows.share - rows.share.mean(), rows.rate - rows.rate.mean()
    slope = (share * rate).sum() / (share**2).sum()
    # An asset's periods share its own level, so they count as one piece of evidence.
    by_asset = (share * (rate - slope * share)).groupby(rows.id).sum()
    return slope, np.sqrt((by_asset**2).sum()) / (share**2).sum()


def _refuse_absurd_rates(parsed: Parsed, balance: _Balance, recorded_pct: pd.Series, choices: ImportChoices) -> None:
    """A unit or a column is wrong where most rates are absurd, unless the user has settled it so."""
    by_energies = balance.rate_pct[balance.sold > 0]
    for rates_pct, roles in (
        (by_energies, (*ENERGIES, "generation_kwh", "reverse_kwh")),
        (recorded_pct[recorded_pct.abs() != 100], ("recorded_pct",)),
    ):
        headers = [header for header, match in parsed.matches.items() if match.role in (*roles, *READINGS)]
        is_absurd = rates_pct.abs() > _ABSURD_PCT
        if is_absurd.sum() * 2 > max(rates_pct.count(), 2) and not choices.units.keys() & headers:
            place = parsed.origin.loc[is_absurd.idxmax()]
            raise UserError(
                Text(
                    "{file}: most loss rates come out absurd, such as {rate}% in row {row}. Check what these columns "
                    "are, and their units: {columns}. Settle them in the window, or with --unit HEADER=UNIT.",
                    file=place.file,
                    rate=f"{rates_pct[is_absurd.idxmax()]:,.0f}",
                    row=place.row,
                    columns=", ".join(headers),
                )
            )


def _balances(parsed: Parsed, given: pd.DataFrame, choices: ImportChoices) -> list[_Balance]:
    """Every way that utilities count, with the likeliest for these headers first."""
    values = parsed.values
    pv_ways: list[tuple[pd.Series | int, Text | None]] = [(0, None)]
    if "generation_kwh" in values and "supplied_kwh" in values:
        pv_ways = [(0, _PV_INSIDE), (values.generation_kwh.fillna(0), _PV_ADDED)]
        if any(match.role == "supplied_kwh" and says(header, "head_meter") for header, match in parsed.matches.items()):
            pv_ways.reverse()
    reverse_ways: list[tuple[pd.Series | int, pd.Series | int, Text | None]] = [(0, 0, None)]
    if "reverse_kwh" in values and "supplied_kwh" in values:
        reverse = values.reverse_kwh.fillna(0).abs()
        reverse_ways = [(0, reverse, _REVERSE_SOLD), (reverse, 0, _REVERSE_DEDUCTED), (0, 0, _REVERSE_INSIDE)]
        reverse_ways = reverse_ways[1:] if choices.deduct_reverse_from_supply else reverse_ways
    return [
        _Balance(given.supplied_kwh + pv - deducted, given.sold_kwh + sold, tuple(filter(None, (pv_step, step))))
        for (pv, pv_step), (deducted, sold, step) in product(pv_ways, reverse_ways)
    ]


def _gap_pct(balance: _Balance, rate_pct: pd.Series) -> pd.Series:
    return (balance.rate_pct - rate_pct).abs()


def _agreeing(balances: list[_Balance], given: pd.DataFrame) -> np.ndarray:
    """How many recorded rates each balance gives. Near misses count a little, to tell two close balances apart."""
    return np.array([(1 - _gap_pct(balance, given.recorded_pct) / 0.5).clip(0).sum() for balance in balances])


def _tolerance_pct(recorded_pct: pd.Series, balance: _Balance) -> pd.Series:
    """What rounding alone can explain: the rate's own, and that of energies kept in whole or large units."""
    rate_step = _rounding_step(recorded_pct, largest=1)
    energy_step = max(_rounding_step(energy, largest=1e6) for energy in (balance.supplied, balance.sold))
    return max(_TOLERANCE_PCT, rate_step * 0.6) + 100 * energy_step / balance.supplied * (1 + recorded_pct.abs() / 100)


def _rounding_step(values: pd.Series, largest: float) -> float:
    sample = values.dropna().to_numpy()[:1_000]
    steps = (10.0**power for power in range(int(np.log10(largest)), -3, -1))
    # A handful of round figures is chance, not rounding.
    rounded = (step for step in steps if np.allclose(sample / step, np.round(sample / step), rtol=0, atol=1e-6))
    return next((step for step in rounded if step <= 1 or len(np.unique(sample)) > 10), 0)
