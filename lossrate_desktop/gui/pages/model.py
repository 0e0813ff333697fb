"""Step 3: training a model, or applying a saved one."""

from functools import partial

from PySide6.QtWidgets import QButtonGroup, QCheckBox, QFormLayout, QFrame, QRadioButton, QSpinBox

from lossrate_desktop.fields.settings import METHOD_LABELS, TrainingSettings
from lossrate_desktop.gui.pages.columns import describe_dataset
from lossrate_desktop.gui.pages.page import Forward, Page
from lossrate_desktop.gui.state import modelling, opening
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.session import Step
from lossrate_desktop.gui.widgets.basics import STRETCH, Choice, Fold, button, column, frame, label, row, show_text
from lossrate_desktop.gui.widgets.model_card import ModelCard
from lossrate_desktop.support.language import tr

_MOST_CLUSTERS = 20
_FOLD_LIMITS = (3, 10)
_LARGEST_SEED = 999_999


class ModelPage(Page):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self._size = label(kind="muted")
        self._train, self._apply = QRadioButton(tr("Train on these files")), QRadioButton(tr("Use a saved model"))
        group = QButtonGroup(self)
        for option in (self._train, self._apply):
            group.addButton(option)
            option.setStyleSheet("font-weight: bold")
        self._train.clicked.connect(lambda: modelling.use_saved_model(state, False))
        self._apply.clicked.connect(self._use_saved)
        self.arrange(
            label(tr("Train or choose a model"), "title"), self._size, self._training(), self._saved(), STRETCH
        )

    def subject(self) -> object:
        return self.session.saved_model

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
        form.addRow(tr("Folds"), self._number("folds", *_FOLD_LIMITS))
        form.addRow(tr("Random seed"), self._number("seed", 0, _LARGEST_SEED))
        form.addRow(published)
        usual = TrainingSettings(settings.method, known_faulty=settings.known_faulty, known_sound=settings.known_sound)
        compare = button(tr("Compare the methods on this data"), partial(state.go, Step.COMPARE), "link")
        self._details = frame(
            column(
                row(label(tr("Method"), wrap=False), self._method, compare, STRETCH),
                Fold(tr("Expert settings"), form, unfolded=settings != usual),
            )
        )
        about = tr(
            "The model learns the reasonable rate from the sound rows. It finds the faulty ones and leaves them out "
            "by itself, so the files need no cleaning."
        )
        return frame(column(self._train, label(about, "muted"), self._details, margin=14), "card")

    def _number(self, setting: str, least: int, most: int) -> QSpinBox:
        box = QSpinBox(minimum=least, maximum=most, value=getattr(self.session.settings, setting))
        box.valueChanged.connect(lambda value: modelling.set_training(self.state, **{setting: value}))
        return box

    def _saved(self) -> QFrame:
        saved = self.session.saved_model
        about = saved.path.name if saved else tr("A model saved in an earlier month judges these files in seconds.")
        load = button(tr("Load a model…"), partial(opening.choose_model, self.state))
        layout = column(row((column(self._apply, label(about, "muted")), 1), load), margin=14)
        if saved:
            layout.addWidget(ModelCard(saved.model.card))
        return frame(layout, "card")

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
        show_text(self._size, describe_dataset(session.dataset) if session.dataset else "")

    def forward(self) -> Forward:
        session, state = self.session, self.state
        if session.reading is None:
            return Forward(
                tr("Choose files…"), partial(opening.choose_files, state), hint=tr("Now choose the files to judge.")
            )
        if session.dataset is None:
            return Forward(tr("Check the columns"), partial(state.go, Step.COLUMNS))
        if session.result_is_current:
            return Forward(tr("Next"), partial(state.go, Step.REVIEW), hint=tr("The results are ready."))
        hint = tr("The columns were read as last time. Go back to check them.") if session.reading.remembered else ""
        return Forward(tr("Apply the model") if session.use_saved_model else tr("Train"), self._run, hint=hint)

    def _run(self) -> None:
        if self.state.may_discard(comparison_too=False):
            modelling.run_model(self.state)
