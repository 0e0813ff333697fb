"""Feeders and districts in one input."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from lossrate_desktop.fields.terms import TERMS
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text

if TYPE_CHECKING:
    from lossrate_desktop.fields.dataset import Dataset
    from lossrate_desktop.model.bundle import Model


def train_each(dataset: Dataset, train: Callable[[Dataset], Model]) -> list[tuple[Dataset, Model]]:
    """Each kind's rows and their model. A kind that cannot be trained on is set aside, with a warning on the other."""
    import numpy as np

    trained, warnings, refusals = [], [], []
    for part in dataset.by_kind():
        try:
            trained.append((part, train(part)))
        except UserError as error:
            refusals.append(error)
            text = Text("The {assets} were not judged. {why}", assets=TERMS[part.kind].assets, why=error.text)
            warnings += [replace(note, is_warning=True) for note in part.notes_on(np.ones(len(part), bool), text)]
    if refusals and not trained:
        raise refusals[0]
    return [(replace(part, notes=(*warnings, *part.notes)), model) for part, model in trained]
