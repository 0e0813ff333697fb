"""Huo et al.: features chosen by Pearson's r, and a cascade of three networks started by a niche genetic algorithm."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.model.predictor import Step
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress
from lossrate_desktop.training.clusters.partition import one_cluster
from lossrate_desktop.training.learners import tanh_network
from lossrate_desktop.training.learners.genetic import evolve
from lossrate_desktop.training.per_cluster import Lesson, PerCluster, Stage
from lossrate_desktop.training.protocol import Features, Fitted, Fold
from lossrate_desktop.training.relevance import pearson
from lossrate_desktop.training.sampling import at_most
from lossrate_desktop.training.spread import SMALLEST_SCALE_PCT

_LEAST_CORRELATION = 0.3
_FEWEST_FEATURES = 3
_FITNESS_ROWS = 200
_DECAY = 0.1


def objection(features: Features) -> Text | None:
    return None


def fit(
    features: Features, folds: Sequence[Fold], settings: TrainingSettings, progress: Progress, networks: int = 3
) -> Fitted:
    most_rows, generations = (len(features.matrix), 300) if settings.published_size else (20_000, 50)
    learn = partial(_learn, features.encoding.owners, networks, generations)
    partition, activity = one_cluster(features), Text("Training the neural networks")
    return PerCluster(features, folds, partition, most_rows, settings.seed).fit(learn, progress, activity)


def correlated_columns(inputs: np.ndarray, owners: list[str], rate_pct: np.ndarray) -> list[int]:
    """The columns of the features with |r| above 0.3, or of the strongest few. A category has its strongest level's."""
    strength = dict.fromkeys(owners, 0.0)
    for owner, values in zip(owners, inputs.T, strict=True):
        strength[owner] = max(strength[owner], abs(pearson(values, rate_pct)))
    strongest = sorted(strength, key=lambda owner: -strength[owner])[:_FEWEST_FEATURES]
    return [at for at, owner in enumerate(owners) if strength[owner] > _LEAST_CORRELATION or owner in strongest]


def _learn(owners: list[str], networks: int, generations: int, lesson: Lesson) -> list[Stage]:
    columns = correlated_columns(lesson.plain, owners, lesson.target_pct)
    inputs, held = lesson.plain[:, columns], lesson.validation()
    level_pct, unit_pct = float(lesson.target_pct.mean()), max(float(lesson.target_pct.std()), SMALLEST_SCALE_PCT)
    left = (lesson.target_pct - level_pct) / unit_pct
    sample = at_most(np.flatnonzero(~held), _FITNESS_ROWS, lesson.seed)

    def cascade_errors(population: np.ndarray) -> np.ndarray:
        lesson.check_in()
        by_network = tanh_network.outputs(population.reshape(len(population), networks, -1), inputs[sample])
        return ((by_network.sum(axis=1) - left[sample]) ** 2).mean(axis=1)

    spreads = np.tile(tanh_network.weight_spreads(len(columns)), networks)
    genes = evolve(cascade_errors, spreads, generations, np.random.default_rng(lesson.seed))
    stages: list[Stage] = []
    for number, first in enumerate(np.split(genes.astype(float), networks), 1):
        lesson.check_in()
        # An asset's periods are so alike that the evidence against large weights is counted in assets.
        weights = tanh_network.trained(first, inputs, left, held, _DECAY / len(np.unique(lesson.asset)))
        left = left - tanh_network.outputs(weights, inputs)
        weights = tanh_network.rescaled(weights, unit_pct, 0 if stages else level_pct)
        name, previous = f"network_{number}", stages[-1].step.name if stages else None
        step = Step(name=name, graph=name, columns=columns, adds_to=previous)
        stages.append(Stage(step, partial(tanh_network.outputs, weights), partial(tanh_network.to_onnx, weights)))
    return stages
