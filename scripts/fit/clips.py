"""Learns which runs of frames are clips, and picks them as core/slice/clips/rated_runs.cpp does."""
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .clip_network import Lesson, Ranges, Sequences, log_odds_of_runs, train_on_runs
from .network import Integers, Schedule
from .table import DRAWN, FALSE, TRUE, UNUSED, Rows, Table

SCHEDULE = Schedule(steps=10000, decay=0.5, dropout=0.12, noise=0.25)
SHEETS_IN_BATCH, MOST_FALSE_RUNS = 16, 150
# Against their usual share. Unless drawn sheets come up often, wrapped cycles are taken apart.
DRAWN_TIMES = 5
PRICE = 0.07


@dataclass
class Tally:
    found: int = 0
    wrong: int = 0


def sequences_of(table: Table) -> Sequences:
    """A sheet has its frames in one order of play, or in two."""
    def keys(rows: Rows) -> Integers:
        return np.asarray(2 * rows["sheet"] + (rows["ByColumns"] > 0))

    of_frames = keys(table.frames)
    whole = Ranges(np.searchsorted(of_frames, of_frames), np.searchsorted(of_frames, of_frames, "right"))
    starts = np.searchsorted(of_frames, keys(table.runs))
    return Sequences(whole, Ranges(starts + table.runs["begin"], starts + table.runs["end"]))


def fit_clips(table: Table) -> Integers:
    frames, runs = table.frames.by_sheet(), table.runs.by_sheet()
    labels, weights = table.runs["label"], table.runs["weight"]
    sheets = list(runs)
    clips = np.array([table.sheets[number].clips for number in sheets])
    # A sheet of many clips comes up more often, and then each of its runs counts for less.
    often = np.sqrt(np.minimum(clips, 12))
    by_origin = np.array([DRAWN_TIMES if sheet.family == DRAWN else 1 for sheet in table.sheets])
    chances = (table.shares() * by_origin)[sheets] * often
    chances /= chances.sum()

    def lesson(number: int, random: np.random.Generator) -> Lesson:
        own = runs[sheets[number]]
        shown = np.where(labels[own] == FALSE, min(MOST_FALSE_RUNS / len(own), 1), labels[own] != UNUSED)
        chosen = random.random(len(own)) < shown
        own = own[chosen]
        return Lesson(frames[sheets[number]], own, labels[own] == TRUE,
                      weights[own] / shown[chosen] / often[number] / clips[number] ** 0.15)

    def batches(random: np.random.Generator) -> Iterator[list[Lesson]]:
        for numbers in random.choice(len(sheets), (SCHEDULE.steps, SHEETS_IN_BATCH), p=chances):
            yield [lesson(number, random) for number in numbers]

    return train_on_runs(table.frames.inputs(), table.runs.inputs(), sequences_of(table), batches, SCHEDULE)


def best_runs(runs: list[tuple[int, int, float]]) -> tuple[float, list[int]]:
    """Of sorted (begin, end, worth): those that do not overlap and are worth most, and their sum."""
    size = max((end for _, end, _ in runs), default=0)
    best: list[tuple[float, list[int]]] = [(0, [])] * (size + 1)
    number = len(runs) - 1
    for place in reversed(range(size)):
        best[place] = best[place + 1]
        while number >= 0 and runs[number][0] == place:
            _, end, worth = runs[number]
            if worth + best[end][0] > best[place][0]:
                best[place] = worth + best[end][0], [number, *best[end][1]]
            number -= 1
    return best[0]


def chosen_runs(scores: NDArray[np.float64], rows: Rows) -> dict[int, Integers]:
    begins, ends, by_columns = rows["begin"], rows["end"], rows["ByColumns"] > 0
    worths = np.rint(4096 / (1 + np.exp(-scores))) / 4096 * np.sqrt(ends - begins) - PRICE
    chosen = {}
    for sheet, group in rows.by_sheet().items():
        orders = group[~by_columns[group]], group[by_columns[group]]
        bests = [best_runs(list(zip(begins[order].tolist(), ends[order].tolist(), worths[order].tolist())))
                 for order in orders]
        better = int(bests[1][0] > bests[0][0])
        chosen[sheet] = orders[better][bests[better][1]]
    return chosen


def judge_clips(weights: Integers, table: Table) -> dict[int, Tally]:
    labels = table.runs["label"]
    scores = log_odds_of_runs(weights, table.frames.inputs(), table.runs.inputs(), sequences_of(table))
    return {sheet: Tally(int(np.sum(labels[runs] == TRUE)), int(np.sum(labels[runs] == FALSE)))
            for sheet, runs in chosen_runs(scores, table.runs).items()}
