"""Checks the committed table and weights, and the program on drawings that the fit has not seen.

usage: fit_test.py FLIPSHEET MEASURE
"""
import json
import lzma
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np

from scripts.fit import clips, cuts
from scripts.fit.clip_network import Ranges, Sequences, log_odds_of_runs, shapes_of, slopes_of_network
from scripts.fit.drawn import draw_sample
from scripts.fit.left_out import judge_left_out, without_games
from scripts.fit.measuring import measure
from scripts.fit.network import Batch, Integers, log_odds, new_layers
from scripts.fit.table import SLICE, TABLE, Table, cut_columns, read_rows, read_table

PROGRAM, MEASURE = map(Path, sys.argv[1:3])


def committed_weights(subject: str) -> Integers:
    text = (SLICE / f"fitted/{subject}_weights.hpp").read_text()
    return np.array(re.findall(r"-?\d+", text.split("Weights{")[1]), np.int64)


class CommittedTable(unittest.TestCase):
    table: Table
    real: list[int]

    @classmethod
    def setUpClass(cls) -> None:
        cls.table = read_table(TABLE)
        cls.real = [number for number, sheet in enumerate(cls.table.sheets) if sheet.is_judged]

    def test_it_says_where_each_of_over_a_thousand_sheets_came_from(self) -> None:
        self.assertGreater(len(self.real), 1000)
        for number in self.real:
            sheet = self.table.sheets[number]
            self.assertRegex(f"{sheet.repo} {sheet.commit} {sheet.path}", r"^\S+/\S+ [0-9a-f]{40} .+\.\w+$")

    def test_the_weights_suit_it(self) -> None:
        verdicts = cuts.judge_cuts(committed_weights("cut"), self.table)
        self.assertGreater(sum(verdicts[number].right for number in self.real if number in verdicts),
                           0.9 * len(self.real))
        judged = self.table.of_sheets(np.array([sheet.is_judged for sheet in self.table.sheets]))
        tallies = clips.judge_clips(committed_weights("clip"), judged)
        self.assertGreater(sum(tallies[number].found for number in self.real if number in tallies),
                           0.45 * sum(self.table.sheets[number].clips for number in self.real))

    def test_no_sheet_is_judged_by_a_fit_that_saw_its_family(self) -> None:
        sheets = self.table.sheets

        def families(table: Table) -> Any:
            return {sheets[number].family for rows in (table.cuts, table.frames, table.runs)
                    for number in rows.by_sheet()}

        seen = judge_left_out(self.table, families,
                              lambda taught, table: dict.fromkeys(table.cuts.by_sheet(), taught))
        self.assertGreater(len(seen), 1000)
        self.assertEqual([number for number, taught in seen.items() if sheets[number].family in taught], [])

    def test_a_game_is_held_out_with_its_whole_family(self) -> None:
        sheets = self.table.sheets
        relative = next(sheet for sheet in sheets if sheet.family != sheet.repo)
        rest = without_games(self.table, {relative.repo})
        kept = {sheets[number].family for number in rest.cuts.by_sheet()}
        self.assertEqual({sheets[number].family for number in self.table.cuts.by_sheet()} - kept,
                         {relative.family})

    def test_a_near_cut_has_some_merit_and_a_right_one_far_more(self) -> None:
        rows = self.table.cuts
        merits, right, near = cuts.merits_of(rows), rows["right"] > 0, rows["near"]
        self.assertEqual(set(merits[right]), {1})
        self.assertEqual(set(merits[~right & (near < 8)]), {0})
        self.assertTrue(0 < merits[~right & (near > 24)].min() < merits[~right].max() < 0.2)

    def test_a_table_of_other_features_is_refused(self) -> None:
        file = Path(self.enterContext(tempfile.TemporaryDirectory()), "cuts.tsv.xz")
        file.write_bytes(lzma.compress(b"sheet\t0\nright\t1\nGone\t32\n"))
        with self.assertRaisesRegex(ValueError, "measure again"):
            read_rows(file, cut_columns())


