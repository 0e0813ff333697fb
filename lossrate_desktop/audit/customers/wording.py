"""Suspects in one sentence each, for a crew, and what their charts show.

`Audit.suspects` has a line for each suspect of each case, likeliest first.

| Column | Meaning |
|---|---|
| rank | The case's |
| customer, name | The customer's id, and their name or "" |
| kind | A key of KIND_LABELS |
| probability | That this customer is behind the case. Two thieves may both be near 1 |
| first_period, last_period, periods | When the fault ran. For a bypass, `periods` counts those in which it was used |
| share | The share of the use that the meter misses, where that is steady; else NaN |
| energy_kwh, unbilled_kwh | The energy that the customer accounts for, and the part of it that was never billed |
| filed_under, fed_by | The asset whose books hold the customer, and the one that feeds them ("" if unknown) |
| used_kwh, added_kwh, excess_kwh | Arrays over the case's Track, which `customer_timeline` lays out |
"""

from typing import Any

import numpy as np
import pandas as pd

from lossrate_desktop.audit.customers.scene import Kind
from lossrate_desktop.audit.findings import Audit
from lossrate_desktop.fields.terms import TERMS, energy_text
from lossrate_desktop.support.language import Text, template, tr

KIND_LABELS = {
    Kind.UNDER_REGISTERING: Text("Meter under-registering"),
    Kind.STOPPED: Text("Meter stopped"),
    Kind.BYPASSED: Text("Meter bypassed at times"),
    Kind.UNREAD: Text("Meter not being read"),
    Kind.MISFILED: Text("Filed in the wrong place"),
    Kind.EXPORTING: Text("Unregistered export"),
}
_SENTENCES = {
    Kind.UNDER_REGISTERING: Text(
        "Suspected: the meter of {who} has missed about {share}% of the use from {first} to {last}, "
        "leaving about {energy} unbilled."
    ),
    Kind.STOPPED: Text(
        "Suspected: the meter of {who} stood still from {first} to {last} while the loss rose by about its usual use, "
        "leaving about {energy} unbilled."
    ),
    Kind.BYPASSED: Text(
        "Suspected: the meter of {who} was bypassed {count} times from {first} to {last} (lately {latest}), "
        "when its reading fell and the loss rose, leaving about {energy} unbilled."
    ),
    Kind.UNREAD: Text(
        "Suspected: the meter of {who} was not read from {first} to {last}, "
        "so about {energy} is missing from the sales."
    ),
    Kind.MISFILED: Text(
        "Suspected: {who} was filed under {filed} but fed by {fed} from {first} to {last}, "
        "which put about {energy} in the wrong balance."
    ),
    Kind.EXPORTING: Text(
        "Suspected: {who} exported about {energy} from {first} to {last} that was not counted in the supply."
    ),
}
_LATEST_SHOWN = 3


def suspect_sentences(audit: Audit, suspects: pd.DataFrame | None = None) -> pd.Series:
    """`suspects` are some lines of the audit's, or by default all."""
    suspects = audit.suspects if suspects is None else suspects
    return pd.Series([_sentence(audit, suspect) for suspect in suspects.itertuples()], suspects.index, dtype="str")


def _sentence(audit: Audit, suspect: Any) -> str:
    case = audit.cases.iloc[suspect.rank - 1]
    names = {case["id"]: case["name"], case["partner"]: case["partner_name"]}
    periods = audit.tracks[case["track"]].panel.periods
    return template(_SENTENCES[suspect.kind].source).format(
        who=tr("{name} ({id})", name=suspect.name, id=suspect.customer) if suspect.name else suspect.customer,
        share=f"{5 * np.round(20 * suspect.share):.0f}",
        first=suspect.first_period,
        last=suspect.last_period,
        count=suspect.periods,
        latest=tr(", ").join(periods[np.flatnonzero(suspect.added_kwh)[-_LATEST_SHOWN:]]),
        energy=energy_text(suspect.energy_kwh),
        filed=names.get(suspect.filed_under) or suspect.filed_under,
        fed=names.get(suspect.fed_by) or suspect.fed_by or tr("another {asset}", asset=TERMS[audit.dataset.kind].asset),
    )


def customer_timeline(audit: Audit, rank: int, customer: str) -> pd.DataFrame:
    """One line for each period in which the case's asset has a row.

    | Column | Meaning |
    |---|---|
    | period | |
    | customer_kwh | The suspect's readings, with late ones shared among their periods |
    | excess_kwh | The asset's loss above its sound level, likewise |
    | explained_kwh | The part of that which the suspect accounts for; 0 outside the fault |
    | in_fault | The period is one of the fault's. For a bypass, it was then in use |
    """
    case, suspects = audit.cases.iloc[rank - 1], audit.suspects
    suspect = suspects[(suspects["rank"] == rank) & (suspects["customer"] == customer)].iloc[0]
    panel = audit.tracks[case["track"]].panel
    in_span = (panel.periods >= suspect["first_period"]) & (panel.periods <= suspect["last_period"])
    table = pd.DataFrame(
        {
            "period": panel.periods,
            "customer_kwh": suspect["used_kwh"].astype(float),
            "excess_kwh": suspect["excess_kwh"].astype(float),
            "explained_kwh": suspect["added_kwh"].astype(float),
            "in_fault": in_span & ((suspect["added_kwh"] != 0) | (suspect["kind"] != Kind.BYPASSED)),
        }
    )
    return table[panel.row[case["line"]] >= 0].reset_index(drop=True)
