"""Each asset over time: its timing errors, its sound level, its noise and its lasting faults."""
