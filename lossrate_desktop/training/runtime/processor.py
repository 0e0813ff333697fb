"""Whether this computer can run TensorFlow, which must be known before importing it."""

import platform

from numpy._core._multiarray_umath import __cpu_features__


def tensorflow_runs() -> bool:
    """Its x86 builds die on import without AVX. numpy's public report groups AVX with AVX2, which would bar more."""
    return platform.machine().lower() not in ("x86_64", "amd64") or __cpu_features__["AVX"]
