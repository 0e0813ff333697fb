"""The two linear blends of base models that Wang et al. compare their mixture of experts with."""

import numpy as np

_SIMPLE_WEIGHTS = (0.4, 0.3, 0.2, 0.1)
_PARTICLES = 40
_MOVES = 80
# Clerc and Kennedy's constriction.
_INERTIA = 0.73
_PULL = 1.5


def simple_weights(errors: np.ndarray) -> np.ndarray:
    """`errors` has a column for each model. The best four by RMSE get 0.4, 0.3, 0.2 and 0.1."""
    weights = np.zeros(errors.shape[1])
    weights[np.argsort((errors**2).sum(axis=0))[: len(_SIMPLE_WEIGHTS)]] = _SIMPLE_WEIGHTS
    return weights


def swarm_weights(errors: np.ndarray, seed: int) -> np.ndarray:
    """The weights, none negative and summing to one, with the lowest squared error that a particle swarm finds."""
    random, gram = np.random.default_rng(seed), errors.T @ errors

    def squared_errors(weights: np.ndarray) -> np.ndarray:
        return ((weights @ gram) * weights).sum(axis=1)

    places = random.dirichlet(np.ones(len(gram)), _PARTICLES)
    best, speeds = places.copy(), np.zeros_like(places)
    for _ in range(_MOVES):
        own, social = _PULL * random.random((2, *places.shape))
        speeds = _INERTIA * speeds + own * (best - places) + social * (best[squared_errors(best).argmin()] - places)
        places = np.maximum(places + speeds, 1e-9)
        places /= places.sum(axis=1, keepdims=True)
        better = squared_errors(places) < squared_errors(best)
        best[better] = places[better]
    return best[squared_errors(best).argmin()]
