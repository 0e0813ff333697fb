"""How each column was understood, and what the user may settle by hand."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from lossrate_desktop.support.language import Text

# A column's role is a key of FIELDS, or one of these.
FEATURE = "feature"  # Not a known field; offered to the model under its own header.
IGNORED = "ignored"  # Carried to the workbook, never shown to the model.


@dataclass(frozen=True)
class ColumnMatch:
    header: str
    role: str
    unit: str = ""
    unit_options: tuple[str, ...] = ()
    # Why the column is ignored, or what was assumed about it.
    remark: Text | None = None
    # True where the user should look before going on.
    unsure: bool = False


@dataclass(frozen=True)
class ImportChoices:
    """What the user has settled. Roles and units are keyed by header."""

    roles: Mapping[str, str] = field(default_factory=dict)
    units: Mapping[str, str] = field(default_factory=dict)
    # Reverse energy is either added to sales or deducted from supply; utilities do both.
    deduct_reverse_from_supply: bool = False
    average_periods: bool = False
