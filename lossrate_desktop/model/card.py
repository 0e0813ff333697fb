"""What a model says about itself: where it came from, and how well it does."""

from datetime import datetime
from enum import StrEnum

from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.support.language import Text, tr
from lossrate_desktop.support.record import Record

# The final estimate, history included, among the models whose estimates and scores are kept.
FINAL = "estimate"
# With fewer, no asset can be held to what others lose.
FEWEST_ASSETS = 4
_MODEL_LABELS = {
    "physics": Text("Loss physics"),
    "kernel": Text("Kernel regression"),
    "decision_tree": Text("Decision tree"),
    "random_forest": Text("Random forest"),
    "extra_trees": Text("Extra trees"),
    "gbdt": Text("GBDT"),
    "adaboost": Text("AdaBoost"),
    "xgboost": Text("XGBoost"),
    "moe": Text("Mixture of experts"),
    "linear_regression": Text("Linear regression"),
    "top_gbdt": Text("GBDT over the base models"),
    "lstm": Text("Bidirectional LSTM"),
    "network_1": Text("First network"),
    "network_2": Text("First two networks"),
    "network_3": Text("All three networks"),
    "simple_weighting": Text("Simple weighting"),
    "swarm_weighting": Text("Particle-swarm weighting"),
    "svr": Text("Support vector regression"),
    "single_network": Text("A single neural network"),
    FINAL: Text("Final estimate"),
}
# Ends the name of a baseline that is one of the models above, fitted to the whole table.
UNCLUSTERED = "_unclustered"


def model_label(name: str) -> str:
    if name.endswith(UNCLUSTERED):
        return tr("{model}, without clustering", model=model_label(name.removesuffix(UNCLUSTERED)))
    return str(_MODEL_LABELS.get(name, name))


class KeptOut(StrEnum):
    """Why a column that could have been a feature is not one."""

    COPY = "copy"
    FOLLOWS_FAULTS = "follows_faults"
    GROUPING = "grouping"


KEPT_OUT_REASONS = {
    KeptOut.COPY: Text("It is computed from the rate, the sold energy or the loss."),
    KeptOut.FOLLOWS_FAULTS: Text("It rises and falls with the faults, so it would make them look reasonable."),
    KeptOut.GROUPING: Text("It groups assets as an office or a manager does, and no group may set its own norm."),
}
UNTRAINED_MIXTURE = Text(
    "The processor that trained this model lacks AVX, which TensorFlow needs. The base models are combined by their "
    "fixed blend, without the mixture of experts."
)


class Score(Record):
    """Out-of-fold error against the settled rates of sound rows."""

    model: str
    # Clusters count from 1; None is all of them.
    cluster: int | None
    rows: int
    mae_pct: float
    rmse_pct: float


class Relevance(Record):
    feature: str
    mic: float
    mutual_information: float
    pearson: float


class ClusterIndices(Record):
    k: int
    calinski_harabasz: float
    davies_bouldin: float
    silhouette: float


class ClusterProfile(Record):
    cluster: int
    rows: int
    assets: int
    median_estimate_pct: float
    # Each numeric feature's median, in its own unit and in standard deviations from the whole table's.
    medians: dict[str, float]
    standard_medians: dict[str, float]
    # Whether the mixture of experts left the fixed blend that it starts from. None for methods with no such blend.
    mixture_moved: bool | None = None
    # How far the estimate follows each base model, on average over the cluster's rows. Empty without a mixture.
    base_weights: dict[str, float] = {}
    # The gate's mean weight on each expert. Empty unless the gate is in use.
    gate_weights: list[float] = []


class Card(Record):
    method: str
    app_version: str
    trained_at: datetime
    files: list[str]
    kind: AssetKind
    rows: int
    trusted_rows: int
    assets: int
    first_period: str
    last_period: str
    # Dataset columns that the model uses, and those that it may not.
    columns: list[str]
    kept_out: dict[str, KeptOut] = {}
    # Rates that many rows shared exactly, so that they were set rather than measured, and not learnt from.
    set_rates_pct: list[float] = []
    # False where the processor could not run TensorFlow, so that every cluster kept its fixed blend.
    mixture_trained: bool = True
    # 1 - MAE / (MAE of always answering the median): 0 is no skill, 1 is perfect.
    skill: float
    scores: list[Score]
    relevance: list[Relevance]
    cluster_indices: list[ClusterIndices]
    clusters: list[ClusterProfile]
