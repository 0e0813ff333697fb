"""What a model says about itself."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QWidget

from lossrate_desktop.fields.settings import METHOD_LABELS
from lossrate_desktop.fields.vocabulary import AssetKind, label_of
from lossrate_desktop.gui.widgets.basics import label
from lossrate_desktop.model.card import FINAL, Card, model_label
from lossrate_desktop.support.language import tr

_FILES_NAMED = 6


def method_label(method: str) -> str:
    """The name of a method, or of a baseline that it is compared with."""
    return str(METHOD_LABELS[method]) if method in METHOD_LABELS else model_label(method)


class ModelCard(QWidget):
    def __init__(self, card: Card) -> None:
        super().__init__()
        form = QFormLayout(self)
        form.setHorizontalSpacing(18)
        form.setVerticalSpacing(8)
        for heading, text in _lines(card).items():
            if text:
                value = label(text)
                value.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
                value.setAlignment(Qt.AlignmentFlag.AlignTop)
                form.addRow(label(heading, "muted", wrap=False), value)


def _lines(card: Card) -> dict[str, str]:
    sizes = {"assets": card.assets, "rows": card.rows, "trusted": card.trusted_rows}
    if card.kind == AssetKind.DISTRICT:
        size = tr("Transformer districts: {assets:,}; rows: {rows:,}; rows found sound: {trusted:,}", **sizes)
    else:
        size = tr("Feeders: {assets:,}; rows: {rows:,}; rows found sound: {trusted:,}", **sizes)
    accuracy = [
        tr(
            "MAE {mae:.3f} and RMSE {rmse:.3f} points, on sound rows that it had not seen. "
            "Skill {skill:.2f}, where 0 is no better than the median rate and 1 is perfect.",
            mae=score.mae_pct,
            rmse=score.rmse_pct,
            skill=card.skill,
        )
        for score in card.scores
        if score.model == FINAL and score.cluster is None
    ]
    when = card.trained_at.astimezone()
    return {
        tr("Method"): method_label(card.method),
        tr("Trained"): tr("{when:%Y-%m-%d %H:%M}, by version {version}", when=when, version=card.app_version),
        tr("Files"): ", ".join(card.files[:_FILES_NAMED]) + ("…" if card.files[_FILES_NAMED:] else ""),
        tr("Data"): size,
        tr("Period"): " – ".join(dict.fromkeys((card.first_period, card.last_period))),
        tr("Clusters"): str(len(card.clusters)),
        tr("Accuracy"): "".join(accuracy),
        tr("Columns"): ", ".join(map(label_of, card.columns)),
        tr("Left out as giving the rate away"): ", ".join(map(label_of, card.leaking_columns)),
        tr("Confidentiality"): tr("The model holds asset ids and their figures. Share it only as you would the data."),
    }
