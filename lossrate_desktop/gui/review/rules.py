"""The settings that change verdicts and values at once, without training."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from lossrate_desktop.fields.settings import PASS_BANDS_PCT, AuditRules
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.gui.review.parts import NumberBox
from lossrate_desktop.gui.state import judging
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.preferences import LEVEL_LIMITS_PCT
from lossrate_desktop.gui.widgets.basics import STRETCH, button, label, row
from lossrate_desktop.support.language import tr

_HIGHEST_PRICE = 99_999
_GAP_PIXELS = 14


class Rules(QWidget):
    def __init__(self, state: AppState, kind: AssetKind) -> None:
        super().__init__()
        self._state, self._kind = state, kind
        self._level = NumberBox(tr("Range level"), *LEVEL_LIMITS_PCT, 0.1)
        self._level.setToolTip(tr("The share of sound rows that the range holds. A lower level flags more rows."))
        self._lower = NumberBox(tr("Pass band"), -100, 100, 0.5)
        self._upper = NumberBox(tr("Top of the pass band"), -100, 100, 0.5)
        for box in (self._lower, self._upper):
            box.setToolTip(tr("Your utility's fixed band. A row's own limits come first."))
        self._small_negative = NumberBox(tr("Small negative from"), -100, 0, 0.5)
        self._price = NumberBox(tr("Price per kWh"), 0, _HIGHEST_PRICE, 0.01, suffix="")
        layout = row(spacing=5)
        for first, *rest in (
            (self._level,),
            (self._lower, label("–", wrap=False), self._upper),
            (self._small_negative,),
            (self._price,),
        ):
            layout.addLayout(row(label(first.accessibleName(), wrap=False), first, *rest, spacing=5))
            layout.addSpacing(_GAP_PIXELS)
        layout.addLayout(row(button(tr("Reset"), self._reset, "link"), STRETCH), 1)
        self.setLayout(layout)
        self._boxes = (self._level, self._lower, self._upper, self._small_negative, self._price)
        self._show()
        for box in self._boxes:
            box.valueChanged.connect(self._apply)

    def _show(self) -> None:
        rules = self._state.rules_for(self._kind)
        band_pct = rules.pass_band_pct or PASS_BANDS_PCT[self._kind]
        values = (rules.level_pct, *band_pct, rules.small_negative_pct, rules.price_per_kwh)
        for box, value in zip(self._boxes, values, strict=True):
            with QSignalBlocker(box):
                box.setValue(value)

    def _apply(self) -> None:
        level, lower, upper, small_negative, price = (box.value() for box in self._boxes)
        if lower > upper:
            # The limit that was just moved pushes the other along.
            lower = upper = lower if self.sender() is self._lower else upper
        self._set(level_pct=level, pass_band_pct=(lower, upper), small_negative_pct=small_negative, price_per_kwh=price)

    def _reset(self) -> None:
        """The price is a fact, not a rule, so it stays."""
        self._set(level_pct=AuditRules.level_pct, pass_band_pct=None, small_negative_pct=AuditRules.small_negative_pct)

    def _set(self, **changes: object) -> None:
        judging.set_rules(self._state, **changes)
        self._show()
