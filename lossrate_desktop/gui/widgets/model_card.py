"""What a model says about itself."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QLabel, QWidget

from lossrate_desktop.fields.settings import METHOD_LABELS
from lossrate_desktop.fields.vocabulary import FIELDS, AssetKind, label_of
from lossrate_desktop.gui.widgets.basics import button, column, label, row
from lossrate_desktop.model.card import FINAL, KEPT_OUT_REASONS, Card, model_label
from lossrate_desktop.support.language import tr

_FILES_NAMED = 6


def method_label(method: str) -> str:
    """The name of a method, or of a baseline that it is compared with."""
    return str(METHOD_LABELS[method]) if method in METHOD_LABELS else model_label(method)


def size_text(kind: AssetKind, assets: int, rows: int) -> str:
    if kind == AssetKind.DISTRICT:
        return tr("Transformer districts: {assets:,}; rows: {rows:,}", assets=assets, rows=rows)
    return tr("Feeders: {assets:,}; rows: {rows:,}", assets=assets, rows=rows)


class ModelCard(QWidget):
    def __init__(self, card: Card, use_anyway: Callable[[str], None] | None = None) -> None:
        """`use_anyway` overrules the keeping out of a column."""
        super().__init__()
        form = QFormLayout(self)
        form.setHorizontalSpacing(18)
        form.setVerticalSpacing(6)
        if card.kept_out:
            lines = column(spacing=2)
            for name, why in card.kept_out.items():
                line = row(
                    label(tr("{column}: {reason}", column=label_of(name), reason=KEPT_OUT_REASONS[why]), wrap=False)
                )
                # A known field, such as the office, would lose its meaning as a plain feature.
                if use_anyway and name not in FIELDS:
                    line.addWidget(button(tr("Use it anyway"), partial(use_anyway, name), "link"))
                line.addStretch()
                lines.addLayout(line)
            form.addRow(label(tr("Columns kept out"), "muted", wrap=False), lines)
        for heading, text in _lines(card).items():
            if text:
                form.addRow(label(heading, "muted", wrap=False), _value(text))


def _value(text: str) -> QLabel:
    value = label(text)
    value.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return value


def _lines(card: Card) -> dict[str, str]:
    size = size_text(card.kind, card.assets, card.rows)
    when = card.trained_at.astimezone()
    return {
        tr("Method"): method_label(card.method),
        tr("Trained"): tr("{when:%Y-%m-%d %H:%M}, by version {version}", when=when, version=card.app_version),
        tr("Files"): ", ".join(card.files[:_FILES_NAMED]) + ("…" if card.files[_FILES_NAMED:] else ""),
        tr("Data"): tr("{size}; rows found sound: {trusted:,}", size=size, trusted=card.trusted_rows),
        tr("Period"): " – ".join(dict.fromkeys((card.first_period, card.last_period))),
        tr("Clusters"): str(len(card.clusters)),
        tr("Mixture of experts"): mixture_text(card),
        tr("Accuracy"): _accuracy(card),
        tr("Columns"): ", ".join(map(label_of, card.columns)),
        tr("Confidentiality"): tr("The model holds asset ids and their figures. Share it only as you would the data."),
    }


def mixture_text(card: Card) -> str:
    moved = [profile.mixture_moved for profile in card.clusters if profile.mixture_moved is not None]
    if not card.mixture_trained:
        return tr("Not trained, since the processor has no AVX. Every cluster uses a fixed blend of the base models.")
    if any(moved):
        return tr(
            "In use in {moved} of {count} clusters. Any other uses a fixed blend.", moved=sum(moved), count=len(moved)
        )
    return tr("Trained, but it did no better than a fixed blend of the base models, which is used.") if moved else ""


def _accuracy(card: Card) -> str:
    score = next((score for score in card.scores if (score.model, score.cluster) == (FINAL, None)), None)
    if score is None:
        return ""
    return tr(
        "The final estimate, with each asset's own history, cross-validated on sound rows: "
        "MAE {mae:.3f} and RMSE {rmse:.3f} points. "
        "That MAE is {share:.0%} of what one rate for all would give.",
        mae=score.mae_pct,
        rmse=score.rmse_pct,
        share=1 - card.skill,
    )
