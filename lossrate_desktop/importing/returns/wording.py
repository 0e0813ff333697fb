"""What a crew's words amount to: a choice from the drop-down, or free text as on an inspection list."""

import re

from lossrate_desktop.fields.orders import FINDING_LABELS, SOUND, UNDECIDED
from lossrate_desktop.importing.values.text import normalised
from lossrate_desktop.support.language import wordings

_CLAUSE_END = r"[,;.。、!\n]|但是?|\bbut\b"
# A wrong guess would hide a thief or accuse a household, so any doubt leaves the finding to the specialist.
_UNSETTLED = (
    r"\?|疑|可能|是否|待(查|核|定|复|进一步)|未(能|核查|检查|查(?!到|出|见)|去|到)|无法|不在家|继续|进一步|排查中"
    r"|\b(suspect\w*|possibl[ey]|maybe|pending|not yet|no access|could not|unable|not (checked|visited|inspected))\b"
)
_ALL_WELL = (
    r"未(发现|查到|查出|见)|没有?(发现|问题|异常)|不存在|排除|不属实|误报|无(窃电|异常|问题|故障|误|违约)|^无$|(?<!不)(正常|正确|完好|一致|合格)"
    r"|\b(no|nothing|none|not found|false alarm|ruled out|(?<!not )(normal|ok|fine|sound|correct))\b"
)
# As in "an exchanged meter, normal again", which tells of a fault.
_PUT_RIGHT = r"恢复|已(处理|整改|更换|修复|更正|调整)|(处理|整改|更换)后|\b(fixed|repaired|replaced|corrected|again)\b"
# The first that fits is taken.
_FAULTS = {
    "theft": r"窃电|偷电|绕越|私接|私拉|违约用电|theft|stol|steal|bypass|tamper|hook",
    "collection": r"采集|集中器|通[信讯]|漏抄|collect|communicat",
    "head_meter": r"倍率|互感器|总表|关口|考核表|\b(ct|multiplier|head meter)\b",
    "wrong_mapping": r"户变|线变|挂接|串户|档案|mapping|misfiled",
    "unregistered_generation": r"光伏|发电|\b(pv|solar|generation)\b",
    "customer_meter": r"表计|电能?表|户表|停走|失压|失流|\bmeters?\b",
    "technical": r"漏电|树障|老化|不平衡|重载|过载|leak|overload|imbalance",
}
# These name a part, and not yet a fault, unless something is said to be wrong with it.
_PARTS = ("collection", "head_meter", "wrong_mapping", "unregistered_generation", "customer_meter")
_WRONG = (
    r"故障|错|有误|坏|烧|停走|失[压流败准]|异常|不[符对准正一合]|未[建登报]|私|串户|漏抄|离线|更[换正]"
    r"|wrong|fault|fail|stop|broke|burn|defect|unregistered|misfiled|slow|incorrect|replaced|corrected"
)


def finding_of(words: str) -> str:
    """A key of FINDING_LABELS, or UNDECIDED."""
    words = normalised(words).strip()
    for key, label in FINDING_LABELS.items():
        if words in map(normalised, wordings(label)):
            return key
    if re.search(_UNSETTLED, words):
        return UNDECIDED
    clauses = [clause.strip() for clause in re.split(_CLAUSE_END, words)]
    # In "found no theft, leakage or faulty meter", the denial runs on through the list.
    denials = [index for index, clause in enumerate(clauses) if re.search(_ALL_WELL, clause)]
    for key, pattern in _FAULTS.items():
        for index, clause in enumerate(clauses):
            if index not in denials and re.search(pattern, clause) and (key not in _PARTS or re.search(_WRONG, clause)):
                is_listed = denials and denials[0] < index and re.search(r"、|及|或|\bn?or\b", words)
                return UNDECIDED if is_listed else key
    if re.search(_PUT_RIGHT, words):
        return UNDECIDED
    others = " ".join(clause for index, clause in enumerate(clauses) if index not in denials)
    return SOUND if denials and not re.search(_WRONG, others) else UNDECIDED
