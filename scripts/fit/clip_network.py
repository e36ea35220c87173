"""The network of core/slice/clips/clip_network.cpp.

Each frame gets a state from its own features. Three more layers add what its neighbours and the whole sheet
hold. A perceptron then rates a run by its features and by the states of its first, last and mean frame.
"""
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .network import (LARGEST_INPUT, LAYERS, Batch, Disturbance, Doubles, Inputs, Integers, Reals, Schedule,
                      Standard, WholeLayers, descend, logistic, new_layers, slopes_of, whole_weights,
                      with_ones)

WIDTH = 32
REACHES = (1, 2, 4)
FEW_ARE_TRUE = -3  # log-odds to start from


class Ranges(NamedTuple):
    """Of rows of frames."""
    begins: Integers
    ends: Integers


@dataclass
class Sequences:
    whole: Ranges  # for each frame, its sequence
    runs: Ranges

    def around_frames(self, reach: int) -> list[Ranges]:
        own = np.arange(len(self.whole.begins))
        near = [Ranges(np.clip(own + away, *self.whole), np.clip(own + away + 1, *self.whole))
                for away in (0, -reach, reach)]
        return [*near, self.whole]

    def within_runs(self) -> list[Ranges]:
        begins, ends = self.runs
        return [Ranges(begins, begins + 1), Ranges(ends - 1, ends), self.runs]


@dataclass
class Lesson:
    """The rows of one sheet: all its frames, and some runs with their truth and weight."""
    frames: Integers
    runs: Integers
    true: NDArray[np.bool_]
    weights: Doubles


def shapes_of(frame_inputs: int, run_inputs: int) -> list[tuple[int, int]]:
    return [(frame_inputs, WIDTH), *[(4 * WIDTH, WIDTH)] * len(REACHES),
            *pairwise((run_inputs + 3 * WIDTH, *LAYERS[1:]))]


def counts_of(ranges: Ranges) -> Reals:
    return np.maximum(ranges.ends - ranges.begins, 1).astype(np.float32)[:, None]


def means_of(states: Reals, views: list[Ranges]) -> Reals:
    """Side by side; that of an empty range is 0."""
    sums = np.pad(np.cumsum(states, axis=0), ((1, 0), (0, 0)))
    return np.concatenate([(sums[view.ends] - sums[view.begins]) / counts_of(view) for view in views], axis=1)


def slope_before_means(slope: Reals, views: list[Ranges], frames: int) -> Reals:
    steps = np.zeros((frames + 1) * WIDTH)
    for view, part in zip(views, np.split(slope, len(views), axis=1)):
        each = (part / counts_of(view)).ravel()
        for rows, sign in ((view.begins, 1), (view.ends, -1)):
            steps += sign * np.bincount((rows[:, None] * WIDTH + np.arange(WIDTH)).ravel(), each, len(steps))
    return np.asarray(np.cumsum(steps.reshape(-1, WIDTH)[:-1], axis=0), np.float32)


def slopes_of_network(layers: list[Reals], frames: Reals, runs: Reals, sequences: Sequences, batch: Batch,
                      kept_of: Callable[[Reals], Reals]) -> list[Reals]:
    frames = with_ones(frames)
    states = first = np.maximum(frames @ layers[0], 0)
    rounds = []
    for layer, reach in zip(layers[1:], REACHES):
        views, kept = sequences.around_frames(reach), kept_of(states)
        around = with_ones(means_of(states * kept, views))
        more = np.maximum(around @ layer, 0)
        rounds.append((layer, views, kept, around, more))
        states = states + more
    views, kept = sequences.within_runs(), kept_of(states)
    inputs = np.concatenate([runs, means_of(states * kept, views)], axis=1)

    slopes, slope = slopes_of(layers[1 + len(REACHES):], inputs, batch)
    slope = slope_before_means(slope[:, runs.shape[1]:], views, len(states)) * kept
    for layer, views, kept, around, more in reversed(rounds):
        own = slope * np.sign(more)
        slopes.insert(0, around.T @ own)
        slope += slope_before_means(own @ layer[:-1].T, views, len(states)) * kept
    return [frames.T @ (slope * np.sign(first)), *slopes]


def sequences_in(lessons: list[Lesson], sequences: Sequences) -> Sequences:
    """As they lie when the lessons' frames follow one another."""
    starts = np.cumsum([0, *(len(lesson.frames) for lesson in lessons)])
    shifts = [start - lesson.frames[0] for start, lesson in zip(starts, lessons)]

    def moved(ranges: Ranges, rows: list[Integers]) -> Ranges:
        return Ranges(*(np.concatenate([side[own] + shift for own, shift in zip(rows, shifts)])
                        for side in ranges))

    return Sequences(moved(sequences.whole, [lesson.frames for lesson in lessons]),
                     moved(sequences.runs, [lesson.runs for lesson in lessons]))


def train_on_runs(frame_inputs: Inputs, run_inputs: Inputs, sequences: Sequences,
                  batches: Callable[[np.random.Generator], Iterator[list[Lesson]]],
                  schedule: Schedule) -> Integers:
    random = np.random.default_rng(0)
    frames, runs = Standard(frame_inputs), Standard(run_inputs)
    layers = new_layers(shapes_of(frame_inputs.shape[1], run_inputs.shape[1]), random)
    disturbance = Disturbance(schedule, random)
    layers[-1][-1] = FEW_ARE_TRUE

    def slopes_at(lessons: list[Lesson]) -> list[Reals]:
        frame_rows, run_rows, true, weights = (np.concatenate(part) for part in zip(
            *((lesson.frames, lesson.runs, lesson.true, lesson.weights) for lesson in lessons)))
        batch = Batch(run_rows, lambda outputs: np.asarray((logistic(outputs) - true) * weights, np.float32))
        return slopes_of_network(layers, disturbance.blurred(frames.values[frame_rows]),
                                 disturbance.blurred(runs.values[run_rows]), sequences_in(lessons, sequences),
                                 batch, disturbance.kept)

    descend(layers, map(slopes_at, batches(random)), schedule)
    frames.fold_into(layers[0])
    runs.fold_into(layers[1 + len(REACHES)])
    return whole_weights(layers)


def whole_means(states: Doubles, views: list[Ranges]) -> list[Doubles]:
    sums = np.pad(np.cumsum(states, axis=0), ((1, 0), (0, 0)))
    return [(sums[view.ends] - sums[view.begins] + counts_of(view) // 2) // counts_of(view) for view in views]


def log_odds_of_runs(weights: Integers, frames: Inputs, runs: Inputs, sequences: Sequences) -> Doubles:
    layers = WholeLayers(weights)
    states = layers.layer(frames.astype(np.float64), WIDTH)
    for reach in REACHES:
        around = np.concatenate(whole_means(states, sequences.around_frames(reach)), axis=1)
        states = np.minimum(states + layers.layer(around, WIDTH), LARGEST_INPUT)
    return layers.perceptron(np.concatenate([runs, *whole_means(states, sequences.within_runs())], axis=1))
