"""Each row's period, from its own cells or from what surrounds the table."""

from datetime import date

import numpy as np
import pandas as pd

from lossrate_desktop.fields.choices import ColumnMatch
from lossrate_desktop.fields.dataset import Note, notes_on_rows
from lossrate_desktop.importing.tables.months import completed, completed_across_years, month_run
from lossrate_desktop.importing.tables.table import Table
from lossrate_desktop.importing.values.dates import QUARTERS_FROM, When, first_months
from lossrate_desktop.importing.values.headers import says
from lossrate_desktop.support.language import Text


def read_periods(table: Table, match: ColumnMatch | None, saved_on: date, notes: list[Note]) -> pd.Series:
    periods = np.zeros(len(table), int)
    if match:
        periods, unreadable = table.column(match.header).dates(match.unit)
        notes += notes_on_rows(table.origin, unreadable, Text("Read as blank: not a date."), match.header)
        if says(match.header, "quarter"):
            periods = np.where((periods >= 100) & (periods <= 400), periods + 100 * QUARTERS_FROM, periods)
    if (year := table.find("year")) and periods.any():
        periods = completed(periods, table.column(year).dates()[0] // 10_000 * 10_000)
    if (day := table.find("day")) and table.column(day).is_numeric:
        days = table.column(day).numbers.values
        periods = periods + np.where((periods % 100 == 0) & (periods > 0) & (days >= 1) & (days <= 31), days, 0).astype(
            int
        )
    context = table.origin.period.to_numpy()
    if not periods.any():
        text = Text("The period was taken from the headers, the title, or the name of the sheet or file.")
        notes += [
            Note(text, *place)
            for place in table.origin.loc[context > 0, ["file", "sheet"]].drop_duplicates().to_numpy()
        ]
    periods = completed_across_years(periods, context)
    if (yearless := (periods > 0) & (periods < 10_000)).any():
        latest = month_run(pd.unique(periods[yearless] // 100).tolist(), must_be_in_order=False)[-1]
        year_saved = saved_on.year - int(first_months(np.array(latest)) > saved_on.month)
        periods = completed_across_years(periods, np.where(yearless, When(year_saved, latest).number, 0))
        text = Text(
            "No year is given, so {year} was assumed. Put the year in the file's name to set it.", year=year_saved
        )
        notes.append(table.note(text))
    codes, distinct = pd.factorize(periods)
    whens = [When.of(number) if When.of(number).is_valid() else When() for number in distinct.tolist()]
    if _are_months([when for when in whens if when.day], match.header if match else None):
        whens = [when._replace(day=0) for when in whens]
    return pd.Series(pd.array(list(map(str, whens)), dtype="str").take(codes))


def _are_months(days: list[When], header: str | None) -> bool:
    """Whether dates stand for their months, as when a spreadsheet turns 2024-06 into 1 June."""
    if len({day[:2] for day in days}) < len(days):
        return False
    if header and says(header, "month"):
        return True
    if len(days) > 1:
        return len({day.day for day in days}) == 1 or all(day.is_month_end() for day in days)
    return bool(days) and days[0].day == 1 and header is not None and not says(header, "day")
