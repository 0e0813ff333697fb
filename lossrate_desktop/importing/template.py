"""A blank workbook whose headers the importer knows, for users who have no export to start from."""

import io
from pathlib import Path

import xlsxwriter

from lossrate_desktop.fields.vocabulary import FIELDS, AssetKind, Quantity, label_of
from lossrate_desktop.support.files import atomic_output
from lossrate_desktop.support.language import tr

_NEEDED = ("period", "supplied_kwh", "sold_kwh")
_COMMON = ("name", "office", *_NEEDED, "recorded_pct", "theoretical_pct", "capacity_kva", "transformer_commissioned")
_COLUMNS = {
    AssetKind.FEEDER: (*_COMMON, "length_km", "line_commissioned"),
    AssetKind.DISTRICT: (
        *(*_COMMON, "customers", "radius_m", "network_type", "area_type", "pv_share_pct", "single_phase_share_pct"),
        *("power_factor", "peak_load_rate_pct", "shape_factor", "imbalance_pct"),
    ),
}
# As text, an id keeps its zeros and 2024-06 stays a month.
_NUMBER_FORMATS = {Quantity.TEXT: "@", Quantity.PERIOD: "@", Quantity.DATE: "yyyy-mm-dd"}


def write_template(path: Path, kind: AssetKind) -> None:
    headers = {"id": tr("Feeder id") if kind is AssetKind.FEEDER else tr("District id")}
    headers |= {key: label_of(key) for key in _COLUMNS[kind]}
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        sheet = book.add_worksheet(tr("Line losses"))
        for column, (key, header) in enumerate(headers.items()):
            cells = book.add_format({"num_format": _NUMBER_FORMATS.get(FIELDS[key].quantity, "General")})
            sheet.set_column(column, column, 18, cells)
            colour = "#FFE699" if key in ("id", *_NEEDED) else "#DDEBF7"
            sheet.write_string(
                0, column, header, book.add_format({"bold": True, "text_wrap": True, "bg_color": colour})
            )
        sheet.set_row(0, 32)
        sheet.freeze_panes(1, 1)
        guide = book.add_worksheet(tr("How to fill it in"))
        guide.set_column(0, 0, 110)
        guide.write_column(0, 0, _instructions())
    with atomic_output(path) as scratch:
        scratch.write_bytes(content.getvalue())


def _instructions() -> list[str]:
    return [
        tr("Write one row for each feeder or district and each period, such as 2024-06 or 2024-06-30."),
        tr("Fill in the yellow columns. Each of the others makes the estimates better, and may be left blank."),
        tr("Write 3.5 for 3.5%. A blank rate is worked out from the energies."),
        tr("You may add columns of your own."),
    ]
