"""Judges the fit on projects that it has not seen, and sets the figures out by kind of sheet."""
import zlib
from collections import defaultdict
from collections.abc import Callable
from itertools import chain
from typing import TypeVar

import numpy as np

from .clips import Tally
from .cuts import Verdict
from .network import Integers
from .table import DRAWN, Sheet, Table

FOLDS = 5
Result = TypeVar("Result")


def judge_left_out(table: Table, fit: Callable[[Table], Integers],
                   judge: Callable[[Integers, Table], dict[int, Result]]) -> dict[int, Result]:
    """Each family is judged by a fit without it. Drawn sheets always teach."""
    folds = np.array([-1 if sheet.family == DRAWN else zlib.crc32(sheet.family.encode()) % FOLDS
                      for sheet in table.sheets])
    judged = np.array([sheet.is_judged for sheet in table.sheets])
    results: dict[int, Result] = {}
    for fold in np.unique(folds[judged]):
        results |= judge(fit(table.of_sheets(folds != fold)), table.of_sheets(judged & (folds == fold)))
    return results


def without_games(table: Table, repos: set[str]) -> Table:
    """Nor with any game that shares their art."""
    families = {sheet.family for sheet in table.sheets if sheet.repo in repos}
    return table.of_sheets(np.array([sheet.family not in families for sheet in table.sheets]))


def percent(part: float, whole: int) -> str:
    return f"{100 * part / whole:.1f}%" if whole else "none"


def figures(sheets: list[Sheet], verdicts: dict[int, Verdict], tallies: dict[int, Tally]) -> str:
    """A Markdown table. A clip counts only if its sheet's first cut is right too."""
    kinds: dict[str, list[tuple[Sheet, Verdict, Tally]]] = defaultdict(list)
    for number, sheet in enumerate(sheets):
        if sheet.is_judged:
            kinds[sheet.kind].append((sheet, verdicts.get(number, Verdict()), tallies.get(number, Tally())))
    lines = ["| Kind | Sheets | Right | Top 3 | Any finalist | Frames | Sure | Right when sure | Clips "
             "| Exact | Exact, given the frames |", "|---" * 11 + "|"]
    for kind, rows in [*sorted(kinds.items()), ("all", list(chain(*kinds.values())))]:
        cuts = [verdict for _, verdict, _ in rows]
        sure, clips = [cut for cut in cuts if cut.sure], sum(sheet.clips for sheet, _, _ in rows)
        found = [min(tally.found, sheet.clips) for sheet, _, tally in rows]
        cells = [kind, f"{len(cuts):,}", percent(sum(cut.right for cut in cuts), len(cuts)),
                 percent(sum(cut.in_top_three for cut in cuts), len(cuts)),
                 percent(sum(cut.among_finalists for cut in cuts), len(cuts)),
                 percent(sum(cut.nearness for cut in cuts), len(cuts)), percent(len(sure), len(cuts)),
                 percent(sum(cut.right for cut in sure), len(sure)), f"{clips:,}",
                 percent(sum(count for count, cut in zip(found, cuts) if cut.right), clips),
                 percent(sum(found), clips)]
        lines.append("| " + " | ".join(cells) + " |")
    return "\n".join(lines)
