"""Complete-linkage clusters of a sample of the rows, and the pruned decision tree that routes every row."""

import numpy as np
from scipy.cluster.hierarchy import cut_tree, linkage
from scipy.spatial.distance import pdist, squareform
from sklearn.preprocessing import minmax_scale
from sklearn.tree import DecisionTreeClassifier

from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.model.predictor import RoutingTree
from lossrate_desktop.training.clusters.partition import (
    FEWEST_ASSETS,
    SAMPLE_ROWS,
    Partition,
    one_cluster,
    score_clusters,
)
from lossrate_desktop.training.protocol import Features
from lossrate_desktop.training.sampling import at_most

_MOST_CLUSTERS = 9
# The paper finds a tenth of the assets too few for a forest.
_SMALLEST_SHARE = 0.1
# The paper's pruning: a split must remove this share of the root's impurity.
_COMPLEXITY = 0.03


def mixed_distances(scaled_numbers: np.ndarray, levels: np.ndarray, categories: int) -> np.ndarray:
    """Condensed distances: numbers by their difference over their range, and categories by Jaccard's distance."""
    distances = pdist(scaled_numbers, "cityblock")
    if categories:
        distances += categories * pdist(levels.astype(bool), "jaccard")
    return distances / (scaled_numbers.shape[1] + categories)


def complete_linkage(features: Features, settings: TrainingSettings) -> Partition:
    """The number of clusters is the one with the lowest Davies-Bouldin index, before small ones are merged."""
    columns, numbers = features.encoding.positions(features.encoding.plain_columns), len(features.encoding.numbers)
    sample = at_most(np.arange(len(features.matrix)), SAMPLE_ROWS, settings.seed)
    rows = features.matrix[sample][:, columns]
    largest_k = min(max(_MOST_CLUSTERS, settings.clusters or 0), len(np.unique(rows, axis=0)) - 1)
    whole = one_cluster(features)
    if largest_k < 2 or settings.clusters == 1 or features.asset.max() + 1 < 2 * FEWEST_ASSETS:
        return whole
    points = minmax_scale(rows.astype(float))
    categories = len({features.encoding.owners[column] for column in columns[numbers:]})
    condensed = mixed_distances(points[:, :numbers], rows[:, numbers:], categories)
    distances = squareform(condensed)
    cuts = cut_tree(linkage(condensed, "complete"), range(2, largest_k + 1)).T
    indices = [score_clusters(points, distances, labels) for labels in cuts]
    chosen_k = settings.clusters or min(indices, key=lambda index: index.davies_bouldin).k
    labels = cuts[min(chosen_k, largest_k) - 2]
    fewest_assets = max(FEWEST_ASSETS, 0 if settings.clusters else _SMALLEST_SHARE * (features.asset.max() + 1))

    while labels.any():
        tree = _routing_tree(rows, columns, labels, settings.seed)
        routed = np.full(len(features.matrix), tree) if isinstance(tree, int) else tree.route(features.matrix)
        assets = np.array([len(np.unique(features.asset[routed == label])) for label in range(labels.max() + 1)])
        if not isinstance(tree, int) and min(assets) >= fewest_assets:
            return Partition(tree, routed, indices)
        labels = _merged(labels, int(np.lexsort((np.bincount(labels), assets))[0]), distances)
    return Partition(whole.routing, whole.labels, indices)


def _merged(labels: np.ndarray, small: int, distances: np.ndarray) -> np.ndarray:
    """The labels, with the small cluster joined to the one whose farthest member is nearest."""
    farthest = distances[labels == small].max(axis=0)
    nearest = min(set(labels) - {small}, key=lambda label: farthest[labels == label].max())
    return np.unique(np.where(labels == small, nearest, labels), return_inverse=True)[1]


def _routing_tree(rows: np.ndarray, columns: list[int], labels: np.ndarray, seed: int) -> RoutingTree | int:
    impurity = 1 - ((np.bincount(labels) / len(labels)) ** 2).sum()
    classifier = DecisionTreeClassifier(
        min_samples_split=20, min_samples_leaf=7, ccp_alpha=_COMPLEXITY * impurity, random_state=seed
    )
    tree = classifier.fit(rows, labels).tree_

    def below(node: int) -> RoutingTree | int:
        if tree.children_left[node] < 0:
            return int(tree.value[node].argmax())
        at_most, above = below(tree.children_left[node]), below(tree.children_right[node])
        return RoutingTree(
            column=columns[tree.feature[node]], threshold=tree.threshold[node], at_most=at_most, above=above
        )

    return below(0)
