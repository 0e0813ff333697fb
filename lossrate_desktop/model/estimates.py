"""What a model says about each row of a Dataset."""

from dataclasses import dataclass

import pandas as pd

from lossrate_desktop.fields.dataset import Note

DRIVERS = 3


@dataclass(frozen=True)
class Estimates:
    """What the features alone say. Both frames have the Dataset's index.

    | Column of `rows` | Meaning |
    |---|---|
    | cluster | From 1 |
    | estimate_pct | The reasonable rate |
    | scale_pct | The typical error of a sound row of which only the features are known |
    | guess_pct | The part of that error that comes from features which had to be guessed |
    | outside | The row is unlike anything in training |
    | typical_pct | The rate from which the effects count |
    | driver_1 to driver_3 | The features that most moved the estimate, as Dataset columns; "" where fewer did |
    | effect_1_pct to effect_3_pct | How far each moved it from the typical rate |
    | similar | Ids of similar sound assets, joined by "; " |

    An Audit's copy holds the final estimate and scale, and two more columns: history_pct, the part that comes from the
    asset's other periods, and trusted, which marks the rows that scores and error plots count.
    """

    rows: pd.DataFrame
    # One column per base model, then the method's own output, then the final estimate.
    by_model_pct: pd.DataFrame
    # For the data report: excluded columns, columns that the model lacks, a model that no longer fits.
    notes: tuple[Note, ...] = ()
    # Those of the notes that the user must see before relying on the result.
    warnings: tuple[Note, ...] = ()
    # True where the model no longer fits the rows that are new to it, or most are unlike its own: train it again.
    outdated: bool = False
