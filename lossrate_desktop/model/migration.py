"""Brings a model file of an earlier format up to date, as it is read."""

from typing import Any

from lossrate_desktop.fields.settings import DEFAULT_METHOD
from lossrate_desktop.model.card import KeptOut


def from_format_1(manifest: dict[str, Any], parts: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Format 1 held a single model. `parts` are the file's graphs and tables, by their names in the zip."""
    state, card = manifest["state"], manifest["state"]["card"]
    card["kept_out"] = dict.fromkeys(card.pop("leaking_columns"), KeptOut.COPY)
    if card["method"] == DEFAULT_METHOD:
        # It did not record whether the gate was in use, and an unused gate's weights are random.
        card["clusters"] = [profile | {"gate_weights": []} for profile in card["clusters"]]
    # An asset's own periods are now tracking's business. What is left is the spread of an asset that has none.
    del state["history"]
    constant, growing, constant_if_new, growing_if_new, guessed = state["calibration"]["variance_weights"]
    state["calibration"]["variance_weights"] = [constant + constant_if_new, growing + growing_if_new, guessed]
    parts["held_out.parquet"] = parts["held_out.parquet"].drop(columns=["history_pct", "unknown"])
    parts["residuals.parquet"] = parts["residuals.parquet"].drop(columns=["size", "usual_movement_pct"])
    state["effects"]["typical_pct"] = parts["held_out.parquet"].iloc[:, -1].median()
    models = {card["kind"]: {"state": state, "wiring": manifest["wiring"]}}
    return {"format_version": 2, "models": models}, {f"{card['kind']}/{name}": part for name, part in parts.items()}
