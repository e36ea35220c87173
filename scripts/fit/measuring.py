"""Makes the table from samples, with the program that tests/fit/measure.cpp builds."""
import json
import subprocess
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from .network import Inputs
from .table import FALSE, SHUFFLED, SPARE, TRUE, Rows, Sheet, Table, cut_columns, frame_columns, run_columns

COLUMNS = {"sheet": ["sheet", "clips"], "cut": cut_columns(), "frame": frame_columns(), "run": run_columns()}
THINNING = 5


def measured(program: Path, manifest: Path) -> dict[str, Inputs]:
    """The rows that it prints, by the word that they begin with."""
    printed = subprocess.run([program, manifest], check=True, stdout=subprocess.PIPE, text=True).stdout
    rows = defaultdict(list)
    for line in printed.splitlines():
        kind, numbers = line.split(" ", 1)
        rows[kind].append(np.fromstring(numbers, np.int16, len(COLUMNS[kind]), sep=" "))
    return {kind: np.array(rows[kind], np.int16).reshape(-1, len(names)) for kind, names in COLUMNS.items()}


def measure(program: Path, manifests: list[Path]) -> Table:
    sheets: list[Sheet] = []
    with ThreadPoolExecutor() as pool:
        samples = list(pool.map(lambda manifest: measured(program, manifest), manifests))
    for manifest, sample in zip(manifests, samples):
        for rows in sample.values():
            rows[:, 0] += len(sheets)
        lines = manifest.read_text(encoding="utf-8").splitlines()
        for sheet, (_, clips) in zip(map(json.loads, lines), sample["sheet"].tolist(), strict=True):
            sheets.append(Sheet(sheet.get("family", sheet["repo"]), sheet["repo"], sheet["commit"],
                                sheet["path"], sheet["kind"], clips))
    cuts, frames, runs = (Rows(COLUMNS[kind], np.concatenate([sample[kind] for sample in samples]))
                          for kind in ("cut", "frame", "run"))
    return Table(sheets, cuts, frames, runs)


def thinned(table: Table) -> Table:
    """To keep it small, a false run stands for several where its sheet only teaches.
    Spare and shuffled sheets lose their cuts, which are easy and would crowd out the hard ones."""
    runs = Rows(table.runs.names, table.runs.values.copy())
    judged = np.array([sheet.is_judged for sheet in table.sheets])[runs["sheet"]]
    stands_in = ~judged & (runs["label"] == FALSE)
    runs.values[stands_in, runs.names.index("weight")] = THINNING
    drawn = np.random.default_rng(0).integers(THINNING, size=len(judged)) == 0
    has_cuts = np.array([sheet.kind not in (SPARE, SHUFFLED) for sheet in table.sheets])
    return Table(table.sheets, table.cuts.where(has_cuts[table.cuts["sheet"]]), table.frames,
                 runs.where(judged | (runs["label"] == TRUE) | (stands_in & drawn)))
