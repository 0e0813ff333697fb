"""The units that a column may come in, and how headers and cells spell them."""

import re
from collections.abc import Mapping

from lossrate_desktop.fields.vocabulary import Quantity

PERCENT = "%"
FRACTION = "0-1"
DAY_FIRST = "D/M/Y"
MONTH_FIRST = "M/D/Y"
DATE_ORDERS = (DAY_FIRST, MONTH_FIRST)

# What one of each unit is worth in the unit that fields are kept in, which comes first.
FACTORS: Mapping[Quantity, Mapping[str, float]] = {
    Quantity.ENERGY: {"kWh": 1, "万kWh": 1e4, "MWh": 1e3, "GWh": 1e6, "MU": 1e6, "亿kWh": 1e8, "Wh": 1e-3},
    Quantity.PERCENT: {PERCENT: 1, FRACTION: 100, "‰": 0.1},
    Quantity.LENGTH: {"km": 1, "m": 1e-3, "mi": 1.609344},
    Quantity.CAPACITY: {"kVA": 1, "MVA": 1e3, "万kVA": 1e4, "VA": 1e-3},
}

# Reactive energy and active power scale like energy and capacity, so they share their units.
_SPELLINGS = {
    "kWh": "kwh 千瓦时 千瓦小时 度 kilowatthours units kvarh 千乏时",
    "万kWh": "万kwh wkwh 万千瓦时 万千瓦小时 万度 104kwh 10000kwh 万kvarh",
    "MWh": "mwh 兆瓦时 千kwh 千千瓦时 千度 megawatthours 103kwh 1000kwh 000kwh mvarh",
    "GWh": "gwh 吉瓦时 百万kwh 百万千瓦时 gigawatthours millionkwh mkwh 106kwh",
    "MU": "mu mus millionunits",
    "亿kWh": "亿kwh 亿千瓦时 亿度 108kwh",
    "Wh": "wh 瓦时",
    PERCENT: "% pct percent percentage 百分比 百分数",
    FRACTION: "fraction pu 小数 标幺值",
    "‰": "‰",
    "km": "km kms 千米 公里 ckm cktkm kilometres kilometers",
    "m": "m 米 metres meters",
    "mi": "mi miles",
    "kVA": "kva 千伏安 kw 千瓦 kilowatts",
    "MVA": "mva 兆伏安 mw 兆瓦 megawatts",
    "万kVA": "万kva 万千伏安 万kw 万千瓦",
    "VA": "va 伏安 w 瓦",
    "years": "年 y yr yrs years",
    "count": "户 个 台 条 nos",
    "°C": "°c oc degc c 摄氏度",
    "A": "a 安 安培",
}
_UNITS = {spelling: unit for unit, spellings in _SPELLINGS.items() for spelling in spellings.split()}


def unit_spelled(text: str) -> str:
    """The unit that NFKC-normalised text such as `kW·h` or `单位:万千瓦时` spells, or ""."""
    return _UNITS.get(re.sub(r"^(单位|units?\s*:|in\s|[x×])|[\s·•⋅.*:^'_-]", "", text.strip().lower()), "")


def convert_factor(quantity: Quantity, unit: str, key: str) -> float:
    """What to multiply a column in `unit` by, to have it in the unit of the field's key."""
    factors = FACTORS[quantity]
    return factors[unit] / (factors["m"] if key.endswith("_m") else 1)
