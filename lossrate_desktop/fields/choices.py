"""How each column was understood, and what the user may settle by hand."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from lossrate_desktop.fields.vocabulary import FIELDS, INGREDIENTS
from lossrate_desktop.support.language import Text

# A column's role is a key of FIELDS or INGREDIENTS, or one of these.
FEATURE = "feature"  # Not a known field; offered to the model under its own header.
IGNORED = "ignored"  # Carried to the workbook, never shown to the model.
ROLE_LABELS = {
    IGNORED: Text("Not used"),
    FEATURE: Text("Another feature"),
    **{key: known.label for key, known in FIELDS.items()},
    **INGREDIENTS,
}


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
    # The file and sheet that it is in, where the files hold several tables.
    table: str = ""


@dataclass(frozen=True)
class Question:
    """Something about the files as a whole that was inferred, and that the user may answer otherwise."""

    key: str
    text: Text
    options: Mapping[str, Text]
    answer: str
    # True where the data does not settle it, so that the user should look before going on.
    unsure: bool = False


@dataclass(frozen=True)
class ImportChoices:
    """What the user has settled. Roles and units are keyed by header."""

    roles: Mapping[str, str] = field(default_factory=dict)
    units: Mapping[str, str] = field(default_factory=dict)
    # Reverse energy is either added to sales or deducted from supply; utilities do both.
    deduct_reverse_from_supply: bool = False
    average_periods: bool = False
    # By the key of each Question.
    answers: Mapping[str, str] = field(default_factory=dict)
