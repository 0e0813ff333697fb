"""How ordinary the excess is once a theory's energy is taken out of it.

What remains should be noise about the sound level. It may also drift, or hold a load that no theory names, such as a
hook-up or a second thief, but a hidden Markov chain makes each of those cost what their rarity deserves. With nothing
taken out, the same chain scores "nobody's meter".
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from lossrate_desktop.audit.customers.scene import KIND_CHANCE, Kind, Scene, Theory
from lossrate_desktop.audit.customers.spans import step_gains
from lossrate_desktop.tracking.robust import SD_PER_MEDIAN, filled, line_median, log_student

_RUNGS = 9
# An unnamed load strays by these shares of its size: a steady one, a home, and one that is on and off. The last is PV.
_STRAYS = np.array([0.15, 0.4, 1.0, 0.4], np.float32)
_SIGNS = np.array([1, 1, 1, -1], np.float32)
_HOME_STRAYS = np.array([0.45, 0.45, 0.1, 0])
# With no load, the noise is as usual, or for a time this much greater.
_NOISES = np.array([1, 2, 5], np.float32)
# The chance in a period that the level moves by one rung.
_DRIFT = 0.01
# The share of periods whose figure is simply wrong.
_SLIPS = 0.01
_FEWEST_SOUND_PERIODS = 3
# A household whose meter has stopped: how far its level is from what it was, as a logarithm; the share of the time
# that it is away; and the chance in a period that it leaves or comes back.
_LEVEL_SD = 0.4
_AWAY = 0.1
_COMES_OR_GOES = 0.03
# Periods are less independent than the chain takes them to be, so their evidence counts for this much.
_TRUST = 0.85


def evidence(scene: Scene, theories: Sequence[Theory]) -> np.ndarray:
    """For each theory, the logarithm of how much likelier it makes the excess than "nobody's meter" does."""
    shape = (len(theories) + 1, scene.periods)
    added, spread, chance = np.zeros(shape, np.float32), np.zeros(shape, np.float32), np.ones(shape, np.float32)
    for line, theory in enumerate(theories, 1):
        if not theory.load_kwh:
            added[line], spread[line], chance[line] = theory.added_kwh, theory.spread_kwh, theory.chance
    left_kwh = (scene.excess_kwh - chance * added) / scene.load
    is_sound = ~scene.in_case & ~np.isnan(scene.excess_kwh)
    level_kwh = filled(line_median(left_kwh[:, is_sound] if is_sound.sum() > _FEWEST_SOUND_PERIODS else left_kwh))
    excess_kwh = scene.excess_kwh - level_kwh * scene.load

    # A fault that never lets up passes for noise, until the right theory takes it out.
    left_sd_kwh = SD_PER_MEDIAN / np.sqrt(2) * line_median(np.abs(np.diff(left_kwh)))
    usual_sd_kwh = np.median(scene.noise_kwh)
    quieter = filled(left_sd_kwh * (1 + 2 / np.sqrt(scene.periods)) / usual_sd_kwh, 1).clip(0.2, 1)
    top_kwh = max(np.quantile(np.abs(filled(scene.excess_kwh)), 0.95), 10 * usual_sd_kwh)
    rungs_kwh = _ladder(excess_kwh[0] / scene.load, usual_sd_kwh, top_kwh)
    none = np.zeros_like(_NOISES)
    loads_kwh = np.r_[none, np.outer(_SIGNS, rungs_kwh).ravel()] * scene.load[:, None]
    strays_kwh = np.r_[none, np.outer(_STRAYS, rungs_kwh).ravel()] * scene.load[:, None]
    noises = np.r_[_NOISES, np.ones(len(_SIGNS) * _RUNGS, np.float32)]

    # From here on the axes are periods, theories and states.
    variance = ((quieter * scene.noise_kwh).T[..., None] * noises).astype(np.float32) ** 2
    variance += (scene.doubt_kwh[:, None] ** 2 + strays_kwh**2)[:, None]
    errors = filled(excess_kwh).T[..., None] - loads_kwh[:, None]
    likelihood = _student(errors - added.T[..., None], variance + spread.T[..., None] ** 2)
    unsure = (chance < 1).any(axis=1)
    nothing = _student(errors[:, unsure], variance[:, unsure])
    likelihood[:, unsure] += (1 - chance[unsure].T[..., None]) * (nothing - likelihood[:, unsure])
    likelihood += _SLIPS * _student(filled(excess_kwh[0]), np.array(top_kwh**2, np.float32))[:, None, None]
    likelihood[np.isnan(scene.excess_kwh)] = 1 / top_kwh
    scores = _forward(likelihood * top_kwh, *_chain(scene.periods), _restarts(scene, theories, rungs_kwh))
    scores -= scores[0]
    # A fault with neither beginning nor end must show from day to day: any slow drift matches somebody's seasons.
    lifelong = [
        line
        for line, theory in enumerate(theories, 1)
        if theory.stop - theory.start == scene.periods and theory.kind is not Kind.BYPASSED
    ]
    scores[lifelong] = np.minimum(scores[lifelong], step_gains(scene.excess_kwh, added[lifelong], scene.sd_kwh))
    scores += log_student(level_kwh[:, 0], scene.level_sd_kwh)
    return _TRUST * (scores[1:] - scores[0])


def _ladder(excess_kwh: np.ndarray, lowest_kwh: float, top_kwh: float) -> np.ndarray:
    """The sizes of load. One is the excess's own, or a theory would gain merely by moving what is left onto a rung."""
    rungs_kwh = np.geomspace(lowest_kwh, top_kwh, _RUNGS)
    sizes_kwh = np.abs(excess_kwh[np.abs(excess_kwh) > max(3 * lowest_kwh, top_kwh / 4)])
    if len(sizes_kwh):
        misses = np.log(np.median(sizes_kwh) / rungs_kwh)
        rungs_kwh *= np.exp(misses[np.abs(misses).argmin()])
    return rungs_kwh.astype(np.float32)


