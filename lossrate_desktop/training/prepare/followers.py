"""Finds the unknown columns that predict the faults which the known fields, and each asset's own periods, reveal.

A target set from past rates, money billed and a crew's findings all do. An honest column explains sound rates, and
says nothing of who has a fault. Evidence is counted in assets, since an asset's periods repeat one another.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import bdtrc

from lossrate_desktop.features.encoding import Encoding, encode
from lossrate_desktop.features.measures import is_category, measure
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.model.calibration import TRUSTED_WITHIN, possible_pct
from lossrate_desktop.tracking.tracks import track
from lossrate_desktop.training.learners.physics import design_for
from lossrate_desktop.training.learners.physics_fit import fit_physics
from lossrate_desktop.training.prepare.encoding_fit import fit_encoding
from lossrate_desktop.training.sampling import at_most
from lossrate_desktop.training.spread import SMALLEST_SCALE_PCT, residual_scale, typical_size

_ROWS_FITTED = 4000
# An asset is faulty if this share of its periods are.
_FAULTY_PERIODS = 0.2
# One that was never sound must also stand out in proportion, or the long tail of an honest factor would count.
_ERRORS_IN_PROPORTION = 3.0
# A whole group that runs high shows at fewer standard errors than one asset does.
_ERRORS_AS_A_GROUP = 1.5
# A column singles out faults if this share of the assets that it picks are faulty, and luck cannot explain it.
_FAULTY_SHARE = 0.5
# How often luck may do as well. A rare mark teaches a model little, so weak evidence is enough to drop it. The
# extremes of an honest number are often a little more erratic, so they need the strongest.
_LUCK_IN_MARKS = 0.1
_LUCK_IN_GROUPS = 1e-3
_LUCK_IN_TAILS = 1e-4
_TAIL_SHARES = (0.01, 0.02, 0.05, 0.1)
# A number is useful if it narrows the assets' errors by this share. The known fields then mistake some of its honest
# effect for faults, so it is kept out only if it picks most faults, not merely a few.
_USEFUL_GAIN = 0.15
# With this few values, one that holds this share of the assets is a kind of asset and no finding.
_MOST_KINDS = 3
_KIND_SHARE = 0.2


@dataclass(frozen=True)
class _Faults:
    asset: np.ndarray
    # By row, what any column may honestly go with: the known features and the sound rate.
    features: np.ndarray
    sound: np.ndarray
    # By asset, beside the known fields' estimate: its usual excess, and whether that is high.
    excess_pct: np.ndarray
    high: np.ndarray
    faulty: np.ndarray


def fault_followers(
    dataset: Dataset, rate_pct: np.ndarray, asset: np.ndarray, suspects: list[str], unknown: list[str]
) -> list[str]:
    """`unknown` are all the columns that the model of known fields must do without."""
    if not suspects:
        return []
    encoding = fit_encoding(dataset, unknown)
    faults = _find_faults(dataset, rate_pct, pd.factorize(asset)[0], encoding)
    measures = measure(dataset, encoding.basis)
    columns = {name: dataset.table[name] if is_category(dataset, name) else measures[name] for name in suspects}
    return [name for name, values in columns.items() if _follows(values, faults)]


def _find_faults(dataset: Dataset, rate_pct: np.ndarray, asset: np.ndarray, encoding: Encoding) -> _Faults:
    rated = ~np.isnan(rate_pct)
    matrix, estimate_pct = np.empty((len(dataset), 0)), np.full(len(dataset), np.median(rate_pct[rated]))
    if encoding.names:
        matrix, rows = encode(dataset, encoding).matrix, at_most(np.flatnonzero(rated), _ROWS_FITTED)
        physics = fit_physics(design_for(encoding), matrix[rows], rate_pct[rows], asset[rows])
        estimate_pct = possible_pct(physics.held_out(matrix, asset))
    excess_pct, log_excess = rate_pct - estimate_pct, _log(rate_pct) - _log(estimate_pct)
    scale_pct = residual_scale(excess_pct, estimate_pct)
    tracks = track(dataset, estimate_pct, scale_pct)

    by_row = {
        "raised": np.where(rated, rate_pct - tracks.sound_pct > TRUSTED_WITHIN * tracks.scale_pct, np.nan),
        "sound": tracks.sound & tracks.has_history,
        "excess_pct": excess_pct,
        "errors": excess_pct / scale_pct,
        "in_proportion": log_excess / typical_size(log_excess[rated]),
    }
    by_asset = pd.DataFrame(by_row).groupby(asset)
    usual, share = by_asset.median(), by_asset.mean()
    beyond_doubt = (share["sound"] > 0) | (usual["in_proportion"] > _ERRORS_IN_PROPORTION)
    # The supply as it was metered, since money billed shows a wrong meter only beside that.
    log_supplied = _log(np.nan_to_num(dataset.energies_kwh()[0]))
    return _Faults(
        asset,
        np.column_stack([np.ones(len(dataset)), log_supplied, matrix[:, encoding.number_columns]]),
        np.column_stack([tracks.sound_pct, _log(tracks.sound_pct)]),
        usual["excess_pct"].to_numpy(),
        (usual["errors"] > _ERRORS_AS_A_GROUP).to_numpy(),
        ((share["raised"] >= _FAULTY_PERIODS) & beyond_doubt).to_numpy(),
    )


def _follows(values: pd.Series, faults: _Faults) -> bool:
    if values.nunique(dropna=False) <= _MOST_KINDS:
        levels = _assets_by_level(values, faults.asset)
        marks = [assets for assets in levels if len(assets) < _KIND_SHARE * len(faults.faulty)]
        return _singles_out(marks, faults.faulty, _LUCK_IN_MARKS)
    if values.dtype == "str":
        return _singles_out(_assets_by_level(values, faults.asset), faults.faulty | faults.high, _LUCK_IN_GROUPS)
    numbers = values.to_numpy()
    # Such as energy billed back, which is filled in only where a fault was found.
    if _singles_out([np.unique(faults.asset[np.nan_to_num(numbers) != 0])], faults.faulty, _LUCK_IN_MARKS):
        return True
    if np.isnan(numbers + faults.excess_pct[faults.asset]).all():
        return False
    forms = (numbers, _log(numbers)) if values.min() >= 0 else (numbers,)
    shares = () if any(_is_useful(form, faults) for form in forms) else _TAIL_SHARES
    tails = [tail for form in forms for tail in _tails(form, faults, shares)]
    return _singles_out(tails, faults.faulty, _LUCK_IN_TAILS)


def _singles_out(picks: list[np.ndarray], faulty: np.ndarray, luck: float) -> bool:
    """Whether any of these sets of assets is mostly faulty, beyond what the luckiest of so many would be."""
    sizes = np.array([len(assets) for assets in picks], dtype=int)
    hits = np.array([faulty[assets].sum() for assets in picks], dtype=int)
    chances = bdtrc(hits - 1, sizes, faulty.mean())
    return bool(((hits >= _FAULTY_SHARE * sizes) & (chances * len(picks) < luck)).any())


def _assets_by_level(values: pd.Series, asset: np.ndarray) -> list[np.ndarray]:
    return list(pd.Series(asset).groupby(pd.factorize(values)[0]).unique())


def _tails(numbers: np.ndarray, faults: _Faults, shares: Sequence[float]) -> list[np.ndarray]:
    """The assets where the number is unexpectedly large, or small: as many as have faults, and these shares of all."""
    by_asset = pd.Series(_left_by(np.hstack([faults.features, faults.sound]), numbers)).groupby(faults.asset)
    orders = [each.dropna().sort_values().index.to_numpy() for each in (by_asset.mean(), by_asset.median())]
    counts = [faults.faulty[orders[0]].sum(), *(round(share * len(orders[0])) for share in shares)]
    return [order[::direction][:count] for order in orders for direction in (1, -1) for count in counts]


def _is_useful(numbers: np.ndarray, faults: _Faults) -> bool:
    usual = pd.DataFrame(np.column_stack([faults.features, numbers])).groupby(faults.asset).median().to_numpy()
    excess_pct = np.where(np.isnan(usual[:, -1]), np.nan, faults.excess_pct)
    before, after = (np.abs(_left_by(regressors, excess_pct)) for regressors in (usual[:, :-1], usual))
    return bool(np.nanmedian(after) < (1 - _USEFUL_GAIN) * np.nanmedian(before))


def _left_by(regressors: np.ndarray, outcome: np.ndarray) -> np.ndarray:
    """The residuals of a fit by least absolute deviations, which faults do not pull. The outcome may have gaps."""
    rows = at_most(np.flatnonzero(~np.isnan(outcome)), _ROWS_FITTED)
    root = np.ones(len(rows))
    for _ in range(8):
        weights = np.linalg.lstsq(regressors[rows] * root[:, None], outcome[rows] * root)[0]
        left = np.abs(outcome[rows] - regressors[rows] @ weights)
        root = np.maximum(left, np.median(left) / 4 + 1e-9) ** -0.5
    return outcome - regressors @ weights


def _log(values: np.ndarray) -> np.ndarray:
    return np.log(np.maximum(values, SMALLEST_SCALE_PCT))
