"""Fits the networks that rank cuts and clips, and prints how they do on projects left out of the fit."""
import argparse
import tempfile
from pathlib import Path

from .clips import fit_clips, judge_clips
from .cuts import fit_cuts, judge_cuts
from .derived import derive_sample
from .drawn import draw_sample
from .left_out import figures, judge_left_out, without_games
from .measuring import measure, thinned
from .network import Integers
from .table import SLICE, TABLE, read_table, write_table

HEADER = """// Written by ./dev fit.
#pragma once

#include <array>
#include <cstdint>

namespace flipsheet::slice {{

// clang-format off
inline constexpr std::array<std::int16_t, {count}> k{subject}Weights{{
{lines}}};
// clang-format on

}}  // namespace flipsheet::slice
"""


def write_weights(folder: Path, subject: str, weights: Integers) -> None:
    numbers = [f"{weight}," for weight in weights]
    lines = ("".join(numbers[start:start + 24]) + "\n" for start in range(0, len(numbers), 24))
    (folder / f"{subject.lower()}_weights.hpp").write_text(
        HEADER.format(count=len(weights), subject=subject, lines="".join(lines)))


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev fit", description=__doc__)
    parser.add_argument("--sample", type=Path, action="append", metavar="MANIFEST",
                        help="first measure the table anew, from these sheets, and ones derived and drawn")
    parser.add_argument("--without", type=Path, metavar="FILE",
                        help="only write weights, fitted without these games: an owner/name a line")
    parser.add_argument("--table", type=Path, default=TABLE, metavar="FOLDER")
    parser.add_argument("--weights", type=Path, default=SLICE / "fitted", metavar="FOLDER")
    parser.add_argument("--measure", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.sample:
        with tempfile.TemporaryDirectory() as folder:
            made = [derive_sample(arguments.sample, Path(folder)), draw_sample(Path(folder))]
            write_table(arguments.table, thinned(measure(arguments.measure, arguments.sample + made)))
    try:
        table = read_table(arguments.table)
        if arguments.without:
            table = without_games(table, set(arguments.without.read_text(encoding="utf-8").split()))
    except (OSError, ValueError) as error:
        parser.exit(1, f"{error}\n")
    write_weights(arguments.weights, "Cut", fit_cuts(table))
    write_weights(arguments.weights, "Clip", fit_clips(table))
    if arguments.without:
        return
    print(figures(table.sheets, judge_left_out(table, fit_cuts, judge_cuts),
                  judge_left_out(table, fit_clips, judge_clips)))


if __name__ == "__main__":
    main()
