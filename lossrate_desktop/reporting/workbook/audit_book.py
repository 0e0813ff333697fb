"""The sheets of the company's workbook and of a station's, in order. Each kind of asset has sheets of its own."""

from collections.abc import Sequence

from lossrate_desktop.reporting.results import rows_table
from lossrate_desktop.reporting.scope import Scope
from lossrate_desktop.reporting.workbook.book import WRITING, Book
from lossrate_desktop.reporting.workbook.case_sheets import add_case_lists, add_suspects
from lossrate_desktop.reporting.workbook.data_report import data_report
from lossrate_desktop.reporting.workbook.evidence_sheet import EvidenceSheet
from lossrate_desktop.reporting.workbook.model_sheets import add_model
from lossrate_desktop.reporting.workbook.order_sheets import add_order_form, add_order_record, add_stations
from lossrate_desktop.reporting.workbook.page import Page
from lossrate_desktop.reporting.workbook.rollup_sheets import add_offices, add_periods
from lossrate_desktop.reporting.workbook.summary_sheet import COLUMN_PIXELS, write_summary
from lossrate_desktop.reporting.workbook.target_sheets import add_targets, add_targets_met
from lossrate_desktop.support.language import tr
from lossrate_desktop.support.progress import Progress, span


def audit_book(scopes: Sequence[Scope], progress: Progress) -> Book:
    book, is_station = Book(), scopes[0].office is not None
    if is_station:
        for scope in scopes:
            add_order_form(book, scope)
    summaries = [Page(book, scope.sheet_name(tr("Summary")), COLUMN_PIXELS) for scope in scopes]
    for index, (scope, summary) in enumerate(zip(scopes, summaries, strict=True)):
        _add_kind(book, scope, summary, span(progress, index / len(scopes), (index + 1) / len(scopes)))
    # These speak of every station's assets.
    if not is_station:
        for scope in scopes:
            add_model(book, scope)
        book.add_table(tr("Data report"), data_report([scope.audit for scope in scopes]))
    return book


def _add_kind(book: Book, scope: Scope, summary: Page, progress: Progress) -> None:
    progress(0, WRITING)
    add_case_lists(book, scope)
    add_suspects(book, scope)
    evidence = EvidenceSheet(book, scope)
    add_order_record(book, scope)
    # A station's orders are counted together, whatever their kind.
    if scope.audit is scope.contents.audits[0]:
        add_stations(book, scope.contents)
    progress(0.2, WRITING)
    add_targets_met(book, scope)
    add_targets(book, scope)
    progress(0.4, WRITING)
    office_chart = add_offices(book, scope)
    period_chart = add_periods(book, scope)
    progress(0.6, WRITING)
    book.add_table(scope.sheet_name(tr("All rows")), rows_table(scope.audit))
    evidence.write()
    progress(0.8, WRITING)
    write_summary(summary, scope, period_chart or office_chart)
