"""The suspected cause of each abnormal or missing rate, from the signatures that each cause leaves."""

import numpy as np
import pandas as pd

from lossrate_desktop.audit.findings import CAUSE_LABELS
from lossrate_desktop.audit.pairing import match_pairs
from lossrate_desktop.audit.signatures import SIGNATURES
from lossrate_desktop.features.periods import period_spans
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.fields.vocabulary import AssetKind

# Recorded over true supply, where one standard CT has been entered for another.
_CT_RATIOS = np.array([1.2, 1.25, 4 / 3, 1.5, 1.6, 5 / 3, 2, 2.5, 3, 4, 5, 6, 8, 10])
_CT_RATIOS = np.concatenate([1 / _CT_RATIOS, _CT_RATIOS])
# Theft or a gap can mimic a ratio nearer to 1 than this, unless the ratio holds period after period.
_PLAIN_CT_RATIO = 1.9
_SAME_WITHIN = 4.0
_FULL_COLLECTION_PCT = 98.0
_LIGHT_LOAD, _HEAVY_LOAD = 0.2, 0.8
_IMBALANCE_PCT = 30.0
_LOW_POWER_FACTOR = 0.85
# An operating condition can plausibly add up to this share of the normal rate, but not more.
_TECHNICAL_SHARE = 0.35
Sign = tuple[np.ndarray, np.ndarray]


def suspected_causes(
    dataset: Dataset, rows: pd.DataFrame, scale_pct: np.ndarray, supplied_kwh: np.ndarray
) -> pd.DataFrame:
    """The columns cause, partner, signature and evidence. The first of SIGNATURES that a row shows is taken."""
    verdict = rows["verdict"]
    high, low, missing = ((verdict == name).to_numpy() for name in ("high", "low", "missing"))
    recorded, estimate = rows["recorded_pct"].to_numpy(), rows["estimate_pct"].to_numpy()
    excess_pct, excess_kwh = recorded - estimate, rows["excess_kwh"].to_numpy()
    error_kwh = scale_pct / 100 * np.abs(supplied_kwh)
    asset = pd.factorize(rows["id"], sort=True)[0]
    period = pd.factorize(rows["period"], sort=True)[0]
    before, after = _neighbouring_rows(asset, period, ~missing)

    def beside(values: np.ndarray) -> np.ndarray:
        """The values in each row's previous and next rated periods, NaN where there is none."""
        return np.append(values, np.nan)[[before, after]]

    alike = np.abs(beside(excess_pct) - excess_pct) < np.maximum(0.25 * np.abs(excess_pct), _SAME_WITHIN * scale_pct)
    lasting = (alike & (beside(high * 1.0 - low) == high * 1.0 - low)).any(axis=0)
    # Without energies, rates stand in for them.
    amount = np.where(np.isnan(excess_kwh), excess_pct, excess_kwh)
    noise = np.where(np.isnan(excess_kwh), scale_pct, error_kwh)
    cancels = np.abs(beside(amount) + amount) < np.maximum(
        _SAME_WITHIN * np.hypot(beside(noise), noise), 0.1 * np.abs(amount)
    )
    swings = (high | low) & (cancels & (beside(high * 1.0 - low) == low * 1.0 - high)).any(axis=0)

    ratio, on_ratio = _ct_ratio(recorded, estimate, scale_pct)
    on_ratio &= high | low
    steady = (beside(np.where(on_ratio, ratio, np.nan)) == ratio).any(axis=0)
    wrong_ct = on_ratio & ((ratio < 0.7) | (ratio > _PLAIN_CT_RATIO) | (steady & (np.abs(np.log(ratio)) > 0.2)))

    pairable = (high | low) & ~wrong_ct & (error_kwh > 0)
    office = pd.factorize(dataset.table["office"])[0] + 1 if "office" in dataset.table else 0
    abnormal = pd.DataFrame(
        {
            "asset": asset,
            "group": office * (period.max() + 1) + period,
            "excess_kwh": excess_kwh,
            "error_kwh": error_kwh,
        }
    )
    pairs = match_pairs(abnormal[pairable].sort_values(["asset", "group"], kind="stable"))
    partner, matches = np.full(len(rows), -1), np.zeros(len(rows))
    partner[pairs["high"]], partner[pairs["low"]] = pairs["low"], pairs["high"]
    matches[pairs["high"]] = matches[pairs["low"]] = pairs["matches"]
    # One period's match is weak: the asset's own neighbouring periods, where it has them, must not say otherwise.
    passing = swings | (~lasting & (after >= 0) & (before >= 0))
    paired = (partner >= 0) & ((matches > 2) | ~(passing | passing[partner]))

    has_past, has_future = before >= 0, after >= 0
    sold, collection = dataset.numbers("sold_kwh"), dataset.numbers("collection_pct")
    flagged_periods = np.bincount(asset, high & lasting)[asset]
    supplied = dataset.numbers("supplied_kwh")
    signs: dict[str, Sign] = {
        "no_supply": (missing & ~(supplied > 0) & ("supplied_kwh" in dataset.table), excess_pct),
        "no_sales": (missing & np.isnan(sold) & ("sold_kwh" in dataset.table), excess_pct),
        "no_rate": (missing, excess_pct),
        "nothing_read": (high & (recorded >= 99.995), excess_pct),
        "low_collection": (high & (collection < _FULL_COLLECTION_PCT), collection),
        "ct_ratio": (wrong_ct, ratio),
        "opposite_partner": (paired, np.abs(excess_kwh)),
        "swing": (swings, np.abs(excess_pct)),
        **_technical_signs(dataset, high & (excess_pct < _TECHNICAL_SHARE * estimate), supplied_kwh),
        "lasting_excess": (high & lasting, flagged_periods),
        "spike": (high & (has_future | (has_past & (excess_pct > 10))), excess_pct),
        "lasting_deficit": (low & lasting & (recorded < 0), -excess_pct),
        "unexplained": (high | low, np.abs(excess_pct)),
    }
    shown = [signs[name][0] for name in SIGNATURES]
    codes = np.select(shown, range(1, len(shown) + 1))
    causes = ["", *CAUSE_LABELS]
    cause_codes = np.array([0, *(causes.index(signature.cause) for signature in SIGNATURES.values())])[codes]
    signature = pd.Categorical.from_codes(codes, ["", *SIGNATURES])
    return pd.DataFrame(
        {
            "cause": pd.Categorical.from_codes(cause_codes, causes),
            "partner": rows["id"].take(partner).set_axis(rows.index).where(signature == "opposite_partner", ""),
            "signature": signature,
            "evidence": np.select(shown, [signs[name][1] for name in SIGNATURES], np.nan),
        }
    )


