"""The table of measured features: a row for each sheet, finalist, frame and possible clip."""
import csv
import lzma
import re
from collections import Counter
from dataclasses import astuple, dataclass, fields
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .network import Inputs, Integers, padded

SLICE = Path(__file__).resolve().parents[2] / "core/slice"
TABLE = Path(__file__).with_name("measured")
DRAWN, DERIVED, SPARE = "drawn", "derived", "spare"
SHUFFLED = f"{DERIVED} shuffled"
DRAWN_SHARE = 0.3
# A run is a clip or is not, or the game plays none of its frames.
FALSE, TRUE, UNUSED = 0, 1, 2


@dataclass
class Sheet:
    family: str  # projects that share art
    repo: str
    commit: str
    path: str
    kind: str
    clips: int  # those of two pictures or more

    @property
    def is_derived(self) -> bool:
        return self.kind.startswith(DERIVED)

    @property
    def is_judged(self) -> bool:
        """The others only teach."""
        return self.family != DRAWN and not self.is_derived and self.kind != SPARE


@dataclass
class Rows:
    """Sorted by the column `sheet`. Features are in 32nds."""
    names: list[str]
    values: Inputs

    def __getitem__(self, name: str) -> Integers:
        return self.values[:, self.names.index(name)].astype(np.int64)

    def inputs(self) -> Inputs:
        features = self.values[:, [name[0].isupper() for name in self.names]]
        return np.pad(features, ((0, 0), (0, padded(features.shape[1]) - features.shape[1])))

    def where(self, wanted: NDArray[np.bool_]) -> "Rows":
        return Rows(self.names, self.values[wanted])

    def by_sheet(self) -> dict[int, Integers]:
        sheets, starts = np.unique(self["sheet"], return_index=True)
        return dict(zip(sheets.tolist(), np.split(np.arange(len(self.values)), starts[1:])))


@dataclass
class Table:
    sheets: list[Sheet]
    cuts: Rows
    frames: Rows
    runs: Rows

    def shares(self) -> NDArray[np.float64]:
        """How often each sheet is shown in training. A family's sheets are alike, so each counts for less."""
        sizes = Counter(sheet.family for sheet in self.sheets)
        return np.array([DRAWN_SHARE if sheet.family == DRAWN else sizes[sheet.family] ** -0.4
                         for sheet in self.sheets])

    def of_sheets(self, wanted: NDArray[np.bool_]) -> "Table":
        """The sheets keep their numbers, but only those wanted have rows."""
        return Table(self.sheets, *(rows.where(wanted[rows["sheet"]])
                                    for rows in (self.cuts, self.frames, self.runs)))


def members_of(header: str, enumeration: str = r"\w+") -> list[str]:
    members = re.findall(rf"enum class {enumeration} {{(.*?)}};", (SLICE / header).read_text(), re.DOTALL)
    return re.findall(r"^    (?!End,)([A-Z]\w*),", "".join(members), re.MULTILINE)


def cut_columns() -> list[str]:
    return ["sheet", "right", "near", "hinted", *members_of("detect/features/features.hpp"),
            *members_of("detect/features/finalist_features.hpp")]


def frame_columns() -> list[str]:
    own, others, aspects = (members_of("clips/frame_features.hpp", enumeration)
                            for enumeration in ("FrameFeature", "Other", "Aspect"))
    return ["sheet", *own, *members_of("clips/kinship.hpp", "FrameKin"),
            *(other + aspect for other in others for aspect in aspects),
            *(trait + way for way in ("", "Change") for trait in members_of("clips/poses.hpp"))]


def run_columns() -> list[str]:
    return ["sheet", "label", "weight", "begin", "end", *members_of("clips/run_features.hpp"),
            *members_of("clips/kinship.hpp", "RunKin")]


def write_rows(file: Path, rows: Rows) -> None:
    """A line for each column, which packs far smaller than one for each row."""
    lines = (name + "\t" + "\t".join(map(str, column.tolist())) + "\n"
             for name, column in zip(rows.names, rows.values.T))
    file.write_bytes(lzma.compress("".join(lines).encode()))


def read_rows(file: Path, names: list[str]) -> Rows:
    columns = dict(line.split("\t", 1) for line in lzma.decompress(file.read_bytes()).decode().splitlines())
    if list(columns) != names:
        raise ValueError(f"{file} has other features than the program; measure again with --sample")
    return Rows(names, np.stack([np.fromstring(text, np.int16, sep="\t") for text in columns.values()], 1))


def write_table(folder: Path, table: Table) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "sheets.tsv").open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file, delimiter="\t", lineterminator="\n")
        writer.writerows([[field.name for field in fields(Sheet)], *map(astuple, table.sheets)])
    write_rows(folder / "cuts.tsv.xz", table.cuts)
    write_rows(folder / "frames.tsv.xz", table.frames)
    write_rows(folder / "runs.tsv.xz", table.runs)


def read_table(folder: Path) -> Table:
    with (folder / "sheets.tsv").open(newline="", encoding="utf-8") as file:
        sheets = [Sheet(row["family"], row["repo"], row["commit"], row["path"], row["kind"],
                        int(row["clips"])) for row in csv.DictReader(file, delimiter="\t")]
    return Table(sheets, read_rows(folder / "cuts.tsv.xz", cut_columns()),
                 read_rows(folder / "frames.tsv.xz", frame_columns()),
                 read_rows(folder / "runs.tsv.xz", run_columns()))
