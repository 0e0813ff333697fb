"""Work orders and what crews find, in the words that the workbook's writer and its reader share."""

from dataclasses import dataclass
from datetime import date

from lossrate_desktop.support.language import Text

SOUND = "sound"
# Stands for a crew's own words where they do not say whether there was a fault. It is not in the drop-down.
UNDECIDED = "undecided"
# The drop-down, in its order. Every finding but SOUND confirms a fault.
FINDING_LABELS = {
    "theft": Text("Theft confirmed"),
    "customer_meter": Text("Customer meter faulty"),
    "head_meter": Text("Head meter or CT ratio wrong"),
    "wrong_mapping": Text("Mapping wrong"),
    "unregistered_generation": Text("Generation not registered"),
    "collection": Text("Collection faulty"),
    "technical": Text("Leakage or equipment defect"),
    "other": Text("Another fault"),
    SOUND: Text("No fault found"),
}
ORDER_STATE_LABELS = {"open": Text("In progress"), "overdue": Text("Overdue"), "closed": Text("Completed")}
# Whether the loss fell in the periods after a confirmed fault was put right.
EFFECT_LABELS = {
    "waiting": Text("Too early to tell"),
    "fell": Text("Loss fell"),
    # The fault was in the books or the metering, so no energy was saved.
    "righted": Text("Rate put right"),
    "stayed": Text("Loss did not fall"),
}

# A returned sheet is recognised, and read, by these headings. Any other column may stand among them.
ORDER_HEADINGS = {
    "order": Text("Order number"),
    "id": Text("Id"),
    "period": Text("Period"),
    "owner": Text("Assigned to"),
    "due_on": Text("Due on"),
    "finding": Text("Finding on site"),
    "billed_kwh": Text("Energy billed back (kWh)"),
    "remark": Text("Action taken"),
    "inspected_on": Text("Inspected on"),
    "inspector": Text("Inspected by"),
}
# Those that the crew fills in.
CREW_COLUMNS = ("finding", "billed_kwh", "remark", "inspected_on", "inspector")


@dataclass(frozen=True)
class Finding:
    # A key of FINDING_LABELS, or UNDECIDED.
    finding: str
    billed_kwh: float | None = None
    remark: str = ""
    inspected_on: date | None = None
    inspector: str = ""


@dataclass(frozen=True)
class Returned:
    """One line that a crew filled in. A line of an inspection list has no order, and may have no period."""

    order: str
    id: str
    period: str
    finding: Finding
    file: str
    sheet: str
    row: int
