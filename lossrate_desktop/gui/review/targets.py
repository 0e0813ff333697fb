"""Next month's targets, and who met those that were issued."""

from functools import partial

import numpy as np
import pandas as pd
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from lossrate_desktop.audit.targets import overall_target, targets_by_office
from lossrate_desktop.fields.terms import TERMS
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.gui.review.columns import screen_columns, under_total
from lossrate_desktop.gui.review.parts import NumberBox, Search, narrow_choice, same_or_first
from lossrate_desktop.gui.review.tab import Routes, Tab, beside, dotted
from lossrate_desktop.gui.state import saving, targets
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.preferences import LEVEL_LIMITS_PCT
from lossrate_desktop.gui.widgets.basics import STRETCH, LazyTabs, button, column, frame, label, row
from lossrate_desktop.gui.widgets.table import TableView
from lossrate_desktop.reporting.columns import OUTCOME_LABELS
from lossrate_desktop.reporting.table import Mark, Table
from lossrate_desktop.support.language import tr

# They are limits, where a row's figures of these names are a reasonable range.
_LIMITS = {"low_pct": "lower_limit_pct", "high_pct": "upper_limit_pct"}
_KEYS = ("asset", "office", "target_pct", *_LIMITS.values(), "expected_kwh", "reason")
_OFFICE_KEYS = ("office", "assets", "target_pct", "expected_kwh")
_ISSUED_KEYS = ("asset", "office", "outcome", "recorded_pct", "target_pct", *_LIMITS.values(), "reason")
_OUTCOME_MARKS = {"above": Mark.HIGH, "below": Mark.LOW, "missing": Mark.MISSING}
_OFFICES_PIXELS = 400


class Targets(Tab):
    def __init__(self, state: AppState, routes: Routes) -> None:
        super().__init__(state, routes)
        self._lines: pd.DataFrame | None = None
        self._asset = ""
        self._heading, self._search = label(kind="heading", wrap=False), Search(self._filter)
        self._tolerance = NumberBox(tr("Tolerance"), *LEVEL_LIMITS_PCT, 1)
        self._tolerance.valueChanged.connect(partial(targets.set_tolerance, state))
        self._table, self._offices = TableView(tr("Targets")), TableView(tr("Targets by office"))
        self._table.picked.connect(self._select)
        self._table.opened.connect(lambda _: targets.override(state, self._line))
        self._override = button(tr("Set by hand…"), lambda: targets.override(state, self._line))
        self._restore = button(tr("Restore"), lambda: targets.clear_override(state, self._line))
        meaning = label(
            tr("of sound {assets} will lie within their limits", assets=TERMS[self.session.kind].assets),
            "muted",
            wrap=False,
        )
        top = row(self._heading, STRETCH, label(tr("Tolerance"), wrap=False), self._tolerance, meaning)
        by_asset = frame(column(row((self._search, 1), self._override, self._restore), (self._table, 1), spacing=6))
        save = button(tr("Save the targets…"), partial(saving.save_targets, state))
        issue = button(tr("Issue the targets"), partial(targets.issue, state))
        by_office = frame(column(row(STRETCH, save, issue), (self._offices, 1), spacing=6))
        about = tr("A target rests on the sound level and the expected load. No running fault is built into it.")
        panes = beside(by_asset, by_office, _OFFICES_PIXELS)
        self.setLayout(column(self._with_issued(frame(column(top, (panes, 1), label(about, "muted"), spacing=6)))))
        self._select(None)

    def _with_issued(self, coming: QWidget) -> QWidget:
        view, kind = self.session.view, self.session.kind
        if not view or (issued := view.targets[view.targets.kind == kind]).empty:
            return coming
        met = tr("Who met those of {period}", period=issued.period.max())
        tabs = LazyTabs({tr("Next targets"): lambda: coming, met: partial(_Issued, issued, kind)})
        tabs.setDocumentMode(True)
        return tabs

    def subjects(self) -> tuple:
        return (self.session.targets,)

    def catch_up(self) -> None:
        super().catch_up()
        targets.work_out(self.state)

    def draw(self) -> None:
        """While new targets are worked out, the old ones stay."""
        lines, kind = self.session.targets, self.session.kind
        with QSignalBlocker(self._tolerance):
            self._tolerance.setValue(self.session.target_rules.level_pct)
        if lines is None:
            self._heading.setText(tr("Working out the targets"))
            return
        self._lines, period = lines, lines.period.max()
        self._heading.setText(tr("Targets for {period}", period=period) if period else tr("Next targets"))
        self._table.select(None)
        self._table.show_table(
            Table(
                screen_columns(lines.rename(columns=_LIMITS), _KEYS, kind),
                np.where(lines.reason != "", Mark.BOLD, Mark.NONE),
            )
        )
        self._offices.show_table(under_total(overall_target(lines), targets_by_office(lines), _OFFICE_KEYS, kind))
        self._filter()

    def _filter(self) -> None:
        if self._lines is not None:
            self._table.rows.keep(self._search.finds(self._lines))
            self._select(same_or_first(self._table, self._lines.id == self._asset))

    def _select(self, position: int | None) -> None:
        self._table.select(position)
        if position is not None and self._lines is not None:
            self._line = self._lines.iloc[position]
            self._asset = self._line.id
        self._override.setEnabled(position is not None)
        self._restore.setEnabled(position is not None and self._line.reason != "")


class _Issued(QWidget):
    def __init__(self, lines: pd.DataFrame, kind: AssetKind) -> None:
        super().__init__()
        # Those furthest above their limits come first.
        lines = self._lines = lines.iloc[np.argsort((lines.high_pct - lines.recorded_pct).to_numpy(), kind="stable")]
        marks = lines.outcome.map(_OUTCOME_MARKS).fillna(Mark.NONE).to_numpy(int)
        self._table = TableView(
            tr("Issued targets"), Table(screen_columns(lines.rename(columns=_LIMITS), _ISSUED_KEYS, kind), marks)
        )
        self._search = Search(self._filter)
        self._outcome = narrow_choice(tr("Outcome"), {None: tr("All outcomes"), **OUTCOME_LABELS}, self._filter)
        counts = dotted(*(f"{text} {(lines.outcome == key).sum():,}" for key, text in OUTCOME_LABELS.items()))
        met_pct = 100.0 * (lines.outcome == "met").where(lines.outcome != "missing").astype(float)
        by_office = met_pct.groupby(lines.office).agg(assets="size", met_pct="mean").sort_values("met_pct")
        total = pd.DataFrame({"assets": [len(lines)], "met_pct": met_pct.mean()})
        offices = under_total(total, by_office.reset_index(), ("office", "assets", "met_pct"), kind)
        by_asset = frame(column(row((self._search, 2), (self._outcome, 1)), (self._table, 1), spacing=6))
        panes = beside(by_asset, TableView(tr("Targets met by office"), offices), _OFFICES_PIXELS)
        self.setLayout(column(label(counts, "heading"), (panes, 1), spacing=6))

    def _filter(self, *_: object) -> None:
        kept = self._search.finds(self._lines)
        if self._outcome.value:
            kept &= (self._lines.outcome == self._outcome.value).to_numpy()
        self._table.rows.keep(kept)
