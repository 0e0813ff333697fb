"""A module for each cause. Each weighs its own evidence, and says how to check it."""
