"""Gathers animation sheets from games, with the frames and clips that the games' own files define.

GAMES holds a git repository or a plain folder for each game, named owner+name. OUTPUT gets manifest.jsonl,
the images in files/, and the reason for each other image in dropped.tsv. spare.jsonl lists further sheets of
the same games, which the fit learns from but does not judge. What was read stays in OUTPUT/read, so a game
may be deleted once it is gathered. Delete its folder there to have it read again.
"""
import argparse
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

from ..table import SPARE
from . import cache
from .choosing import choose
from .families import find_families
from .judging import judge, short_hash
from .manifest import write_sample
from .model import Art, Game
from .repositories import repo_name


def read_games(games: Path, flipsheet: Path, left_out: set[str], kept: Path) -> list[Game]:
    def is_allowed(folder: Path) -> bool:
        return (folder.is_dir() and not folder.name.startswith(".")
                and short_hash(repo_name(folder).lower().encode()) not in left_out)

    kept.mkdir(parents=True, exist_ok=True)
    for folder in filter(is_allowed, sorted(games.iterdir())):
        if not cache.is_stored(kept / folder.name):
            print(f"reading {repo_name(folder)}", file=sys.stderr)
            try:
                cache.store(flipsheet, folder, kept / folder.name)
            except subprocess.CalledProcessError as error:
                print(f"git cannot read {folder}: {error.stderr.decode(errors='replace')}", file=sys.stderr)
    return [cache.load(entry) for entry in sorted(kept.iterdir())
            if is_allowed(entry) and cache.is_stored(entry)]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m scripts.fit.gather", description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", type=Path, metavar="GAMES")
    parser.add_argument("flipsheet", type=Path, metavar="FLIPSHEET")
    parser.add_argument("output", type=Path, metavar="OUTPUT")
    parser.add_argument("--leave-out", type=Path, metavar="FILE",
                        help="a line is the first 12 hex digits of the SHA-256 of an image file, or of "
                             "owner/name in lower case")
    args = parser.parse_args()
    left_out = set(args.leave_out.read_text().split()) if args.leave_out else set()
    dropped: list[tuple[str, str, str]] = []

    def drop(game: Game, art: Art, reason: str) -> None:
        dropped.append((reason, game.repo, art.path))

    games = read_games(args.games, args.flipsheet.resolve(), left_out, args.output / "read")
    sheets = judge(games, left_out, drop)
    chosen, spare = choose(sheets, drop)
    families = find_families(sheets)
    write_sample(args.output / "manifest.jsonl", chosen, families)
    write_sample(args.output / "spare.jsonl", [replace(sheet, kind=SPARE) for sheet in spare], families)
    (args.output / "dropped.tsv").write_text("".join("\t".join(row) + "\n" for row in sorted(dropped)))

    print(f"{len(chosen)} sheets of {len({sheet.game.repo for sheet in chosen})} games")
    for kind, count in Counter(sheet.kind for sheet in chosen).most_common():
        print(f"{count:6} {kind}")
    for reason, count in Counter(row[0] for row in dropped).most_common():
        print(f"{count:6} dropped: {reason}")


if __name__ == "__main__":
    main()
