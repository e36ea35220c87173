"""What the benchmarks share: a figure beside its target, and the cost of one process."""
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

MOST_GROWTH = 12  # for ten times the input


class Figure(NamedTuple):
    title: str
    value: float
    unit: str
    most: float | None = None
    least: float | None = None
    basis: str = ""

    def holds(self) -> bool:
        return ((self.most is None or self.value <= self.most)
                and (self.least is None or self.value >= self.least))

    def __str__(self) -> str:
        bounds = [f"{sign} {bound:g}" for sign, bound in (("≥", self.least), ("≤", self.most))
                  if bound is not None]
        verdict = "" if not bounds else "holds" if self.holds() else "MISSED"
        return f"{self.title:58}{self.value:9.4g} {self.unit:7}{', '.join(bounds):16}{verdict:8}{self.basis}"


class Cost(NamedTuple):
    seconds: float
    mebibytes: float


def median_cost(costs: Sequence[Cost]) -> Cost:
    return Cost(median(cost.seconds for cost in costs), median(cost.mebibytes for cost in costs))


def cost_of(command: Sequence[str | Path], folder: Path) -> Cost:
    # A child's peak memory starts at its parent's, so a small program stands between and measures.
    with tempfile.NamedTemporaryFile("r") as peak:
        process = subprocess.Popen(["time", "-f", "%M", "-o", peak.name, *command], cwd=folder,
                                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            sys.exit(" ".join(map(str, command)) + " failed")
        return Cost(usage.ru_utime + usage.ru_stime, int(peak.read()) / 1024)
