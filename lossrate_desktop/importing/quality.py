"""Rows not to learn from: by their quality code or status, or because they are repeats."""

import numpy as np
import pandas as pd

from lossrate_desktop.fields.dataset import Note, notes_on_rows
from lossrate_desktop.importing.values.patterns import is_match
from lossrate_desktop.support.language import Text

_GOOD = r"(数据|采集)?(正常|完整|有效|良好|无异常)|合格|合理|可算|无|good|ok|valid|normal|actual|complete|none"
_BAD = r".*(异常|缺|失败|错误|无效|不|未|估|补|无测点|故障|bad|invalid|missing|error|fail|estimat|incomplete|suspect).*"
_OUT_OF_SERVICE = (
    r".*(停运|停用|拆除|退运|退役|报废|注销|销户|未投运|待投运|在建).*"
    r"|inactive|retired|removed|decommissioned|dismantled|disconnected|(out of|not in) service"
)


def doubts(
    values: pd.DataFrame, origin: pd.DataFrame, disagrees: np.ndarray, notes: list[Note]
) -> dict[Text, np.ndarray]:
    """The rows not to learn from, by the rule that says so."""
    rules = _repeats(values, origin, notes)
    if "quality_code" in values:
        rules[Text("the quality code is not a good one")] = _bad_codes(values.quality_code, notes)
    if "operating_status" in values:
        rules[Text("the asset is not in service")] = is_match(values.operating_status, _OUT_OF_SERVICE)
    found = {rule: rows.to_numpy(dtype=bool) for rule, rows in rules.items() if rows.any()}
    for rule, rows in found.items():
        notes += notes_on_rows(origin, rows, Text("Not learnt from: {rule}.", rule=rule))
    # Where most rates disagree, they are defined otherwise than ours, and no row is the worse for it.
    if 0 < disagrees.sum() * 2 < values.recorded_pct.count():
        found[Text("the recorded rate is not the one that the energies give")] = disagrees
    return found


def _bad_codes(codes: pd.Series, notes: list[Note]) -> pd.Series:
    good = is_match(codes, _GOOD)
    if good.any() or codes.isna().all():
        return codes.notna() & ~good
    unknown = codes.fillna("")[~is_match(codes, _BAD)]
    usual = unknown.mode().iloc[0] if len(unknown) else ""
    if usual:
        notes.append(Note(Text("The commonest quality code, {code}, was taken as the good one.", code=usual)))
    return codes.notna() & (codes != usual)


def _repeats(values: pd.DataFrame, origin: pd.DataFrame, notes: list[Note]) -> dict[Text, pd.Series]:
    (assets, _), (periods, distinct_periods) = pd.factorize(values.id), pd.factorize(values.period)
    keys = pd.Series(assets * len(distinct_periods) + periods)
    shared = keys.duplicated(keep=False)
    if not shared.any():
        return {}
    figures = values.loc[shared, values.columns.intersection(["supplied_kwh", "sold_kwh", "recorded_pct"])]
    copies = figures.assign(key=keys).duplicated().reindex(values.index, fill_value=False)
    conflicts = keys[~copies].duplicated(keep=False).reindex(values.index, fill_value=False)
    reasons = {Text("a copy of an earlier row"): copies}
    if conflicts.sum() * 2 > len(values):
        text = Text("Most ids stand on several rows of one period. Check which columns are the id and the period.")
        notes += notes_on_rows(origin, conflicts, text, is_warning=True)
        return reasons
    text = Text("These rows share an id and a period but not their figures, and all count. Keep only the right one.")
    notes += notes_on_rows(origin, conflicts, text, is_warning=True)
    return reasons | {Text("the same id and period with other figures"): conflicts}
