"""Python's collector, tuned for a process that loads large libraries."""

import atexit
import gc

_NEW_OBJECTS_PER_SWEEP = 100_000


def sweep_seldom() -> None:
    """TensorFlow alone makes a million objects that never die. Sweeping them slows the sample's audit by a quarter."""
    gc.set_threshold(_NEW_OBJECTS_PER_SWEEP)
    atexit.register(gc.freeze)
