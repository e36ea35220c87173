"""Small perceptrons: trained in floating point, and run in whole numbers as core/slice/network.cpp does."""
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Reals = NDArray[np.float32]
Doubles = NDArray[np.float64]
Integers = NDArray[np.int64]
Inputs = NDArray[np.int16]

LAYERS = (96, 32, 16, 1)
INPUTS_PER_UNIT, WEIGHTS_PER_UNIT = 32, 512
LARGEST_INPUT, LARGEST_WEIGHT = 2047, 4095


@dataclass
class Batch:
    rows: Integers
    # The slope of the loss at the rows' outputs.
    slope: Callable[[Reals], Reals]


@dataclass
class Schedule:
    steps: int
    decay: float
    dropout: float
    noise: float


def padded(features: int) -> int:
    """The inputs of a network that is told so many."""
    return -(-features // 16) * 16


def logistic(log_odds: Reals) -> Reals:
    return np.asarray(1 / (1 + np.exp(-np.clip(log_odds, -30, 30))), np.float32)


def with_ones(values: Reals) -> Reals:
    return np.concatenate([values, np.ones((len(values), 1), np.float32)], axis=1)


def slopes_of(layers: list[Reals], inputs: Reals, batch: Batch) -> tuple[list[Reals], Reals]:
    """Backpropagation, to the layers and to the inputs. A layer's last row is its biases."""
    seen = [with_ones(inputs)]
    for layer in layers[:-1]:
        seen.append(with_ones(np.maximum(seen[-1] @ layer, 0)))
    slope = batch.slope((seen[-1] @ layers[-1])[:, 0])[:, None]
    slopes: list[Reals] = []
    for layer, values in zip(reversed(layers), reversed(seen)):
        slopes.insert(0, values.T @ slope)
        slope = slope @ layer[:-1].T
        if values is not seen[0]:
            slope *= np.sign(values[:, :-1])
    return slopes, slope


def new_layers(shapes: Iterable[tuple[int, int]], random: np.random.Generator) -> list[Reals]:
    return [np.pad(random.normal(0, size ** -0.5, (size, following)), ((0, 1), (0, 0))).astype(np.float32)
            for size, following in shapes]


def descend(layers: list[Reals], slopes_of_steps: Iterator[list[Reals]], schedule: Schedule) -> None:
    """Adam with weight decay."""
    means = [np.zeros_like(layer) for layer in layers]
    squares = [np.zeros_like(layer) for layer in layers]
    for step, slopes in zip(range(1, schedule.steps + 1), slopes_of_steps):
        rate = 0.006 * min(step / 50, 1) * (1 - step / schedule.steps)
        for layer, slope, mean, square in zip(layers, slopes, means, squares):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            layer[:-1] *= 1 - rate * schedule.decay
            layer -= rate * mean / (np.sqrt(square / (1 - 0.99 ** step)) + 1e-8)


class Disturbance:
    """Blurs values or withholds some, so that the network relies on none. Fresh noise would be slow."""
    POOL = 1 << 21

    def __init__(self, schedule: Schedule, random: np.random.Generator) -> None:
        self.random = random
        self.blur = random.normal(0, schedule.noise, self.POOL).astype(np.float32)
        stays = random.random(self.POOL) > schedule.dropout
        self.keep = (stays / (1 - schedule.dropout)).astype(np.float32)

    def part_of(self, pool: Reals, like: Reals) -> Reals:
        start = self.random.integers(self.POOL - like.size)
        return pool[start:start + like.size].reshape(like.shape)

    def blurred(self, values: Reals) -> Reals:
        return values + self.part_of(self.blur, values)

    def kept(self, values: Reals) -> Reals:
        """What to multiply them by."""
        return self.part_of(self.keep, values)


class Standard:
    """Inputs with a mean of 0 and a spread of at most 1."""

    def __init__(self, inputs: Inputs) -> None:
        values = inputs.astype(np.float32) / INPUTS_PER_UNIT
        self.centre, self.spread = values.mean(axis=0), np.maximum(values.std(axis=0), 0.25)
        self.values: Reals = (values - self.centre) / self.spread

    def fold_into(self, layer: Reals) -> None:
        """Makes a layer that took these as its first inputs take the plain ones."""
        own = layer[:len(self.spread)]
        own /= self.spread[:, None]
        layer[-1] -= self.centre @ own


def whole_weights(layers: list[Reals]) -> Integers:
    """In the order that the program reads them."""
    parts = []
    for layer in layers:
        whole = np.rint(layer * WEIGHTS_PER_UNIT).astype(np.int64)
        whole[:-1] = np.clip(whole[:-1], -LARGEST_WEIGHT, LARGEST_WEIGHT)
        parts.append(np.clip(whole, -32767, 32767).T.ravel())
    return np.concatenate(parts)


def train_member(inputs: Standard, batches: Iterator[Batch], schedule: Schedule,
                 random: np.random.Generator) -> Integers:
    layers, disturbance = new_layers(pairwise(LAYERS), random), Disturbance(schedule, random)

    def slopes_at(batch: Batch) -> list[Reals]:
        values = inputs.values[batch.rows]
        return slopes_of(layers, disturbance.blurred(values * disturbance.kept(values)), batch)[0]

    descend(layers, map(slopes_at, batches), schedule)
    inputs.fold_into(layers[0])
    return whole_weights(layers)


def train(inputs: Inputs, batches: Callable[[np.random.Generator], Iterator[Batch]],
          schedule: Schedule, members: int) -> Integers:
    standard = Standard(inputs)
    return np.concatenate([train_member(standard, batches(random), schedule, random)
                           for random in map(np.random.default_rng, range(members))])


class WholeLayers:
    """Takes layers off the front of the weights. Doubles hold the sums exactly, and multiply faster."""

    def __init__(self, weights: Integers) -> None:
        self.left = weights

    def sums(self, values: Doubles, outputs: int) -> Doubles:
        layer, self.left = np.split(self.left, [outputs * (values.shape[1] + 1)])
        neurons = layer.reshape(outputs, -1).astype(np.float64)
        return np.asarray(values @ neurons[:, :-1].T + INPUTS_PER_UNIT * neurons[:, -1])

    def layer(self, values: Doubles, outputs: int) -> Doubles:
        rounded = np.floor(self.sums(values, outputs) / WEIGHTS_PER_UNIT + 0.5)
        return np.asarray(np.clip(rounded, 0, LARGEST_INPUT))

    def perceptron(self, values: Doubles) -> Doubles:
        for outputs in LAYERS[1:-1]:
            values = self.layer(values, outputs)
        return self.sums(values, 1)[:, 0] / (INPUTS_PER_UNIT * WEIGHTS_PER_UNIT)


def log_odds(weights: Integers, inputs: Inputs) -> Doubles:
    layers, outputs = WholeLayers(weights), []
    while len(layers.left):
        outputs.append(layers.perceptron(inputs.astype(np.float64)))
    return np.asarray(np.mean(outputs, axis=0))
