"""Gives the cases their suspects, and adds or corrects the cases that only the customers' readings show."""

from typing import Any

import numpy as np
import pandas as pd

from lossrate_desktop.audit.cases.customer_signs import SIGNS
from lossrate_desktop.audit.cases.episodes import measure
from lossrate_desktop.audit.cases.weighing import MEASURES
from lossrate_desktop.audit.customers.exporting import exporters
from lossrate_desktop.audit.customers.naming import FEW_PERIODS, MOST_SUSPECTS, Suspect, find_suspects
from lossrate_desktop.audit.customers.scene import THEFTS, Kind
from lossrate_desktop.audit.customers.scenes import Scenes
from lossrate_desktop.audit.findings import PASSING_CAUSES
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.tracking.fitting import Track
from lossrate_desktop.tracking.unread import customer_grid

COLUMNS = {
    **dict.fromkeys(["line", "first"], "int64"),
    **dict.fromkeys(["customer", "name", "kind", "filed_under", "fed_by", "first_period", "last_period"], "str"),
    **dict.fromkeys(["probability", "share", "energy_kwh", "unbilled_kwh"], "float64"),
    "periods": "int64",
    "added_kwh": "object",
    "used_kwh": "object",
    "excess_kwh": "object",
}
_CAUSE_OF_SIGN = {sign: cause for cause, signs in SIGNS.items() for sign in signs}
# A customer's evidence alone sends a crew only from this probability.
_RAISED_FROM = 0.95
_MOST_OF_IT = 0.75
# Of small real thefts, about this share have no meter or cannot be pinned on one. So a case that was in doubt becomes
# less likely when nobody stands out.
_UNNAMED_SHARE = 0.6


