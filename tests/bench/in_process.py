"""The figures of the Google Benchmark programs: the interface, edits, the project file and the runtime."""
import json
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from figures import MOST_GROWTH, Figure


def results(build: Path, program: str) -> dict[str, Any]:
    output = subprocess.run([build / "tests/bench" / program, "--benchmark_format=json"], check=True,
                            stdout=subprocess.PIPE).stdout
    return {row["name"].partition("/iterations:")[0]: row for row in json.loads(output)["benchmarks"]}


def interface(build: Path) -> Iterator[Figure]:
    for name, row in results(build, "interface_bench").items():
        if "longest_ms" in row:
            yield Figure(f"{name}, longest frame", row["longest_ms"], "ms", most=50)
        else:
            yield Figure(f"{name}, 99th percentile", row["p99_ms"], "ms", most=2,
                         basis=f"median {row['median_ms']:.2f} ms")


def commands(build: Path) -> Iterator[Figure]:
    """Each command, with the selection that makes it grow most. One that none enables is left out."""
    worst: dict[str, Figure] = {}
    holds: list[Figure] = []
    for name, row in results(build, "commands_bench").items():
        selection, command = name.split("/")
        title = f"{command} on 10,000 {selection}, drawing thread"
        holds.append(Figure(title, row["drawing_ms"], "ms", most=50))
        if row["few_ms"] > 0:
            figure = Figure(f"{command}, from 1,000 {selection} to 10,000", row["many_ms"] / row["few_ms"],
                            "×", most=MOST_GROWTH, basis=f"{row['many_ms']:.1f} ms")
            worst[command] = max(worst.get(command, figure), figure, key=lambda each: each.value)
    yield from worst.values()
    holds.sort(key=lambda each: -each.value)
    yield from holds[:max(3, sum(not each.holds() for each in holds))]


def edits(build: Path) -> Iterator[Figure]:
    for name, row in results(build, "edit_bench").items():
        if "heap_MB" in row:
            yield Figure(name, row["heap_MB"], "MB", most=100, basis=f"{row['steps_kept']:.0f} steps kept")
        else:
            yield Figure(name, row["cpu_time"], "ms", most=2)


def project(build: Path) -> Iterator[Figure]:
    for name, row in results(build, "project_bench").items():
        yield Figure(name, row["real_time"], "ms", most=200)


def variants(build: Path) -> Iterator[Figure]:
    rows = results(build, "variants_bench")
    few, many = rows["switchVariants/8"], rows["switchVariants/32"]
    yield Figure("Switching among 8 variants of 6 layers, slowest", few["slowest_ms"], "ms", most=100,
                 basis=f"median {few['median_ms']:.0f} ms")
    yield Figure("Heap with all 8 shown and in the gallery", few["heap_MB"], "MB", most=few["images_MB"] + 30,
                 basis=f"the distinct images are {few['images_MB']:.0f} MB")
    yield Figure("Heap for each further variant", (many["heap_MB"] - few["heap_MB"]) / 24, "MB", most=0.5,
                 basis="a sheet is 4.5 MB")


def runtime(build: Path) -> Iterator[Figure]:
    for name, row in results(build, "runtime_bench").items():
        if name.startswith("Advance"):
            yield Figure(name, row["cpu_time"], "ms", most=1)
        elif name.startswith("Move"):
            yield Figure(name, row["cpu_time"], "ms")
        elif name.startswith("Seek/"):
            yield Figure(f"{name} frames", row["cpu_time"], "ns")
