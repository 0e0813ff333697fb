"""Loss physics: the terms that a loss rate is a sum of, built from whichever fields are present."""

from collections.abc import Mapping

import numpy as np


def loss_terms(measures: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
    """Each term is proportional to one part of the rate. The measures have no gaps."""

    def first(*names: str, default: float = 1.0) -> np.ndarray:
        return next((measures[name] for name in names if name in measures), np.array(default))

    power_factor = np.clip(np.abs(first("power_factor")), 0.3, 1)
    # Current squared for each unit of energy delivered. Unequal phases add their own loss and the neutral's.
    heating = (np.clip(first("shape_factor"), 1, 3) / power_factor) ** 2
    heating = heating * (1 + 2 * np.clip(first("imbalance_pct", default=0) / 100, 0, 1) ** 2)
    terms = {}
    if "theoretical_pct" in measures:
        terms["theoretical"] = measures["theoretical_pct"]
    if "voltage_drop_pct" in measures:
        terms["voltage_drop"] = measures["voltage_drop_pct"]
    if "supplied_kwh" in measures:
        energy = np.maximum(measures["supplied_kwh"], 1e-3)
        if "length_km" in measures or "radius_m" in measures:
            terms["line_copper"] = energy * first("length_km", "radius_m") * heating
        if "capacity_kva" in measures:
            terms["winding_copper"] = energy / np.maximum(measures["capacity_kva"], 1e-3) * heating
            terms["iron"] = measures["capacity_kva"] / energy
        if "customers" in measures:
            terms["meters"] = measures["customers"] / energy
    return {name: np.maximum(values, 0) for name, values in terms.items()}
