"""Seeded choices of rows. Training sees rows sorted by asset and period, so input order changes nothing."""

import numpy as np


def at_most(rows: np.ndarray, limit: int, seed: int = 0) -> np.ndarray:
    """A random sample of `rows`, in their order."""
    if len(rows) <= limit:
        return rows
    return rows[np.sort(np.random.default_rng(seed).choice(len(rows), limit, replace=False))]


def split_by_asset(asset: np.ndarray, parts: int, seed: int) -> np.ndarray:
    """Each row's part, from 0. An asset's rows share a part, and parts hold equally many assets."""
    distinct, codes = np.unique(asset, return_inverse=True)
    return (np.random.default_rng(seed).permutation(len(distinct)) % parts)[codes]


def validation_rows(asset: np.ndarray, seed: int) -> np.ndarray:
    """True for the rows of two ninths of the assets, as in a split of 7:2:1. At least one asset is left."""
    part = split_by_asset(asset, 9, seed)
    return part < min(2, part.max())


def whole_assets(asset: np.ndarray, wanted: np.ndarray, most_rows: int) -> np.ndarray:
    """All the rows of a random sample of the assets that have any wanted row: about `most_rows` at most."""
    assets = np.unique(asset[wanted])
    return np.flatnonzero(np.isin(asset, at_most(assets, max(most_rows * (asset.max() + 1) // len(asset), 1))))
