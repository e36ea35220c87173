"""Learns which finalist is right, and picks one as core/slice/detect/ranking/choice.cpp does."""
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from .network import INPUTS_PER_UNIT, Batch, Integers, Reals, Schedule, log_odds, logistic, train
from .table import Rows, Table

SCHEDULE = Schedule(steps=5000, decay=0.25, dropout=0.05, noise=0.15)
MEMBERS = 5
SHEETS_IN_BATCH = 24
ROUGH_SHARE, HINT_WEIGHT = 0.25, 18
SURE_SCORE, SURE_LEAD = 1.75, 2
OWN_SHARE = 0.3
NEAR_MERIT, LEAST_NEARNESS = 0.1, 0.4


@dataclass
class Verdict:
    right: bool = False
    in_top_three: bool = False
    among_finalists: bool = False
    margin: float = -np.inf  # by which it passes the stricter of the two tests of being sure
    nearness: float = 0  # the share of the first cut's frames that are right or nearly

    @property
    def sure(self) -> bool:
        return self.margin >= 0


def head_starts(rows: Rows) -> NDArray[np.float64]:
    """What the network's output is added to. The feature is an eighth of the rough score."""
    return (ROUGH_SHARE * 8 * rows["RoughScore"] + HINT_WEIGHT * rows["hinted"]) / INPUTS_PER_UNIT


def merits_of(rows: Rows) -> NDArray[np.float64]:
    """Where no cut is right, one that is soon mended should still beat one picture of the whole sheet."""
    near = rows["near"] / INPUTS_PER_UNIT
    return np.asarray(np.maximum(rows["right"], NEAR_MERIT * near ** 4 * (near >= LEAST_NEARNESS)))


def slope_of_loss(starts: Reals, merits: Reals, sheets: Integers, outputs: Reals) -> Reals:
    """The right finalists should beat their sheet's others, and each score should be true log-odds."""
    scores = np.clip(outputs + starts, -30, 30)
    odds = np.exp(scores)
    all_odds, good_odds = np.bincount(sheets, odds)[sheets], np.bincount(sheets, odds * merits)[sheets]
    rivalry = np.where(good_odds > 0, odds / all_odds - odds * merits / (good_odds + 1e-30), 0)
    return np.asarray(rivalry + OWN_SHARE * (logistic(scores) - merits), np.float32)


def fit_cuts(table: Table) -> Integers:
    rows, shares = table.cuts, table.shares()
    by_sheet = rows.by_sheet()
    groups, chances = list(by_sheet.values()), shares[list(by_sheet)] / shares[list(by_sheet)].sum()
    starts, merits = head_starts(rows).astype(np.float32), merits_of(rows).astype(np.float32)

    def batches(random: np.random.Generator) -> Iterator[Batch]:
        for numbers in random.choice(len(groups), (SCHEDULE.steps, SHEETS_IN_BATCH), p=chances):
            drawn = [groups[number] for number in numbers]
            chosen = np.concatenate(drawn)
            sheets = np.repeat(np.arange(len(drawn)), [len(group) for group in drawn])
            yield Batch(chosen, partial(slope_of_loss, starts[chosen], merits[chosen], sheets))

    return train(rows.inputs(), batches, SCHEDULE, MEMBERS)


def scores_of(weights: Integers, rows: Rows) -> NDArray[np.float64]:
    return log_odds(weights, rows.inputs()) + head_starts(rows)


def judge_cuts(weights: Integers, table: Table) -> dict[int, Verdict]:
    rows = table.cuts
    scores, right, near = scores_of(weights, rows), rows["right"] > 0, rows["near"] / INPUTS_PER_UNIT
    verdicts = {}
    for sheet, group in rows.by_sheet().items():
        order = group[np.argsort(-scores[group], kind="stable")]
        best, rivals = scores[order[0]], scores[order[1:]]
        verdicts[sheet] = Verdict(right[order[0]], right[order[:3]].any(), right[order].any(),
                                  best - np.max(rivals + SURE_LEAD, initial=SURE_SCORE), near[order[0]])
    return verdicts