class NewDrawings(unittest.TestCase):
    EACH_SHARE = 3
    manifest: Path
    table: Table
    truths: list[Any]
    answers: list[Any]
    verdicts: dict[int, cuts.Verdict]

    @classmethod
    def setUpClass(cls) -> None:
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.manifest = manifest = draw_sample(folder, cls.EACH_SHARE, "test")
        cls.table = measure(MEASURE, [manifest])
        cls.truths = [json.loads(line) for line in manifest.read_text().splitlines()]
        # A count in a name would be a hint.
        cls.answers = [json.loads(subprocess.run(
            [PROGRAM, "slice", shutil.copy(folder / truth["file"], folder / "sheet.png"), "--json"],
            check=True, capture_output=True).stdout) for truth in cls.truths]
        cls.verdicts = cuts.judge_cuts(committed_weights("cut"), cls.table)

    def test_most_of_each_kind_are_cut_right(self) -> None:
        misses = Counter(sheet.kind for number, sheet in enumerate(self.table.sheets)
                         if not self.verdicts[number].right)
        for kind, count in Counter(sheet.kind for sheet in self.table.sheets).items():
            self.assertLessEqual(3 * misses[kind], count, kind)

    def test_the_program_cuts_and_doubts_as_the_fit_expects(self) -> None:
        for number, (truth, answer) in enumerate(zip(self.truths, self.answers)):
            # The table rounds the rough score and the hints, which can tip a close call.
            if abs(self.verdicts[number].margin) > 0.2:
                self.assertEqual(answer["unsure"], not self.verdicts[number].sure, truth["file"])
            if self.verdicts[number].right:
                self.assertEqual(len(answer["proposals"][0]["frames"]), len(truth["frames"]), truth["file"])

    def test_the_program_groups_as_the_fit_expects_and_mostly_right(self) -> None:
        tallies = clips.judge_clips(committed_weights("clip"), self.table)
        whole: Counter[str] = Counter()
        for number, tally in tallies.items():
            truth, found = self.truths[number], self.answers[number]["proposals"][0]["clips"]
            exact = sum(clip["frames"] in found for clip in truth["clips"] if len(clip["frames"]) > 1)
            self.assertGreaterEqual(exact, tally.found, truth["file"])
            whole[truth["kind"]] += exact == self.table.sheets[number].clips
        for kind, count in Counter(self.truths[number]["kind"] for number in tallies).items():
            self.assertGreaterEqual(3 * whole[kind], count, kind)

    def test_a_fit_learns_and_comes_out_the_same_twice(self) -> None:
        rows = self.table.cuts
        self.addCleanup(setattr, cuts, "MEMBERS", cuts.MEMBERS)
        cuts.MEMBERS = 1
        weights = cuts.fit_cuts(self.table)
        self.assertEqual(weights.tolist(), cuts.fit_cuts(self.table).tolist())
        scores, right = log_odds(weights, rows.inputs()), rows["right"] > 0
        self.assertGreater(scores[right].mean(), scores[~right].mean() + 2)

    def test_a_fit_of_clips_learns_and_comes_out_the_same_twice(self) -> None:
        self.addCleanup(setattr, clips.SCHEDULE, "steps", clips.SCHEDULE.steps)
        clips.SCHEDULE.steps = 150
        weights = clips.fit_clips(self.table)
        self.assertEqual(weights.tolist(), clips.fit_clips(self.table).tolist())
        self.assertGreater(sum(tally.found for tally in clips.judge_clips(weights, self.table).values()),
                           0.5 * sum(sheet.clips for sheet in self.table.sheets))

    def test_the_program_and_the_fit_give_a_run_the_same_odds(self) -> None:
        table = self.table
        odds = log_odds_of_runs(committed_weights("clip"), table.frames.inputs(), table.runs.inputs(),
                                clips.sequences_of(table))
        printed = subprocess.run([MEASURE, self.manifest], check=True, capture_output=True, text=True).stdout
        self.assertEqual(odds.tolist(), [float(line.split()[-1]) for line in printed.splitlines()
                                         if line.startswith("run ")])


class ClipNetwork(unittest.TestCase):
    def test_its_slopes_are_those_of_its_outputs(self) -> None:
        random = np.random.default_rng(1)
        # In doubles, where so small a step shows.
        layers: Any = [layer.astype(np.float64) for layer in new_layers(shapes_of(20, 12), random)]
        frames: Any = random.normal(size=(9, 20))
        runs: Any = random.normal(size=(3, 12))
        sequences = Sequences(Ranges(np.repeat([0, 6], [6, 3]), np.repeat([6, 9], [6, 3])),
                              Ranges(np.array([0, 2, 6]), np.array([2, 6, 9])))
        sums = []

        def slope_of_sum(outputs: Any) -> Any:
            sums.append(outputs.sum())
            return np.ones_like(outputs)

        def slopes() -> Any:
            return slopes_of_network(layers, frames, runs, sequences, Batch(np.arange(3), slope_of_sum),
                                     np.ones_like)

        for layer, slope in zip(layers, slopes(), strict=True):
            slopes()
            step = random.normal(0, 1e-7, layer.shape)
            layer += step
            slopes()
            self.assertAlmostEqual((sums[-1] - sums[-2]) / (slope * step).sum(), 1, places=2)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1] + sys.argv[3:])
