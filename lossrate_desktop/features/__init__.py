"""Turns a Dataset into the numbers that models take."""
