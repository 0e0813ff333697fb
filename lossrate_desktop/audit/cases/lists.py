"""The cases, as the lists that different people work through."""

import pandas as pd

from lossrate_desktop.support.language import Text

# By the key of a case's action.
LIST_LABELS = {
    "visit": Text("Visits"),
    "records": Text("Desk checks"),
    "data": Text("Collection problems"),
    "none": Text("Recovered or found sound"),
}


def case_lists(cases: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """Every list, in order, even where it is empty."""
    return {action: cases[cases["action"] == action] for action in LIST_LABELS}
