"""Finds the sheets that crews fill in, and reads what they wrote."""

from collections.abc import Sequence

from lossrate_desktop.fields.dataset import Note
from lossrate_desktop.fields.orders import Returned
from lossrate_desktop.importing.formats.sheet import Sheet


def claim_returns(sheets: Sequence[Sheet], notes: list[Note]) -> tuple[list[Returned], list[Sheet]]:
    """The lines that crews filled in, and the sheets that are neither orders nor inspection lists."""
    return [], list(sheets)
