"""What a header says: the field that it names, its unit and its period."""

import re
import tomllib
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any

from lossrate_desktop.fields.units import FACTORS, unit_spelled
from lossrate_desktop.fields.vocabulary import FIELDS, INGREDIENTS, Quantity
from lossrate_desktop.importing.values.dates import split_date
from lossrate_desktop.importing.values.text import normalised
from lossrate_desktop.support.locations import resource_path

# Stands between the levels of a header of several rows.
LEVEL = " / "
ENERGIES = ("supplied_kwh", "sold_kwh", "lost_kwh")
MEASURES = (*ENERGIES, "generation_kwh", "reverse_kwh", "recorded_pct")
READINGS = ("opening_reading", "closing_reading")

# What is left of a reading's header where it is no name of an energy.
_METERS = dict.fromkeys(("", "正向", "总表", "考核表", "关口", "关口表", "import"), "supplied_kwh") | dict.fromkeys(
    ("反向", "export"), "reverse_kwh"
)
_VOLTAGE = re.compile(r"^\d+(?:kv|v|千伏)|\d+(?:kv|v|千伏)$")
_BRACKET = re.compile(r"[(\[【<]([^)\]】>]*)[)\]】>]")
_ENERGY_WORDS = re.compile(r"wh\b|瓦时|units")
_MEASURED_IN = re.compile(r"元|\$|rs\b|usd|dollars|var|^k?v$")
_LONGEST_HEADER = 200
# A name found by dropping a word, or a whole level, ranks after every exact name.
_WORD_DROPPED = 1_000
_LEVEL_DROPPED = 1_000_000


@dataclass(frozen=True)
class Meaning:
    # A key of FIELDS, an ingredient of resources/synonyms.toml, or "".
    key: str = ""
    # Of the columns that name one field, the lowest rank wins.
    rank: int = 0
    unit: str = ""
    # What the header gives as its unit, where that is not one that we know.
    strange_unit: str = ""
    # For an opening or closing reading, the energy that its meter counts.
    meter: str = ""


@cache
def _synonyms() -> dict[str, Any]:
    return tomllib.loads(resource_path("synonyms.toml").read_text(encoding="utf-8"))


def _squeezed(text: str) -> str:
    return re.sub(r"[\W_]", "", text)


@cache
def _names() -> dict[str, Meaning]:
    lists = _synonyms()["fields"] | _synonyms()["ingredients"]
    return {
        _squeezed(name): Meaning(key, rank)
        for key, names in lists.items()
        for rank, name in enumerate(names.split(","), 1)
    }


@cache
def _neutral_words() -> list[str]:
    return [_squeezed(word) for word in _synonyms()["neutral"].split(",")]


def says(header: str, pattern: str) -> bool:
    """Whether the header has one of the patterns of resources/synonyms.toml."""
    words = re.sub(r"[\s_.:-]+", " ", normalised(re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-zD])", " ", header))).strip()
    return any(re.search(_synonyms()["patterns"][pattern], text) for text in (words, _BRACKET.sub("", words).strip()))


@lru_cache(maxsize=2**14)
def meaning(header: str) -> Meaning:
    if len(header) > _LONGEST_HEADER:
        return Meaning()
    text = split_date(re.sub(r" \(\d+\)$", "", header))[1]
    names, unit, strange_unit = _parts(text)
    if header in FIELDS or header in INGREDIENTS:
        return Meaning(header, unit=unit)
    found = _reading_of_meter(text) or _best_name(names)
    if found.key in ("recorded_pct", "theoretical_pct") and unit in FACTORS[Quantity.ENERGY]:
        # 线损(kWh) is an energy, but 线损率 under a group label in kWh is still a rate.
        if not says(header, "rate"):
            found = replace(found, key="lost_kwh" if found.key == "recorded_pct" else "")
    elif found.key in ENERGIES and unit in FACTORS[Quantity.PERCENT] and LEVEL not in header:
        found = replace(found, key="recorded_pct" if found.key == "lost_kwh" else "")
    if found.key in (*MEASURES, "theoretical_pct") and says(header, "other_period"):
        found = Meaning()
    return replace(found, unit=unit, strange_unit=strange_unit)


