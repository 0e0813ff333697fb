"""One module per method, named after it. Each is a `protocol.Method`."""

from importlib import import_module
from typing import cast

from lossrate_desktop.training.protocol import Method


def method_named(name: str) -> Method:
    """Only the chosen method's libraries are loaded."""
    return cast(Method, import_module(f"{__name__}.{name.replace('-', '_')}"))
