"""Makes the samples and the icon. From the project's folder: /usr/bin/python3 -m scripts.samples"""
import argparse
import json
import subprocess
from pathlib import Path

from . import (fighter, fighter_project, gems, guard, hero, icon, meadow, orb, projects, skeleton, sounds,
               villager)

ROOT = Path(__file__).resolve().parents[2]


def write_art(out: Path) -> None:
    pictures = {"samples/hero/hero.png": hero.draw(), "samples/hero/meadow.png": meadow.draw(),
                "samples/orb/orb.png": orb.draw().convert("RGB"),
                "samples/fighter/fighter.png": fighter.draw(),
                "samples/gems/gems.png": gems.draw(), "samples/gems/board.png": gems.draw_board(),
                **{f"samples/guard/{name}.png": guard.draw(name) for name in guard.STRIPS},
                **{f"samples/skeleton/{name}": picture for name, picture in skeleton.draw().items()},
                **{f"samples/villager/{name}.png": villager.draw(name) for name in villager.LAYERS},
                "samples/torch/torch.png": villager.draw_torch(),
                "icon/installer.bmp": icon.draw_banner(),
                **{f"icon/flipsheet-{size}.png": icon.draw(size) for size in (64, 256)}}
    for name, picture in pictures.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        picture.save(out / name, optimize=True)
    for name, sound in sounds.make().items():
        (out / f"samples/fighter/{name}.wav").write_bytes(sound)
    (out / "samples/guard/guard.txt").write_text(guard.game_text())
    icon.draw(256).save(out / "icon/flipsheet.ico",
                        sizes=[(side, side) for side in (16, 20, 24, 32, 40, 48, 64, 256)])
    (out / "icon/flipsheet.svg").write_text(icon.svg())


def write_projects(out: Path, program: Path) -> None:
    for name, describe in {**projects.PROJECTS, "fighter": fighter_project.describe}.items():
        file = out / "samples" / name / f"{name}.flipsheet"
        file.write_text(json.dumps(describe()))
        subprocess.run([program, "update", file], check=True)
    for name in ("hero", "fighter"):
        subprocess.run([program, "export", out / "samples" / name / f"{name}.flipsheet"], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "assets", help="the folder to write in")
    parser.add_argument("--program", type=Path, default=ROOT / "build/flipsheet", help="the built flipsheet")
    args = parser.parse_args()
    if not args.program.is_file():
        parser.error(f"{args.program} is missing; ./dev build makes it")
    write_art(args.out)
    write_projects(args.out, args.program)


main()
