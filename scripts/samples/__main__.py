"""Draws the samples and the icon. From the project's folder: /usr/bin/python3 -m scripts.samples"""
import argparse
from pathlib import Path

from . import gems, guard, hero, icon, meadow, orb

ROOT = Path(__file__).resolve().parents[2]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "assets", help="the folder to write in")
    args = parser.parse_args()

    pictures = {"samples/hero/hero.png": hero.draw(), "samples/hero/meadow.png": meadow.draw(),
                "samples/orb/orb.png": orb.draw().convert("RGB"),
                "samples/gems/gems.png": gems.draw(), "samples/gems/board.png": gems.draw_board(),
                **{f"samples/guard/{name}.png": guard.draw(name) for name in guard.STRIPS},
                **{f"icon/flipsheet-{size}.png": icon.draw(size) for size in (64, 256)}}
    for name, picture in pictures.items():
        (args.out / name).parent.mkdir(parents=True, exist_ok=True)
        picture.save(args.out / name, optimize=True)
    (args.out / "samples/guard/guard.txt").write_text(guard.game_text())
    (args.out / "icon/flipsheet.svg").write_text(icon.svg())


main()
