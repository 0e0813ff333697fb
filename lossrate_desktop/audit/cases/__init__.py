"""Cases: one fault of one asset over a run of periods, with its cause, its probability and what to do."""
