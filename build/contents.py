"""Which files are installed. Each group maps a path in the installed folder to the file that goes there.

Wheels are taken whole but for a short list, not pruned by following imports. That is minutes quicker, and cannot
lose a module that a library imports by name on a path that only users reach.
"""

from fnmatch import fnmatchcase
from importlib.metadata import Distribution, distributions
from pathlib import Path

from build.tools import ROOT, files_under

# Beside the programs; on their module path.
LIBRARY = "library"

_FROZEN_WITH_PYTHON = {"pyside6_essentials", "shiboken6"}
# TensorFlow requires these for its debugger and its code generator.
_WHEELS_NEVER_LOADED = {"grpcio", "libclang", "wheel"}
_FILES_NEVER_LOADED = (
    # For compiling against a library, or testing it.
    *("*.lib", "*.a", "*.h", "*.pyi", "*.pxd", "*.pxi", "*.pyx", "*/include/*", "*/tests/*"),
    *("bin/*", "examples/*", "tests/*", "tools/*"),
    "tensorflow/xla_aot_runtime_src/*",
    "tensorflow/compiler/mlir/stablehlo/*",
    "tensorflow/compiler/tf2xla/ops/_xla_ops.so",
    # The runtime's C interface; the Python module holds its own copy.
    *("onnxruntime/capi/libonnxruntime.so*", "onnxruntime/capi/onnxruntime.dll"),
    *("onnxruntime/transformers/*", "onnxruntime/quantization/*", "onnxruntime/tools/*"),
    "onnx/backend/test/*",
    # Arrow's network clients, which it treats as optional.
    *(f"pyarrow/*_{service}*" for service in ("flight", "s3", "gcs", "azure", "hdfs")),
    "pyarrow/_pyarrow_cpp_tests*",
    *("pyqtgraph/examples/*", "pyqtgraph/opengl/*"),
)


def shipped_wheels(folder: Path) -> list[Distribution]:
    wheels = (wheel for wheel in distributions(path=[str(folder)]) if name_of(wheel) not in _WHEELS_NEVER_LOADED)
    return sorted(wheels, key=name_of)


def name_of(wheel: Distribution) -> str:
    return wheel.name.lower().replace("-", "_")


def wheel_files(folder: Path) -> dict[str, dict[str, Path]]:
    """One group for each wheel."""
    return {
        name_of(wheel): {
            f"{LIBRARY}/{name}": folder / name
            for name in sorted(file.as_posix() for file in wheel.files or ())
            if not any(fnmatchcase(name, pattern) for pattern in _FILES_NEVER_LOADED)
        }
        for wheel in shipped_wheels(folder)
        if name_of(wheel) not in _FROZEN_WITH_PYTHON
    }


def product_files() -> dict[str, Path]:
    package = f"{LIBRARY}/lossrate_desktop/"
    return files_under(ROOT / "lossrate_desktop", package) | files_under(ROOT / "resources", f"{package}resources/")
