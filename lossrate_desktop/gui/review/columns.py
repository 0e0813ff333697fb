"""Lines of cases, orders and targets as tables for the screen, which has less room than a sheet."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from lossrate_desktop.fields.terms import TERMS
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.reporting.columns import result_columns
from lossrate_desktop.reporting.table import Column, Mark, Table
from lossrate_desktop.support.language import tr


def screen_columns(lines: pd.DataFrame, keys: Iterable[str], kind: AssetKind) -> list[Column]:
    """Those of the keys that the lines have anything under. The key "asset" is the name, or else the id."""
    columns = []
    for key in keys:
        if key == "asset":
            names = lines["name"].where(lines["name"] != "", lines["id"])
            columns.append(Column(str(TERMS[kind].asset).capitalize(), names))
        elif key in lines:
            columns += result_columns(lines[[key]], kind)
    return columns


def with_offices_named(offices: pd.DataFrame) -> pd.DataFrame:
    return offices.assign(office=offices.office.replace("", tr("No office given")))


def under_total(total: pd.DataFrame, offices: pd.DataFrame, keys: Iterable[str], kind: AssetKind) -> Table:
    """The line for all offices, and then each one's, where the table has any."""
    parts = [with_offices_named(offices)] if (offices.office != "").any() else []
    lines = pd.concat([total.assign(office=tr("All offices")), *parts], ignore_index=True)
    return Table(screen_columns(lines, keys, kind), np.where(lines.index == 0, Mark.BOLD, Mark.NONE))
