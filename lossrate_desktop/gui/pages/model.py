"""Step 3: training a model, or applying a saved one."""

from functools import partial

from PySide6.QtWidgets import QButtonGroup, QCheckBox, QFormLayout, QFrame, QRadioButton, QSpinBox

from lossrate_desktop import workflow
from lossrate_desktop.fields.settings import METHOD_LABELS, TrainingSettings
from lossrate_desktop.gui.pages.columns import describe_dataset
from lossrate_desktop.gui.pages.page import Forward, Page
from lossrate_desktop.gui.state import modelling, opening, saving
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.session import Step
from lossrate_desktop.gui.widgets.basics import (
    STRETCH,
    Choice,
    Fold,
    Item,
    button,
    column,
    frame,
    label,
    row,
    scrolling,
)
from lossrate_desktop.gui.widgets.model_card import ModelCard
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import tr

_MOST_CLUSTERS = 20
_FOLD_LIMITS = (3, 10)
_LARGEST_SEED = 999_999
_MODELS_OFFERED = 3


class ModelPage(Page):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        session = self.session
        self._saved_model = session.saved_model
        self._train = QRadioButton(tr("Train on the whole ledger") if session.ledger else tr("Train on these files"))
        self._apply = QRadioButton(tr("Use a saved model"))
        group = QButtonGroup(self)
        for option in (self._train, self._apply):
            group.addButton(option)
            option.setStyleSheet("font-weight: bold")
        self._train.clicked.connect(lambda: modelling.use_saved_model(state, False))
        self._apply.clicked.connect(self._use_saved)
        about = describe_dataset(session.dataset) if session.dataset else ""
        if session.ledger:
            about = tr("The ledger trains again by itself when its model no longer fits, and tells you.")
        self._problem = label(self._refusal(), "problem")
        title = label(tr("Train or choose a model"), "title")
        self.arrange(title, label(about, "muted"), self._training(), self._saved(), self._problem, self._card())

    def subject(self) -> object:
        return self.session.edition

    def is_stale(self) -> bool:
        return super().is_stale() or self._saved_model is not self.session.saved_model

    def _training(self) -> QFrame:
        state, settings = self.state, self.session.settings
        self._method = Choice(tr("Method"), METHOD_LABELS, lambda chosen: modelling.set_training(state, method=chosen))
        counts = {count: count or tr("Automatic") for count in (None, *range(1, _MOST_CLUSTERS + 1))}
        clusters = Choice(
            tr("Number of clusters"), counts, lambda chosen: modelling.set_training(state, clusters=chosen)
        )
        clusters.show_value(settings.clusters)
        published = QCheckBox(tr("Use the papers' model sizes, however slow"))
        published.setChecked(settings.published_size)
        published.toggled.connect(lambda checked: modelling.set_training(state, published_size=checked))
        form = QFormLayout()
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.FieldsStayAtSizeHint)
        form.addRow(tr("Number of clusters"), clusters)
        form.addRow(tr("Cross-validation folds"), self._number("folds", *_FOLD_LIMITS))
        form.addRow(tr("Random seed"), self._number("seed", 0, _LARGEST_SEED))
        form.addRow(published)
        compare = button(tr("Compare the methods on this data"), partial(state.go, Step.COMPARE), "link")
        self._details = frame(
            column(
                row(label(tr("Method"), wrap=False), self._method, compare, STRETCH),
                Fold(tr("Expert settings"), form, unfolded=settings != TrainingSettings(settings.method)),
            )
        )
        about = tr(
            "The model learns the reasonable rate from the sound rows. It finds the faulty ones and leaves them out "
            "by itself, so the files need no cleaning."
        )
        return frame(column(self._train, label(about, "muted"), self._details, margin=12, spacing=6), "card")

    def _number(self, setting: str, least: int, most: int) -> QSpinBox:
        box = QSpinBox(minimum=least, maximum=most, value=getattr(self.session.settings, setting))
        box.valueChanged.connect(lambda value: modelling.set_training(self.state, **{setting: value}))
        return box

    def _saved(self) -> QFrame:
        state, saved, kinds = self.state, self.session.saved_model, set(self.session.kinds)
        about = saved.path.name if saved else tr("A model saved in an earlier month judges these files in seconds.")
        suitable = [
            model.path
            for model in state.preferences.recent_models
            if kinds and kinds <= set(model.kinds) and not (saved and saved.path == model.path)
        ]
        offers = [
            button(path.name, partial(opening.open_files, state, [path]), "link") for path in suitable[:_MODELS_OFFERED]
        ]
        words = column(self._apply, label(about, "muted"), spacing=6)
        if offers:
            words.addLayout(row(label(tr("Recent models that suit this data:"), "muted", wrap=False), *offers, STRETCH))
        load = button(tr("Load a model…"), partial(opening.choose_model, state))
        return frame(row((words, 1), load, margin=12), "card")

    def _card(self) -> Item:
        """That of the saved model, or else of the one that the findings come from."""
        saved, findings = self.session.saved_model, self.session.findings
        if saved:
            title, card = (
                saved.path.name,
                ModelCard(saved.models.get(self.session.kind, next(iter(saved.models.values()))).card),
            )
        elif findings:
            title, card = (
                tr("The model in use"),
                ModelCard(findings.audit.card, partial(modelling.use_anyway, self.state)),
            )
        else:
            return STRETCH
        return column(label(title, "heading"), (scrolling(card), 1), spacing=2), 1

    def _refusal(self) -> str:
        """Why the saved model cannot judge this data, if it cannot."""
        try:
            if saved := self.session.saved_model:
                for kind in self.session.kinds:
                    workflow.models.model_for(kind, saved.models)
        except UserError as error:
            return str(error)
        return ""

    def _use_saved(self) -> None:
        if self.session.saved_model:
            modelling.use_saved_model(self.state, True)
        else:
            self._train.setChecked(True)
            opening.choose_model(self.state)

    def refresh(self) -> None:
        session = self.session
        (self._apply if session.use_saved_model else self._train).setChecked(True)
        self._method.show_value(session.settings.method)
        self._details.setHidden(session.use_saved_model)
        self._problem.setVisible(session.use_saved_model and bool(self._problem.text()))

    def forward(self) -> Forward:
        session, state = self.session, self.state
        if not session.kinds and session.reading is None:
            hint = tr("Now choose the files to judge.")
            return Forward(tr("Choose files…"), partial(opening.choose_files, state), hint=hint)
        if not session.kinds:
            return Forward(tr("Check the columns"), partial(state.go, Step.COLUMNS))
        if session.result_is_current:
            return Forward(tr("Next"), partial(state.go, Step.REVIEW), hint=tr("The results are ready."))
        remembered = session.reading and session.reading.remembered
        hint = tr("The columns were read as last time. Go back to check them.") if remembered else ""
        if session.use_saved_model:
            return Forward(tr("Apply the model"), self._run, not self._problem.text(), hint)
        return Forward(tr("Train again") if session.ledger else tr("Train"), self._run, hint=hint)

    def _run(self) -> None:
        if saving.may_discard(self.state, comparison_too=False):
            modelling.run_model(self.state)
