"""A niche genetic algorithm on real genes, with fitness sharing, elitism and tournaments, at Huo et al.'s settings."""

from collections.abc import Callable

import numpy as np
from scipy.spatial.distance import pdist, squareform

POPULATION = 100
_CROSSOVER = 0.8
_MUTATION = 0.6
_NICHE_RADIUS = 2.1
_TOLERANCE = 1e-4
_ELITE = 5
# A mutant has this share of its genes moved.
_MUTATED_SHARE = 0.05


def evolve(
    errors_of: Callable[[np.ndarray], np.ndarray], spread: np.ndarray, generations: int, random: np.random.Generator
) -> np.ndarray:
    """The genes with the lowest error found. `errors_of` takes a whole population, and `spread` is each gene's size."""
    population = (random.standard_normal((POPULATION, len(spread))) * spread).astype(np.float32)
    errors = errors_of(population)
    for _ in range(generations):
        if errors.min() < _TOLERANCE:
            break
        elite = np.argsort(errors)[:_ELITE]
        children = _mutated(_crossed(population, random), spread, random)
        pool, pool_errors = np.vstack([population[elite], children]), np.append(errors[elite], errors_of(children))
        fitness = shared_fitness(pool, 1 / (pool_errors + _TOLERANCE))
        first, second = random.integers(len(pool), size=(2, POPULATION))
        winners = np.where(fitness[first] > fitness[second], first, second)
        winners[:_ELITE] = np.argsort(pool_errors)[:_ELITE]
        population, errors = pool[winners], pool_errors[winners]
    return population[errors.argmin()]


def shared_fitness(population: np.ndarray, fitness: np.ndarray) -> np.ndarray:
    """Individuals within a niche of each other share their fitness, which keeps the population diverse."""
    sharing = np.maximum(1 - squareform(pdist(population)) / _NICHE_RADIUS, 0)
    return fitness / sharing.sum(axis=1)


def _crossed(population: np.ndarray, random: np.random.Generator) -> np.ndarray:
    mates = random.permutation(population)
    shares = random.random((POPULATION, 1), np.float32) * (random.random((POPULATION, 1)) < _CROSSOVER)
    return population + shares * (mates - population)


def _mutated(population: np.ndarray, spread: np.ndarray, random: np.random.Generator) -> np.ndarray:
    mutants = random.random((POPULATION, 1)) < _MUTATION
    rows, genes = np.nonzero(mutants & (random.random(population.shape) < _MUTATED_SHARE))
    mutated = population.copy()
    mutated[rows, genes] += random.standard_normal(len(genes)) * spread[genes]
    return mutated