def _student(errors: np.ndarray, variance: np.ndarray) -> np.ndarray:
    """The density of Student's t with five degrees of freedom, which needs no logarithm, but for its constant."""
    width = 1 + errors * errors / (5 * variance)
    return 1 / (np.sqrt(variance) * width * width * width)


@cache
def _chain(periods: int) -> tuple[np.ndarray, np.ndarray]:
    """The chance of starting in each state, and of passing from each to each."""
    quiet, ladders = len(_NOISES), len(_SIGNS)
    states = quiet + ladders * _RUNGS
    rung = np.r_[np.zeros(quiet), np.outer(_SIGNS, np.arange(1, _RUNGS + 1)).ravel()]
    # A load begins at any size, about once in twenty-five assets, and ends as often as not.
    moves = np.full((states, states), KIND_CHANCE / periods / states)
    moves[:, 0] = 1 / periods
    is_near = np.abs(rung[:, None] - rung) <= 1
    moves += is_near * 3 * _DRIFT / is_near.sum(axis=1, keepdims=True)
    # A household that goes away leaves its fridge on, so a load jumps between sizes more easily than it begins.
    is_load = rung > 1
    moves += np.outer(is_load, is_load) * _COMES_OR_GOES / is_load.sum()
    np.fill_diagonal(moves, 0)
    np.fill_diagonal(moves, 1 - moves.sum(axis=1))
    start = np.where(np.abs(rung) <= 1, 0.05, 0.5 * KIND_CHANCE / states)
    start[0] = 1 - start[1:].sum()
    return start, moves


def _restarts(scene: Scene, theories: Sequence[Theory], rungs_kwh: np.ndarray) -> tuple[np.ndarray, ...]:
    """A theory of a load tells the chain when that begins and ends, and its size, so that they cost nothing.

    Gives those theories' lines, the chance of a restart in each period, and the states that it leads to.
    """
    lines = np.array([line for line, theory in enumerate(theories, 1) if theory.load_kwh], int)
    quiet = _chain(scene.periods)[0]
    chances, states = np.zeros((scene.periods + 1, len(lines), 1)), np.tile(quiet, (scene.periods + 1, len(lines), 1))
    for place, theory in enumerate(theories[line - 1] for line in lines):
        width = np.hypot(_LEVEL_SD, np.log(rungs_kwh[1] / rungs_kwh[0]) / 3)
        sizes = np.exp(log_student(np.log(rungs_kwh / theory.load_kwh), width)) * np.log(rungs_kwh[1] / rungs_kwh[0])
        loads = np.r_[np.zeros(len(_NOISES)), np.outer(_HOME_STRAYS, sizes).ravel()]
        states[theory.start : theory.stop, place] = _AWAY * quiet + (1 - _AWAY) * loads
        chances[theory.start : theory.stop, place] = _COMES_OR_GOES / 4
        chances[[theory.start, theory.stop], place] = 1
    return lines, chances, states


def _forward(
    likelihood: np.ndarray, start: np.ndarray, moves: np.ndarray, restarts: tuple[np.ndarray, ...]
) -> np.ndarray:
    lines, chances, states = restarts
    restarting = chances.sum(axis=(1, 2)) > 0
    belief, scores = np.tile(start, (likelihood.shape[1], 1)), np.zeros(likelihood.shape[1])
    for period, fits in enumerate(likelihood):
        if restarting[period]:
            own = belief[lines]
            belief[lines] = own + chances[period] * (own.sum(axis=1, keepdims=True) * states[period] - own)
        belief = (belief * fits) @ moves
        # A double holds the product of a dozen periods' likelihoods.
        if period % 12 == 11:
            total = belief.sum(axis=1)
            scores += np.log(total)
            belief /= total[:, None]
    return scores + np.log(belief.sum(axis=1))
