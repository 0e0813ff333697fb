"""The earlier place of values.headers."""

from lossrate_desktop.importing.values.headers import find_headers, meaning, says

__all__ = ["find_headers", "meaning", "says"]