def _neighbouring_rows(asset: np.ndarray, period: np.ndarray, rated: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The positions of each asset's previous and next rated rows, or -1."""
    order = np.flatnonzero(rated)
    order = order[np.argsort(asset[order] * (period.max() + 1) + period[order], kind="stable")]
    follows = (np.diff(asset[order]) == 0) & (np.diff(period[order]) > 0)
    before, after = np.full((2, len(asset)), -1)
    before[order[1:][follows]], after[order[:-1][follows]] = order[:-1][follows], order[1:][follows]
    return before, after


def _ct_ratio(recorded: np.ndarray, estimate: np.ndarray, scale: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The simple ratio nearest to each row's metering factor, and whether correcting by it gives a normal rate."""
    ratios = np.sort(_CT_RATIOS)
    factor = (100 - estimate) / np.maximum(100 - recorded, 1e-6)
    ratio = ratios[np.searchsorted(np.sqrt(ratios[1:] * ratios[:-1]), factor)]
    corrected = 100 - (100 - recorded) * ratio
    # The estimate itself came from the wrong supply, so it is allowed to be off by half.
    return ratio, np.abs(corrected - estimate) < _SAME_WITHIN * scale + np.minimum(np.abs(estimate) / 2, 3)


def _technical_signs(dataset: Dataset, modest: np.ndarray, supplied_kwh: np.ndarray) -> dict[str, Sign]:
    hours = 24 * period_spans(dataset.table["period"])[1]
    capacity = dataset.numbers("capacity_kva")
    load = supplied_kwh / np.where(capacity > 0, capacity * hours, np.nan)
    load = np.where(np.isnan(load), dataset.numbers("load_rate_pct") / 100, load)
    imbalance, power_factor = dataset.numbers("imbalance_pct"), dataset.numbers("power_factor")
    # A district's meter is behind its transformer, so only a feeder pays for idle iron.
    light = (load < _LIGHT_LOAD) & (dataset.kind is AssetKind.FEEDER)
    return {
        "overload": (modest & (load > _HEAVY_LOAD), 100 * load),
        "imbalance": (modest & (imbalance > _IMBALANCE_PCT), imbalance),
        "low_power_factor": (modest & (power_factor < _LOW_POWER_FACTOR), power_factor),
        "light_load": (modest & light, 100 * load),
    }
