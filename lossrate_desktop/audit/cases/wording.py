"""A case's evidence, and what to check first, in the current language."""

from string import Formatter

import numpy as np
import pandas as pd

from lossrate_desktop.audit.cases.passing import SIGNS
from lossrate_desktop.audit.findings import Audit, cause_labels
from lossrate_desktop.fields.terms import TERMS, energy_text
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.support.language import current_language, template, tr


def case_reasons(audit: Audit, cases: pd.DataFrame | None = None) -> pd.Series:
    """The evidence and then the checks. `cases` are some of the audit's, or by default all."""
    cases = audit.cases if cases is None else cases
    return (
        case_evidence(audit.dataset.kind, cases) + sentence_gap() + case_checks(audit.dataset.kind, cases)
    ).str.strip()


def case_evidence(kind: AssetKind, cases: pd.DataFrame) -> pd.Series:
    partner = cases["partner_name"].where(cases["partner_name"] != "", cases["partner"])
    lines = sign_sentences(kind, cases, "evidence", periods=cases["periods"].astype("str"), partner=partner)
    labels = cause_labels(kind)
    others = {
        keys: tr("Also possible: {causes}.", causes=tr("; ").join(str(labels[key]) for key in keys.split(";")))
        for keys in cases["other_causes"].unique()
        if keys
    }
    return lines + (sentence_gap() + cases["other_causes"].map(others).astype("str")).fillna("")


def case_checks(kind: AssetKind, cases: pd.DataFrame) -> pd.Series:
    checks = sign_sentences(kind, cases, "check")
    # A check at the desk costs minutes, and may save the journey.
    readings_first = (cases["action"] == "visit") & cases["other_causes"].str.contains("collection_gap|reading_date")
    checks = checks.mask(readings_first, tr("First check that every meter was read on time.") + sentence_gap() + checks)
    checks = checks.mask(cases["state"] == "recovered", tr("It has since returned to its sound level."))
    return checks.mask(cases["mark"] == "sound", tr("It was found sound, and has not changed since."))


def sign_sentences(kind: AssetKind, table: pd.DataFrame, part: str, **texts: pd.Series) -> pd.Series:
    """The `evidence` or the `check` of each line's sign. The table has sign, figure and size_pct."""
    terms = {name: str(word) for name, word in TERMS[kind]._asdict().items()}
    lines = np.full(len(table), "", dtype=object)
    for key in filter(None, table["sign"].unique()):
        shown = (table["sign"] == key).to_numpy()
        fields = {
            "figure": figures(table["figure"][shown], f",.{SIGNS[key].decimals}f"),
            "size": figures(table["size_pct"][shown].abs(), ".1f"),
            **{name: values[shown] for name, values in texts.items()},
        }
        sentence = template(getattr(SIGNS[key], part).source)
        if "{energy}" in sentence:
            fields["energy"] = table["figure"][shown].map(energy_text)
        for words, field, _, _ in Formatter().parse(sentence):
            name = field or ""
            lines[shown] += words + (fields[name].to_numpy(dtype=object) if name in fields else terms.get(name, ""))
    return pd.Series(lines, table.index, dtype="str")


def figures(values: pd.Series, style: str) -> pd.Series:
    """Each distinct figure is formatted once."""
    codes, distinct = pd.factorize(values.astype(float).round(int(style[-2])), use_na_sentinel=False)
    return pd.Series(pd.array([format(value, style) for value in distinct], dtype="str").take(codes), values.index)


def sentence_gap() -> str:
    return "" if current_language() == "zh" else " "
