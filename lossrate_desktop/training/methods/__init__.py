"""One module per method, named after it. Each is a `protocol.Method`."""

from importlib import import_module
from typing import cast

from lossrate_desktop.support.language import Text
from lossrate_desktop.training.protocol import Features, Method
from lossrate_desktop.training.runtime.processor import tensorflow_runs

# The default has a mixture of experts too, but can do with its fixed blend.
_NEEDING_TENSORFLOW = ("stack-moe-published", "bilstm")


def method_named(name: str) -> Method:
    """Only the chosen method's libraries are loaded."""
    return cast(Method, import_module(f"{__name__}.{name.replace('-', '_')}"))


def runs_here(name: str) -> bool:
    return name not in _NEEDING_TENSORFLOW or tensorflow_runs()


def objection_to(name: str, features: Features) -> Text | None:
    """Why this computer or these data cannot support the method, if they cannot."""
    if runs_here(name):
        return method_named(name).objection(features)
    return Text(
        "This method needs TensorFlow, which cannot run here because the processor lacks AVX. Choose another method."
    )