def _reading_of_meter(text: str) -> Meaning | None:
    for key in READINGS:
        rest, count = re.subn(_synonyms()["patterns"][key], " ", text.replace("_", " "))
        if count:
            names = _parts(re.sub(r"示[数值]|读数|表[码底]|reading|meter", " ", rest))[0]
            meter = _best_name(names).key or _METERS.get("".join(names), "")
            if meter in MEASURES and meter.endswith("_kwh"):
                return Meaning(key, meter=meter)
    return None


@lru_cache(maxsize=2**14)
def loose_meaning(header: str) -> str:
    """The measure whose name stands in the header among words that are not known, as in 东区低压侧供电量."""
    if len(header) > _LONGEST_HEADER or says(header, "other_measure"):
        return ""
    if says(header, "other_period") and not says(header, "cumulative"):
        return ""
    text = _squeezed(normalised(header))
    held = [name for name, found in _names().items() if found.key in MEASURES and name in text and _is_telling(name)]
    if not held:
        return ""
    key = _names()[max(held, key=len)].key
    is_rate = says(header, "rate")
    return key if is_rate == (key == "recorded_pct") else "lost_kwh" if key == "recorded_pct" else ""


def _is_telling(name: str) -> bool:
    """Short names, such as 供电 and se, turn up inside other words."""
    return len(name) >= (4 if name.isascii() else 3)


def _parts(text: str) -> tuple[list[str], str, str]:
    """The header's names, with the column's own last, and the unit that stands nearest to it."""
    names: list[str] = []
    unit = strange_unit = ""
    for level in text.split(LEVEL):
        for aside in _BRACKET.findall(level):
            if unit_spelled(aside):
                unit = unit_spelled(aside)
            elif _ENERGY_WORDS.search(aside):
                strange_unit = aside
            elif _MEASURED_IN.search(aside):
                level += _squeezed(aside)
            else:
                names.append(_squeezed(aside))
        name, own_unit = _without_unit(_BRACKET.sub(" ", level).strip())
        names.append(_squeezed(name))
        unit = own_unit or unit
    return [name for name in names if name], unit, strange_unit


def _without_unit(text: str) -> tuple[str, str]:
    """Split off a unit that has no brackets, as in supplied_mwh, 供电量/万kWh, 线损率% or % loss."""
    if _squeezed(text) in _names() and "%" not in text:
        return text, ""
    if text.startswith("%"):
        return text[1:], "%"
    for start in range(len(text)):
        name, tail = text[:start], text[start:]
        stands_apart = not name or not name[-1].isalnum() or tail == "%" or _squeezed(name) in _names()
        if (stands_apart or name[-1].isascii() != tail[0].isascii()) and (unit := unit_spelled(tail)):
            return name, unit
    return text, ""


def _best_name(names: list[str]) -> Meaning:
    if not names:
        return Meaning()
    *groups, own = names
    for text in [both for group in reversed(groups) for both in (group + own, own + group)]:
        if found := _look_up(text):
            return found
    found = _look_up(own)
    if found and groups and found.key in ("supplied_kwh", "reverse_kwh"):
        # 正向有功 is supplied energy unless it stands under 售电量 or 上网电量.
        group = _look_up(groups[-1])
        if group and group.key in ("sold_kwh", "generation_kwh"):
            found = group if says(own, "head_meter") else None
    return replace(found, rank=found.rank + _LEVEL_DROPPED * bool(groups)) if found else Meaning()


def _look_up(name: str, words_left: int = 3) -> Meaning | None:
    if name in _names():
        return _names()[name]
    found = [
        replace(match, rank=match.rank + _WORD_DROPPED * order)
        for order, word in enumerate([*_neutral_words(), *_VOLTAGE.findall(name)] if words_left else (), 1)
        for rest in (name.removeprefix(word), name.removesuffix(word))
        if 1 < len(rest) < len(name) and (match := _look_up(rest, words_left - 1))
    ]
    # What is left of 线路数 or "total feeder" is not the asset's name, nor is 月数 a period.
    found = [
        match for match in found if match.key not in ("name", "id", "period") or name[0].isdigit() or "名称" in name
    ]
    return min(found, key=lambda match: match.rank, default=None)


def find_headers(headers: list[str], key: str) -> list[str]:
    """The headers that name a field or an ingredient, best first."""
    return sorted((header for header in headers if meaning(header).key == key), key=lambda header: meaning(header).rank)


def unique_headers(headers: list[str]) -> list[str]:
    taken: dict[str, None] = {}
    for header in headers:
        name, count = header, 1
        while name in taken:
            count += 1
            name = f"{header} ({count})"
        taken[name] = None
    return list(taken)
