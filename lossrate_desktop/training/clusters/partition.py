"""K-Medoids on a sample of the rows, by their features alone. The other rows are routed to the nearest medoid."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import pdist, squareform
from scipy.stats import rankdata
from sklearn.metrics import calinski_harabasz_score, davies_bouldin_score

from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.model.card import ClusterIndices
from lossrate_desktop.model.predictor import Routing, RoutingTree
from lossrate_desktop.training.clusters.medoids import growing_medoids
from lossrate_desktop.training.protocol import Features, Fold
from lossrate_desktop.training.sampling import at_most

SAMPLE_ROWS = 1200
FEWEST_ASSETS = 40
_FEWEST_TRUSTED_ROWS = 30


@dataclass(frozen=True)
class Partition:
    routing: Routing | RoutingTree
    labels: np.ndarray
    indices: list[ClusterIndices]

    @property
    def count(self) -> int:
        return self.routing.count


def one_cluster(features: Features) -> Partition:
    return Partition(Routing(columns=[], medoids=[[]]), np.zeros(len(features.matrix), dtype=np.intp), [])


def by_both_indices(indices: Sequence[ClusterIndices]) -> int:
    """The k that ranks best on a high Calinski-Harabasz and a low Davies-Bouldin index together."""
    ranks = rankdata([-i.calinski_harabasz for i in indices]) + rankdata([i.davies_bouldin for i in indices])
    return indices[int(np.argmin(ranks))].k


def k_medoids(
    features: Features,
    settings: TrainingSettings,
    columns: Sequence[int] | None = None,
    most_clusters: int = 9,
    choose: Callable[[Sequence[ClusterIndices]], int] = by_both_indices,
    fewest_assets: int = FEWEST_ASSETS,
) -> Partition:
    """Cluster on the given matrix columns, or on every number. Too small a table gets one cluster."""
    columns = features.encoding.positions(features.encoding.number_columns) if columns is None else list(columns)
    sample = at_most(np.arange(len(features.matrix)), SAMPLE_ROWS, settings.seed)
    points = features.matrix[sample][:, columns].astype(float)
    largest_k = min(len(np.unique(features.asset)) // fewest_assets, len(np.unique(points, axis=0)) - 1)
    medoids, indices = np.zeros((1, len(columns))), []
    if largest_k >= 2 and settings.clusters != 1:
        distances = squareform(pdist(points).astype(np.float32))
        runs = list(growing_medoids(distances, min(max(most_clusters, settings.clusters or 0), largest_k)))
        indices = [score_clusters(points, distances, distances[run].argmin(axis=0)) for run in runs]
        medoids = points[runs[min(settings.clusters or choose(indices), len(runs[-1])) - 2]]

    while True:
        routing = Routing(columns=columns, medoids=medoids.tolist())
        labels = routing.route(features.matrix)
        assets = np.array([len(np.unique(features.asset[labels == label])) for label in range(len(medoids))])
        if len(medoids) == 1 or assets.min() >= fewest_assets:
            break
        # A small cluster's rows go to their next nearest medoids.
        medoids = np.delete(medoids, assets.argmin(), axis=0)
    routing = Routing(columns=columns, medoids=medoids[np.argsort(-assets, kind="stable")].tolist())
    return Partition(routing, routing.route(features.matrix), indices)


def score_clusters(points: np.ndarray, distances: np.ndarray, labels: np.ndarray) -> ClusterIndices:
    return ClusterIndices(
        k=int(labels.max()) + 1,
        calinski_harabasz=calinski_harabasz_score(points, labels),
        davies_bouldin=davies_bouldin_score(points, labels),
        silhouette=_silhouette(distances, labels),
    )


def _silhouette(distances: np.ndarray, labels: np.ndarray) -> float:
    members = np.eye(labels.max() + 1, dtype=distances.dtype)[labels]
    sums, sizes = distances @ members, members.sum(axis=0)
    within = (sums * members).sum(axis=1) / np.maximum(sizes[labels] - 1, 1)
    between = np.where(members, np.inf, sums / sizes).min(axis=1)
    return float(np.mean((sizes[labels] > 1) * (between - within) / np.maximum(between, within)))


def rows_to_learn(fold: Fold, labels: np.ndarray, label: int, most_rows: int, seed: int) -> np.ndarray:
    """A cluster's trusted rows in this fold, up to its share of `most_rows`. One with too few borrows the whole."""
    trusted = fold.trusted
    own = trusted[labels[trusted] == label]
    if len(own) < _FEWEST_TRUSTED_ROWS:
        return at_most(trusted, most_rows, seed)
    return at_most(own, max(most_rows * len(own) // len(trusted), most_rows // 8), seed)
