"""What customers really use and generate, day by day."""

import numpy as np

from tests.simulation.utility import wander

_SPRING_FESTIVALS = np.array(["2024-02-10", "2025-01-29", "2026-02-17"], "datetime64[D]")


def daily_use_kwh(random, days, is_rural):
    """Customers by days. `is_rural` has an entry for each customer."""
    count = len(is_rural)
    shape = (count, len(days))
    is_business = random.random(count) < 0.04
    level_kwh = random.lognormal(1.7, 0.8, count) * np.where(is_business, 6, 1)

    def each(values):
        return values[:, None].astype(np.float32)

    season_c = 16 - 12 * np.cos(2 * np.pi * (days.day_of_year.to_numpy() - 18) / 365)
    temperature_c = (season_c + 3.5 * wander(random, (1, len(days)), 0.75)[0]).astype(np.float32)
    use = 1 + each(random.gamma(0.7, 0.045, count)) * np.maximum(14 - temperature_c, 0)
    use += each(random.gamma(1.2, 0.06, count)) * np.maximum(temperature_c - 24, 0)

    # At the Spring Festival the villages fill, the towns empty and the workshops close.
    from_festival = np.abs(days.to_numpy().astype("datetime64[D]")[:, None] - _SPRING_FESTIVALS).min(axis=1)
    festival = np.exp(-((from_festival.astype(np.float32) / 7) ** 2))
    at_festival = np.where(is_business, -1.2, random.normal(np.where(is_rural, 0.35, -0.15), 0.35))
    at_weekends = np.where(is_business, random.normal(-0.4, 0.3, count), random.normal(0.06, 0.1, count))
    swing = each(at_festival) * festival + each(at_weekends) * (days.day_of_week >= 5)
    restlessness = each(random.lognormal(-1.5, 0.45, count).clip(0, 0.7))
    swing += restlessness * (wander(random, shape, 0.3) + 0.5 * wander(random, shape, 0.95))
    use *= each(level_kwh) * np.exp(swing)

    # Some who leave switch off at the mains, so an honest meter can stand at zero for weeks.
    standby_kwh = each(np.where(random.random(count) < 0.25, 0, level_kwh * random.uniform(0.04, 0.3, count)))
    return np.where(_away(random, shape), standby_kwh * np.exp(0.2 * swing), use)


def _away(random, shape):
    """Trips, homes that stand empty for months, and people who move in or out."""
    count, days = shape
    is_empty = random.random(count) < 0.06
    is_long = random.random(count) < 0.1
    leaves = np.where(is_empty, 0.25, 0.004)
    returns = np.where(is_empty, 0.004, np.where(is_long, 0.015, 0.13))
    away = np.empty((days, count), bool)
    state = random.random(count) < leaves / (leaves + returns)
    for day in range(days):
        away[day] = state = state ^ (random.random(count) < np.where(state, returns, leaves))
    return away.T


def sunshine_kwh_per_kw(random, days):
    season = 3.3 - 1.1 * np.cos(2 * np.pi * (days.day_of_year.to_numpy() + 10) / 365)
    return (season * (1 + 0.75 * np.tanh(wander(random, (1, len(days)), 0.45)[0]))).astype(np.float32)


def own_use_kwh(use_kwh, generated_kwh):
    """The part of PV's output that never reaches the meter. About 40% of a day's use falls in daylight."""
    daylight_kwh = 0.4 * use_kwh
    return daylight_kwh * generated_kwh / np.maximum(np.hypot(daylight_kwh, generated_kwh), 1e-6)
