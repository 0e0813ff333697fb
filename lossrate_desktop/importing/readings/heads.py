"""Finding an asset's own meter where the file lists it among the customers."""

import numpy as np
import pandas as pd

from lossrate_desktop.fields.choices import ImportChoices, Question
from lossrate_desktop.fields.dataset import Note
from lossrate_desktop.fields.readings import ACCOUNT_KEY, Flow, Readings
from lossrate_desktop.importing.readings.balance import energy_grid
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text

HEAD_LABEL = r"考核|总表|台区关口|供电关口|^关口|(?i:head meter|check meter|feeder meter|dt meter)"
QUESTION = "head_meter"
_FOUND, _NONE = "found", "none"
# A head meter counts about as much as all the rest together: a little less with PV, and more where much is lost.
_LIKELY_RATIOS = (0.85, 1.7)
# Where most assets have one, so has an asset whose largest meter is as near as a wrong multiplier would leave it.
_LEAST_RATIO = 0.45
# A head meter follows the rest to within a few percent. A factory as large as all its neighbours does not.
_STEADY_SHARE = 0.06
_MOST_QUESTIONS = 8
_MOST_OPTIONS = 5


def with_head_meters(
    readings: Readings,
    labelled: pd.MultiIndex,
    rows: pd.DataFrame | None,
    choices: ImportChoices,
    notes: list[Note],
    questions: list[Question],
) -> Readings:
    """The user's word comes first, then the file's own labels, then the arithmetic."""
    accounts = readings.accounts
    keys = pd.MultiIndex.from_frame(accounts[["id", "customer"]])
    uses = accounts[accounts.flow == Flow.USE].assign(
        kwh=np.nansum(readings.energy_kwh, axis=1)[accounts.flow == Flow.USE]
    )
    uses = uses.sort_values(["id", "kwh"], ascending=[True, False])
    largest = _judged(readings, uses.drop_duplicates("id"), rows)
    # A block of flats may have a "main meter" too, so labels count only where one is on the largest meter.
    is_labelled = pd.MultiIndex.from_frame(largest[["id", "customer"]]).isin(labelled)
    largest = largest.assign(is_head=largest.is_head | is_labelled, is_sure=largest.is_sure | is_labelled)
    if not largest.is_head.any() and rows is not None and not any(key.startswith(QUESTION) for key in choices.answers):
        return readings

    answer = choices.answers.get(QUESTION, _FOUND)
    heads = largest[largest.is_head & (answer != _NONE)].set_index("id").customer.to_dict()
    for key, customer in choices.answers.items():
        if (asset := key.removeprefix(QUESTION + ":")) != key and asset in largest.id.array:
            if customer != _NONE and (asset, customer) not in keys:
                raise UserError(Text("{asset} has no meter {meter} among its readings.", asset=asset, meter=customer))
            heads[asset] = customer
    heads = {asset: customer for asset, customer in heads.items() if customer != _NONE}
    questions += _questions(uses, largest, heads, answer, choices)
    if heads:
        asset, meter = next(iter(heads.items()))
        text = Text(
            "The head meter is among the readings of {count} assets, such as {meter} of {asset}.",
            count=len(heads),
            meter=meter,
            asset=asset,
        )
        notes.append(Note(text))
    flow = accounts.flow.mask(
        accounts.id.map(heads) == accounts.customer,
        np.where(accounts.flow == Flow.USE, str(Flow.HEAD), str(Flow.HEAD_REVERSE)),
    )
    accounts = accounts.assign(flow=flow).sort_values(ACCOUNT_KEY)
    return Readings(accounts.reset_index(drop=True), readings.periods, readings.energy_kwh[accounts.index])


def _judged(readings: Readings, largest: pd.DataFrame, rows: pd.DataFrame | None) -> pd.DataFrame:
    """Each asset's largest meter, with `is_head` and `is_sure`."""
    assets = readings.ids.get_indexer(largest.id)
    own_kwh = readings.energy_kwh[largest.index]
    rest_kwh = readings.totals(Flow.USE)[assets] - own_kwh
    fed_kwh = own_kwh + np.nan_to_num(readings.totals(Flow.EXPORT)[assets])
    ratios = fed_kwh / np.where(rest_kwh > 0, rest_kwh, np.nan)
    ratio = _medians(ratios)
    # By the changes from period to period, since a fault moves the level.
    unrest = np.nan_to_num(_medians(np.abs(np.diff(ratios, prepend=np.nan)))) / np.where(ratio > 0, ratio, np.nan)
    is_likely = (ratio > _LIKELY_RATIOS[0]) & (unrest < 2 * _STEADY_SHARE)
    is_sure = is_likely & (ratio < _LIKELY_RATIOS[1]) & (unrest < _STEADY_SHARE)
    is_head = (ratio > _LEAST_RATIO) & (is_likely.mean() >= 0.5)
    if rows is not None:
        # The sales say outright whether the customers add up with this meter or without it.
        sold_kwh = energy_grid(rows, "sold_kwh", readings)[assets]
        without, within = (_medians(np.abs(sold_kwh - total)) for total in (rest_kwh, rest_kwh + own_kwh))
        is_known = ~np.isnan(without)
        is_head = np.where(is_known, (without < within) & (ratio > _LEAST_RATIO), is_head)
        is_sure |= is_known
    return largest.assign(is_head=is_head, is_sure=is_sure & (len(readings.periods) > 2 or rows is not None))


def _medians(grid: np.ndarray) -> np.ndarray:
    return np.ma.median(np.ma.masked_invalid(grid), axis=1).filled(np.nan)


def _questions(
    uses: pd.DataFrame, largest: pd.DataFrame, heads: dict[str, str], answer: str, choices: ImportChoices
) -> list[Question]:
    """One for each of a few assets. Of many, one for them all, and one for each that is in doubt."""
    is_answered = (QUESTION + ":" + largest.id).isin(choices.answers)
    in_doubt = ~largest.is_sure & ~is_answered
    questions = []
    if len(largest) > _MOST_QUESTIONS:
        options = {
            _FOUND: Text("Yes: the meter that counts about as much as all the others together"),
            _NONE: Text("No: they are all customers"),
        }
        questions.append(Question(QUESTION, Text("Do the readings include the head meters?"), options, answer))
        largest = largest[is_answered | (in_doubt & bool(heads))]
    for line, asset in largest.id.iloc[:_MOST_QUESTIONS].items():
        meters = uses[uses.id == asset]
        meters = meters[(np.arange(len(meters)) < _MOST_OPTIONS) | (meters.customer == heads.get(asset))]
        options = {
            customer: Text("{meter}: {energy} kWh in all", meter=f"{customer} {name}".strip(), energy=f"{kwh:,.0f}")
            for customer, name, kwh in zip(meters.customer, meters["name"], meters.kwh, strict=True)
        }
        text = Text("Which is the head meter of {asset}?", asset=asset)
        options[_NONE] = Text("None of them")
        questions.append(Question(f"{QUESTION}:{asset}", text, options, heads.get(asset, _NONE), bool(in_doubt[line])))
    return questions
