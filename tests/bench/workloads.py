"""Slicing, packing and GIF on the public workloads, beside SDL2_image and ffmpeg."""
import json
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image, ImageSequence

from figures import Cost, Figure, cost_of, median_cost

PUBLIC = Path(__file__).resolve().parents[3] / "shared"
FRAME_COUNTS = {"grid-1k": 256, "grid-4k": 4096, "grid-8k": 4096, "loose-4k": 2000, "anim-256": 120}
FFMPEG = ["ffmpeg", "-y", "-framerate", "25/120", "-i", "anim-256.png", "-filter_complex",
          "untile=12x10,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none", "peer.gif"]
Command = Sequence[str | Path]


def in_turns(ours: Command, theirs: Command, folder: Path) -> tuple[Cost, Cost]:
    """Medians of seven runs each. Taking turns spreads the machine's moods over both."""
    turns = [(cost_of(ours, folder), cost_of(theirs, folder)) for _ in range(7)]
    return median_cost([turn[0] for turn in turns]), median_cost([turn[1] for turn in turns])


def ratio(title: str, ours: Cost, theirs: Cost, peer: str, most: float) -> Figure:
    return Figure(title, ours.seconds / theirs.seconds, "×", most=most,
                  basis=f"{ours.seconds:.2f} s; {peer} {theirs.seconds:.2f} s")


def fullness(definition: Path) -> float:
    exported = json.loads(definition.read_text())
    rects = {(frame["x"], frame["y"], frame["w"], frame["h"])
             for clip in exported["clips"] for frame in clip["frames"]}
    page = Image.open(definition.parent / exported["images"][0]["path"])
    return float(100 * sum(w * h for _, _, w, h in rects) / (page.width * page.height))


def wrong_frames(gif: Path, sheet: Path) -> int:
    def seen(picture: Image.Image) -> bytes:
        clear = Image.new("RGBA", picture.size)
        return bytes(Image.alpha_composite(clear, picture.convert("RGBA")).tobytes())

    source = Image.open(sheet)
    cells = [seen(source.crop((x, y, x + 256, y + 256)))
             for y in range(0, 2560, 256) for x in range(0, 3072, 256)]
    frames = [seen(frame) for frame in ImageSequence.Iterator(Image.open(gif))]
    return sum(cell != frame for cell, frame in zip(cells, frames)) + abs(len(cells) - len(frames))


def public_workloads(build: Path) -> Path | None:
    maker = PUBLIC / "bench/make_workloads.py"
    if not maker.exists():
        print(f"SKIPPED: there is no {maker}")
        return None
    folder = build / "workloads"
    if not all((folder / f"{name}.png").exists() for name in FRAME_COUNTS):
        subprocess.run([sys.executable, maker, folder], check=True)
    return folder


def sheets(build: Path) -> Iterator[Figure]:
    folder, program = public_workloads(build), build / "flipsheet"
    if not folder:
        return

    for name, count in FRAME_COUNTS.items():
        found = subprocess.run([program, "slice", folder / f"{name}.png", "--json"], check=True,
                               capture_output=True).stdout
        yield Figure(f"Frames found in {name}", len(json.loads(found)["proposals"][0]["frames"]), "",
                     least=count, most=count)

    decode = build / "tests/bench/decode_baseline"
    for name, most in (("grid-4k", 0.65), ("loose-4k", 0.75)):
        ours, theirs = in_turns([program, "slice", f"{name}.png", "--json"], [decode, f"{name}.png"], folder)
        yield ratio(f"Slice {name}", ours, theirs, "SDL2_image", most)
        yield Figure(f"Slice {name}, memory", ours.mebibytes, "MiB", most=120,
                     basis=f"SDL2_image {theirs.mebibytes:.0f} MiB")

    cost_of([program, "slice", "grid-4k.png", "-o", "grid.flipsheet"], folder)
    pack: Command = [program, "export", "grid.flipsheet", "-o", "out/atlas.json", "--pack", "--padding", "0"]
    yield ratio("Pack a sliced grid-4k", *in_turns(pack, [decode, "grid-4k.png"], folder), "SDL2_image", 1.1)
    yield Figure("Atlas of grid-4k", fullness(folder / "out/atlas.json"), "% full", least=99)

    cost_of([program, "slice", "anim-256.png", "--clips", "sheet", "--fps", "25", "-o", "anim.flipsheet"],
            folder)
    gif: Command = [program, "export", "anim.flipsheet", "-o", "ours.gif"]
    yield ratio("GIF of anim-256", *in_turns(gif, FFMPEG, folder), "ffmpeg", 0.2)
    yield Figure("GIF of anim-256, size", (folder / "ours.gif").stat().st_size / 1000, "kB", most=282.5,
                 basis=f"ffmpeg {(folder / 'peer.gif').stat().st_size / 1000:.0f} kB")
    yield Figure("GIF of anim-256, inexact frames",
                 wrong_frames(folder / "ours.gif", folder / "anim-256.png"), "", most=0)
