"""What the user may set for training, comparing and judging."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.support.language import Text

DEFAULT_METHOD = "stack-moe"
METHOD_LABELS = {
    DEFAULT_METHOD: Text("Physics and trees under a mixture of experts (default)"),
    "stack-moe-published": Text("Stacked trees under a mixture of experts (Wang et al.)"),
    "stack-gbdt": Text("Stacking with GBDT on top"),
    "cluster-forest": Text("A random forest per cluster"),
    "bilstm": Text("A bidirectional LSTM per cluster"),
    "cascade-bp": Text("Cascaded neural networks"),
}
PASS_BANDS_PCT = {AssetKind.FEEDER: (0.0, 6.0), AssetKind.DISTRICT: (0.0, 10.0)}


@dataclass(frozen=True)
class Marks:
    """What the user or a crew knows about rows, each given by its asset's id and its period."""

    faulty: frozenset[tuple[str, str]] = frozenset()
    sound: frozenset[tuple[str, str]] = frozenset()


@dataclass(frozen=True)
class TrainingSettings:
    method: str = DEFAULT_METHOD
    seed: int = 0
    folds: int = 5
    # None chooses the number by the method's own index.
    clusters: int | None = None
    # Use the papers' model sizes, however slow, rather than sizes scaled to the data.
    published_size: bool = False
    marks: Marks = Marks()


class Split(StrEnum):
    """How a comparison holds rows out."""

    ASSETS = "assets"
    PUBLISHED = "published"  # Ten folds at 7:2:1.
    LATEST = "latest"


@dataclass(frozen=True)
class AuditRules:
    # The share of sound rows that the range holds.
    level_pct: float = 99.9
    # None takes the band of PASS_BANDS_PCT. A row's own limits come before either.
    pass_band_pct: tuple[float, float] | None = None
    small_negative_pct: float = -1.0
    price_per_kwh: float = 0.55
    marks: Marks = Marks()


@dataclass(frozen=True)
class TargetOverride:
    asset: str
    period: str
    target_pct: float
    reason: str


@dataclass(frozen=True)
class TargetRules:
    # The tolerance: the share of sound assets whose rate for the month will lie within their limits.
    level_pct: float = 95.0
    overrides: tuple[TargetOverride, ...] = ()


@dataclass(frozen=True)
class Company:
    """What the monthly report needs and no export holds."""

    name: str = ""
    # Feeders and districts have plans of their own.
    plan_pct: Mapping[AssetKind, float] = field(default_factory=dict)
    prepared_by: str = ""
    reviewed_by: str = ""
    approved_by: str = ""
