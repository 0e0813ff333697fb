"""Numbers as people write them."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from lossrate_desktop.fields.units import unit_spelled
from lossrate_desktop.importing.values.patterns import has_match, is_match
from lossrate_desktop.importing.values.text import is_placeholder, unguarded

PLAIN_NUMBER = r"-?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_WRITTEN_NUMBER = (
    r"^(?P<before>[-+(]?)(?P<digits>[.,]?\d[\d.,]*)(?P<exponent>(?:[eE][-+]?\d+)?)"
    r"(?P<unit>[^\d()-]*)(?P<after>[-)]?%?)$"
)
_GROUPED = r"\d{1,3}(?:G\d{2,3})*G\d{3}"
# With G for the thousands mark and D for the decimal mark. 1D234 could be either way round, and so could 1G234.
_VALID = rf"(?:{_GROUPED}|\d*)(?:D\d*)?"
MAGNITUDES = {"千": 1e3, "万": 1e4, "百万": 1e6, "亿": 1e8}
# Beyond this a number is a meter's or a database's mark for "no reading", and would overflow later arithmetic.
_LARGEST = 1e20
_SIGNIFICANT_DIGITS = 15
_SAMPLE_ROWS = 200


@dataclass(frozen=True)
class Numbers:
    values: np.ndarray
    # True where a cell holds neither a number nor a placeholder.
    unreadable: np.ndarray
    # The cells that have a unit beside the number, such as 3.2% or 12 km, by that unit.
    units: dict[str, np.ndarray]
    # The magnitude that each cell states, as 1.2万 does, or 1. The values hold it already.
    magnitudes: np.ndarray | float = 1


def plain_floats(cells: pd.Series) -> np.ndarray:
    return pa.array(cells).cast(pa.float64()).to_numpy(zero_copy_only=False)


def scaled(values: np.ndarray, factor: float | np.ndarray) -> np.ndarray:
    """The product without the noise of binary arithmetic: 0.0208 x 100 is 2.08, not 2.0799999999999996."""
    if np.all(factor == 1):
        return values
    with np.errstate(all="ignore"):
        product = values * factor
        decimals = _SIGNIFICANT_DIGITS - 1 - np.floor(np.log10(np.abs(product)))
        shift = 10.0 ** np.clip(decimals, 0, 22)
        return np.where((factor != 1) & (decimals > 0), np.round(product * shift) / shift, product)


def float_text(values: np.ndarray, times: float = 1) -> pd.Series:
    return pd.Series(pa.array(scaled(values, times), from_pandas=True).cast(pa.large_string()), dtype="str")


def uses_decimal_comma(cells: pd.DataFrame) -> bool:
    """Whether the table's first rows show it. This settles the columns whose own numbers read either way."""
    sample = pd.concat([column.iloc[:_SAMPLE_ROWS] for _, column in cells.items()], ignore_index=True)
    if not has_match(sample, r",|^\d{1,3}(\.\d{3}){2,}$").any():
        return False
    return _comma_votes(_pieces(sample.dropna())["digits"]) > 0


def read_numbers(cells: pd.Series, decimal_comma: bool = False) -> Numbers:
    # Arrow is slow to refuse text, so the whole column is tried only if its first rows pass.
    if not decimal_comma and is_match(cells.iloc[:_SAMPLE_ROWS].dropna(), PLAIN_NUMBER).all():
        try:
            return _bounded(plain_floats(cells), False, {})
        except pa.ArrowInvalid:
            pass
    codes, distinct = pd.factorize(cells, use_na_sentinel=False)
    read = _read_distinct(pd.Series(distinct), decimal_comma)
    units = {unit: at[codes] for unit, at in read.units.items()}
    magnitudes = read.magnitudes[codes] if isinstance(read.magnitudes, np.ndarray) else 1
    return Numbers(read.values[codes], read.unreadable[codes], units, magnitudes)


def _read_distinct(cells: pd.Series, decimal_comma: bool) -> Numbers:
    in_doubt = decimal_comma or cells.str.contains(",", regex=False).any()
    plain = is_match(cells, r"-?\d+" if in_doubt else PLAIN_NUMBER).to_numpy(dtype=bool)
    values = np.array(plain_floats(cells.where(plain)))
    written = ~plain & cells.notna().to_numpy() & ~is_placeholder(cells.mask(plain))
    if not written.any():
        return _bounded(values, False, {})
    pieces = _pieces(cells[written])
    votes = _comma_votes(pieces["digits"])
    digits = _with_decimal_point(pieces["digits"], votes > 0 if votes else decimal_comma)
    closed = pieces["after"].str.startswith(")")
    negative = (pieces["before"] == "-") | pieces["after"].str.startswith("-") | closed
    number = plain_floats((digits + pieces["exponent"]).where(closed == (pieces["before"] == "(")))
    number = np.where(negative, -number, number)
    spellings = pieces["unit"].mask(pieces["after"].str.endswith("%"), "%").where(~np.isnan(number), "")
    known = {spelling: unit_spelled(spelling) for spelling in spellings.unique()}
    factors = {spelling: 1.0 for spelling, unit in known.items() if unit or not spelling} | MAGNITUDES
    magnitudes = np.ones(len(cells))
    magnitudes[written] = spellings.map(factors).to_numpy(dtype=float)
    values[written] = scaled(number, magnitudes[written])
    units = np.full(len(cells), "", dtype=object)
    units[written] = spellings.map(known).to_numpy()
    read = _bounded(values, written & np.isnan(values), {unit: units == unit for unit in known.values() if unit})
    return replace(read, magnitudes=magnitudes)


def _bounded(values: np.ndarray, unreadable: np.ndarray | bool, units: dict[str, np.ndarray]) -> Numbers:
    too_large = np.abs(values) > _LARGEST
    return Numbers(np.where(too_large, np.nan, values) if too_large.any() else values, too_large | unreadable, units)


def _pieces(cells: pd.Series) -> dict[str, pd.Series]:
    """Each cell's sign, digits, exponent and unit. `digits` is empty where the cell is no number."""
    text = pc.utf8_normalize(pa.array(unguarded(cells)), "NFKC")
    text = pc.replace_substring_regex(pc.replace_substring_regex(text, "[−–—]", "-"), "[ '’]", "")
    found = pc.extract_regex(pc.replace_substring(text, "。", "."), _WRITTEN_NUMBER)
    return {part.name: pd.Series(pc.struct_field(found, part.name).fill_null(""), dtype="str") for part in found.type}


def _reads_as(digits: pd.Series, thousands: str, decimal: str) -> pd.Series:
    pattern = _VALID.replace("G", f"[{thousands}]").replace("D", f"[{decimal}]")
    return is_match(digits, pattern) & (digits != "") & ~digits.str.startswith("0" + thousands)


def _comma_votes(digits: pd.Series) -> int:
    """How many more cells can only have a decimal comma than can only have a decimal point."""
    return int(_reads_as(digits, ".", ",").sum()) - int(_reads_as(digits, ",", ".").sum())


def _with_decimal_point(digits: pd.Series, decimal_comma: bool) -> pd.Series:
    by_point, by_comma = _reads_as(digits, ",", "."), _reads_as(digits, ".", ",")
    as_point = digits.str.replace(",", "", regex=False).where(by_point)
    as_comma = digits.str.replace(".", "", regex=False).str.replace(",", ".", regex=False)
    return as_point.mask(by_comma & (decimal_comma | ~by_point), as_comma)