def with_suspects(dataset: Dataset, track: Track, drafts: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The drafts with a `suspects` column, and a table of COLUMNS, in which `line` and `first` are the draft's."""
    drafts = drafts.assign(suspects="")
    grid = customer_grid(dataset, track.panel)
    # Readings are energies, so a table of rates alone has nothing to set them against.
    if grid is None or np.isnan(grid.sold_kwh).all():
        return drafts, _table([])
    scenes = Scenes(dataset, track, grid, drafts[~drafts["cause"].isin(PASSING_CAUSES)])
    faults = find_suspects(scenes)
    for line in drafts["line"][drafts["cause"] == "unregistered_generation"].unique():
        if line in scenes.lines_with_readings and all(fault[0].line != line for fault in faults):
            faults += exporters(scenes.of(line), line)

    lines, named, replaced = [], [], []
    for joined, overlapped in _joined(faults, drafts):
        if overlapped.empty and max(fault[0].probability for fault in joined) < _RAISED_FROM:
            continue
        suspects = _in_order(joined)
        draft = _draft(scenes, joined, overlapped, suspects)
        lines.append(draft)
        named += [
            _suspect_line(scenes, suspect) | {"line": draft["line"], "first": draft["first"]} for suspect in suspects
        ]
        replaced += overlapped.index.tolist()
    drafts = _with_nobody(scenes, drafts.drop(replaced))
    if lines:
        drafts = pd.concat([drafts, _measured(dataset, track, pd.DataFrame(lines))], ignore_index=True)
    return drafts, _table(named)


def _side(suspect: Suspect) -> int:
    return 1 if suspect.theory.added_kwh.sum() > 0 else -1


def _joined(faults: list[list[Suspect]], drafts: pd.DataFrame) -> list[tuple[list[list[Suspect]], pd.DataFrame]]:
    """Faults and drafts of one asset and side are one case where their periods overlap."""
    spans = [(fault[0].line, _side(fault[0]), fault[0].theory.start, fault[0].theory.stop - 1) for fault in faults]
    keys = ["line", "side", "first", "last"]
    parts = pd.concat([pd.DataFrame(spans, columns=keys, dtype=int), drafts[keys].astype(int)], ignore_index=True)
    parts = parts.sort_values(keys)
    reached = parts.groupby(["line", "side"])["last"].cummax().groupby([parts["line"], parts["side"]]).shift()
    cases = parts.groupby((~(parts["first"] <= reached)).cumsum()).groups.values()
    return [
        ([faults[part] for part in case if part < len(faults)], drafts.iloc[case[case >= len(faults)] - len(faults)])
        for case in cases
        if min(case) < len(faults)
    ]


def _in_order(faults: list[list[Suspect]]) -> list[Suspect]:
    """The likeliest first, and among those who are about as likely, whoever accounts for the most."""
    suspects = sorted(
        (suspect for fault in faults for suspect in fault),
        key=lambda suspect: (-suspect.probability, -abs(suspect.added_kwh.sum())),
    )
    once = {suspect.account: None for suspect in suspects}
    return [next(each for each in suspects if each.account == account) for account in once][:MOST_SUSPECTS]


def _draft(scenes: Scenes, faults: list[list[Suspect]], old: pd.DataFrame, suspects: list[Suspect]) -> dict[str, Any]:
    culprits = [fault[0] for fault in faults]
    chief = max(culprits, key=lambda suspect: suspect.probability * abs(suspect.added_kwh.sum()))
    sign = _sign(chief)
    cause = _CAUSE_OF_SIGN[sign]
    probability = max(chief.probability, *old["probability"], 0)
    energy_kwh = sum(culprit.added_kwh.sum() for culprit in culprits)
    stolen_kwh = sum(culprit.added_kwh.sum() for culprit in culprits if culprit.theory.kind in THEFTS)
    # Where the suspects account for the excess, their readings date it better than the asset's total does.
    is_explained = abs(energy_kwh) >= _MOST_OF_IT * old["excess_kwh"].abs().sum()
    unexplained = old[:0] if is_explained and chief.theory.kind is not Kind.BYPASSED else old
    others = {_CAUSE_OF_SIGN[_sign(culprit)] for culprit in culprits} - {cause}
    return {
        "line": chief.line,
        "side": _side(chief),
        "first": min([*unexplained["first"], *(_active(culprit)[0] for culprit in culprits)]),
        "last": max([*unexplained["last"], *(culprit.theory.stop - 1 for culprit in culprits)]),
        "cause": cause,
        "sign": sign,
        "figure": abs(energy_kwh),
        "other_causes": ";".join(sorted(others)),
        "probability": 0.0 if cause in PASSING_CAUSES else probability,
        "unbilled": probability * stolen_kwh / energy_kwh if stolen_kwh else 0.0,
        "partner": chief.theory.partner,
        "suspects": ";".join(scenes.grid.readings.accounts.customer.iloc[[each.account for each in suspects]]),
        "named_kwh": energy_kwh,
        "named_pct": 100 * energy_kwh / scenes.usual_kwh[chief.line, 0],
    }


def _sign(suspect: Suspect) -> str:
    kind = suspect.theory.kind
    if kind is Kind.MISFILED:
        if _side(suspect) > 0:
            return "fed_from_here"
        return "fed_by_partner" if suspect.theory.partner >= 0 else "fed_from_elsewhere"
    return {Kind.UNREAD: "meter_unread", Kind.EXPORTING: "suspected_export"}.get(kind, "suspected_meter")


def _active(suspect: Suspect) -> np.ndarray:
    """The columns in which the fault shows. A bypass shows only in some of its span."""
    theory = suspect.theory
    shown = np.flatnonzero(suspect.added_kwh)
    return shown if theory.kind is Kind.BYPASSED and len(shown) else np.arange(theory.start, theory.stop)


def _measured(dataset: Dataset, track: Track, drafts: pd.DataFrame) -> pd.DataFrame:
    table = measure(dataset, track, drafts).table
    # The readings give the better figure, unless they account for only a part of the excess.
    is_named = ~(table["side"] * table["excess_kwh"] * _MOST_OF_IT > drafts["named_kwh"].abs())
    table["excess_kwh"] = table["excess_kwh"].mask(is_named, drafts["named_kwh"])
    # Where the Track took the fault for the sound level, it sees little of its size.
    named_pct = drafts["named_pct"] / table["periods"]
    table["size_pct"] = table["size_pct"].where(table["size_pct"] / named_pct > 0.5, named_pct)
    return table[MEASURES].join(drafts.drop(columns=["named_kwh", "named_pct", *MEASURES], errors="ignore"))[
        table["periods"] > 0
    ]


def _with_nobody(scenes: Scenes, drafts: pd.DataFrame) -> pd.DataFrame:
    """That nobody stands out says something only where all the customers were read through most of the case."""
    covered = np.pad(scenes.grid.covered.cumsum(axis=1), ((0, 0), (1, 0)))
    line, first, last = (drafts[name].to_numpy(dtype=int) for name in ("line", "first", "last"))
    periods = covered[line, last + 1] - covered[line, first]
    searched = np.isin(line, scenes.lines_with_readings) & (periods >= np.maximum(scenes.shortest, (last - first) / 2))
    nobody = searched & (drafts["cause"] == "theft")
    before = drafts["probability"]
    kept = np.where(nobody & (scenes.periods > FEW_PERIODS), _UNNAMED_SHARE, 1)
    kept = kept / (before * kept + 1 - before)
    drafts = drafts.assign(
        sign=drafts["sign"].mask(nobody, "nobody_stands_out"),
        probability=before * kept,
        unbilled=drafts["unbilled"] * kept,
    )
    return drafts[~(nobody & (kept < 1) & (drafts["probability"] < 0.5))]


def _suspect_line(scenes: Scenes, suspect: Suspect) -> dict[str, Any]:
    panel, theory, active = scenes.grid.panel, suspect.theory, _active(suspect)
    account = scenes.grid.readings.accounts.iloc[suspect.account]
    feeding = theory.partner if theory.kind is Kind.MISFILED and _side(suspect) < 0 else suspect.line
    energy_kwh = abs(float(suspect.added_kwh.sum()))
    return {
        "customer": account["customer"],
        "name": account["name"],
        "kind": str(theory.kind),
        "filed_under": account["id"],
        "fed_by": panel.ids[feeding] if feeding >= 0 else "",
        "first_period": panel.periods[active[0]],
        "last_period": panel.periods[active[-1]],
        "periods": len(active),
        "probability": suspect.probability,
        "share": theory.share,
        "energy_kwh": energy_kwh,
        "unbilled_kwh": energy_kwh if theory.kind in THEFTS else 0.0,
        "added_kwh": suspect.added_kwh,
        "used_kwh": scenes.energy_kwh[suspect.account].copy(),
        "excess_kwh": scenes.excess_kwh[suspect.line].copy(),
    }


def _table(lines: list[dict[str, Any]]) -> pd.DataFrame:
    return pd.DataFrame(lines, columns=list(COLUMNS)).astype(COLUMNS)
