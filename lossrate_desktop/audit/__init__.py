"""Turns estimates into findings."""
