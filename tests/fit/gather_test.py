"""Gathers small games that are drawn here. usage: gather_test.py FLIPSHEET"""
import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw

from scripts.fit.derived import derive_sample

ROOT = Path(__file__).resolve().parents[2]
FLIPSHEET = Path(sys.argv.pop(1)).resolve()

Rect = list[int]


def row(count: int, y: int = 0, side: int = 16) -> list[Rect]:
    return [[side * column, y, side, side] for column in range(count)]


def draw(file: Path, size: tuple[int, int], frames: list[Rect], background: str = "#0000",
         color: str = "teal", margin: int = 2) -> None:
    image = Image.new("RGBA", size, background)
    for number, (x, y, w, h) in enumerate(frames):
        ImageDraw.Draw(image).rectangle(
            (x + margin, y + margin + number % 3, x + w - 1 - margin, y + h - 1 - margin), color)
    file.parent.mkdir(parents=True, exist_ok=True)
    image.save(file)


def sprite_frames(file: Path, image: str, **clips: list[Rect]) -> None:
    text = ('[gd_resource type="SpriteFrames" format=3]\n'
            f'[ext_resource type="Texture2D" path="res://{image}" id="1"]\n')
    animations = []
    for name, rects in clips.items():
        for number, rect in enumerate(rects):
            text += (f'[sub_resource type="AtlasTexture" id="{name}{number}"]\n'
                     f'atlas = ExtResource("1")\nregion = Rect2{tuple(rect)}\n')
        frames = ", ".join(f'{{"duration": 1.0, "texture": SubResource("{name}{number}")}}'
                           for number in range(len(rects)))
        animations.append(f'{{"frames": [{frames}], "loop": true, "name": &"{name}", "speed": 5.0}}')
    file.write_text(text + f'[resource]\nanimations = [{", ".join(animations)}]\n')
    (file.parent / "project.godot").touch()


def unity_meta(file: Path, guid: str, rects: list[Rect]) -> None:
    file.write_text(
        f"fileFormatVersion: 2\nguid: {guid}\nTextureImporter:\n  spriteMode: 2\n  textureType: 8\n"
        "  spriteSheet:\n    sprites:\n" + "".join(
            f"    - name: part_{number}\n      rect: {{x: {x}, y: {y}, width: {w}, height: {h}}}\n"
            f"      internalID: {number + 1}\n" for number, (x, y, w, h) in enumerate(rects)))


def unity_anim(file: Path, guid: str, sprites: list[int]) -> None:
    keys = "".join(f"    - time: {at / 10}\n      value: {{fileID: {number + 1}, guid: {guid}, type: 3}}\n"
                   for at, number in enumerate(sprites))
    file.write_text("%YAML 1.1\n--- !u!74 &7400000\nAnimationClip:\n  m_SampleRate: 10\n  m_PPtrCurves:\n"
                    f"  - curve:\n{keys}    attribute: m_Sprite\n    path: \n    classID: 212\n")


def short_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


class Gather(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.game = self.folder / "games/ann+cave"
        self.output = self.folder / "sample"

    def strip(self, game: str, name: str, count: int, color: str = "teal") -> Path:
        file = self.folder / "games" / game / f"{name}.png"
        draw(file, (16 * count, 16), row(count), color=color)
        sprite_frames(file.with_suffix(".tres"), file.name, walk=row(count))
        return file

    def gather(self, *left_out: str) -> list[Any]:
        (self.folder / "left_out.txt").write_text("\n".join(left_out))
        subprocess.run([sys.executable, "-B", "-m", "scripts.fit.gather", self.folder / "games", FLIPSHEET,
                        self.output, "--leave-out", self.folder / "left_out.txt"],
                       cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
        return [json.loads(line) for line in (self.output / "manifest.jsonl").read_text().splitlines()]

    def reasons(self) -> list[str]:
        return [line.split("\t")[0] for line in (self.output / "dropped.tsv").read_text().splitlines()]

    def test_definitions_are_merged_and_the_grid_is_completed(self) -> None:
        draw(self.game / "hero.png", (64, 32), row(4) + row(3, y=16))
        sprite_frames(self.game / "a.tres", "hero.png", walk=row(3))
        sprite_frames(self.game / "b.tres", "hero.png", again=row(3), back=row(2, y=16)[::-1])
        sheet, = self.gather()
        self.assertEqual(sheet["frames"], row(4) + row(3, y=16))
        self.assertEqual(sheet["clips"], [{"name": "walk", "frames": [0, 1, 2]},
                                          {"name": "back", "frames": [5, 4]}])
        self.assertEqual(sheet["grid"], {"w": 16, "h": 16, "x": 0, "y": 0, "gap_x": 0, "gap_y": 0})
        self.assertEqual((sheet["repo"], sheet["kind"], sheet["key"]), ("ann/cave", "regular", None))
        self.assertEqual((self.output / sheet["file"]).read_bytes(), (self.game / "hero.png").read_bytes())

    def test_a_key_colour_and_gaps_are_found_from_one_row(self) -> None:
        frames = [[1 + 20 * column, 1 + 20 * line, 16, 16] for line in range(2) for column in range(3)]
        draw(self.game / "hero.png", (60, 40), frames, background="magenta")
        sprite_frames(self.game / "hero.tres", "hero.png", walk=frames[:3])
        sheet, = self.gather()
        self.assertEqual((sheet["key"], sheet["frames"]), ("#ff00ff", frames))

    def test_an_atlas_takes_its_clips_from_names(self) -> None:
        frames = [[0, 0, 10, 14], [10, 0, 12, 13], [0, 14, 15, 9]]
        draw(self.game / "bat.png", (24, 24), frames, margin=0)
        (self.game / "bat.json").write_text(json.dumps({"meta": {"image": "bat.png"}, "frames": {
            f"fly_{3 - number}": {"frame": dict(zip("xywh", rect))} for number, rect in enumerate(frames)}}))
        sheet, = self.gather()
        self.assertEqual((sheet["kind"], sheet["grid"]), ("atlas", None))
        self.assertEqual([sheet["frames"][index] for index in sheet["clips"][0]["frames"]], frames[::-1])

    def test_frames_numbered_straight_through_have_no_true_clips_but_tagged_ones_do(self) -> None:
        run = {"name": "run", "from": 0, "to": 20}
        for name, count, tags in (("numbered", 20, []), ("tagged", 21, [run])):
            draw(self.game / f"{name}.png", (16 * count, 16), row(count))
            (self.game / f"{name}.json").write_text(json.dumps({
                "frames": {f"hero {number}": {"frame": dict(zip("xywh", rect))}
                           for number, rect in enumerate(row(count))},
                "meta": {"image": f"{name}.png", "frameTags": tags}}))
        self.assertEqual([(sheet["engine"], len(sheet["clips"])) for sheet in self.gather()],
                         [("json", 0), ("aseprite", 1)])

    def test_unity_sprites_count_only_where_an_animation_uses_the_image(self) -> None:
        for name, count in (("a", 3), ("b", 4)):
            draw(self.game / f"Assets/{name}.png", (16 * count, 16), row(count))
            unity_meta(self.game / f"Assets/{name}.png.meta", 32 * name, row(count))
        unity_anim(self.game / "Assets/fly.anim", 32 * "a", [2, 0, 1])
        sheet, = self.gather()
        self.assertEqual((sheet["path"], sheet["frames"], sheet["clips"]),
                         ("Assets/a.png", row(3), [{"name": "fly", "frames": [2, 0, 1]}]))

    def test_careless_truths_are_dropped(self) -> None:
        for name, defined in {"slips": [[20 * column, 0, 20, 16] for column in range(4)],
                              "partial": [[0, 0, 16, 16], [17, 1, 14, 14]],
                              "overlaps": [*row(5), [0, 0, 32, 16]]}.items():
            draw(self.game / f"{name}.png", (80, 16), row(5))
            sprite_frames(self.game / f"{name}.tres", f"{name}.png", walk=defined)
        self.assertEqual(self.gather(), [])
        self.assertEqual(self.reasons(),
                         ["art outside the frames", "frames cut through the art", "frames overlap"])

    def test_frames_that_touch_are_kept(self) -> None:
        bodies = [[4, 0, 12, 14], [16, 0, 13, 14], [34, 0, 12, 14], [2, 16, 14, 14], [16, 16, 14, 14]]
        draw(self.game / "hero.png", (48, 32), bodies, margin=0)
        sprite_frames(self.game / "hero.tres", "hero.png", walk=row(3), run=row(2, y=16))
        self.assertEqual([sheet["frames"] for sheet in self.gather()], [row(3) + row(2, y=16)])

    def test_tiles_and_interface_are_dropped(self) -> None:
        self.strip("ann+cave", "WaterTiles", 3)
        self.strip("ann+cave", "ui_heart", 4)
        self.strip("ann+cave", "projectile", 5)
        self.assertEqual([sheet["path"] for sheet in self.gather()], ["projectile.png"])

    def test_listed_games_and_images_are_left_out_even_recoloured(self) -> None:
        self.strip("Bob+Sea", "fish", 3)
        listed = self.strip("ann+cave", "bat", 4)
        self.strip("cy+hill", "red_bat", 4, color="red")
        self.strip("cy+hill", "goat", 5)
        sheets = self.gather(short_hash(b"bob/sea"), short_hash(listed.read_bytes()))
        self.assertEqual([sheet["path"] for sheet in sheets], ["goat.png"])
        self.assertFalse((self.output / "read/Bob+Sea").exists())

    def test_strips_beyond_the_sample_are_spare_and_run_on_with_it(self) -> None:
        for count in range(3, 8):
            self.strip("ann+cave", f"bat{count}", count)
        chosen = {sheet["path"] for sheet in self.gather()}
        spare = [json.loads(line) for line in (self.output / "spare.jsonl").read_text().splitlines()]
        self.assertEqual([sheet["kind"] for sheet in spare], ["spare"] * 2)
        self.assertEqual(len(chosen | {sheet["path"] for sheet in spare}), 5)
        derived = derive_sample([self.output / "manifest.jsonl", self.output / "spare.jsonl"], self.folder)
        shuffled = [sheet for sheet in map(json.loads, derived.read_text().splitlines())
                    if sheet["kind"] == "derived shuffled"]
        self.assertEqual([sheet["family"] for sheet in shuffled], ["ann/cave"] * 2)
        for sheet in shuffled:
            self.assertGreater(len(sheet["clips"]), 1)
            self.assertLessEqual({len(clip["frames"]) for clip in sheet["clips"]}, set(range(3, 8)))

    def test_a_fork_repeats_nothing_and_is_of_one_family(self) -> None:
        for game, counts in {"ann+cave": (3, 4), "bob+fork": (3, 4, 5), "cy+hill": (6,)}.items():
            for count in counts:
                self.strip(game, f"bat{count}", count)
        self.assertEqual([(sheet["repo"], sheet["family"]) for sheet in self.gather()],
                         [("ann/cave", "ann/cave"), ("ann/cave", "ann/cave"), ("bob/fork", "ann/cave"),
                          ("cy/hill", "cy/hill")])

    def test_a_repository_is_read_at_its_commit_and_kept_once_deleted(self) -> None:
        file = self.strip("ann+cave", "bat", 3)
        git = ["git", "-C", str(self.game), "-c", "user.name=Ann", "-c", "user.email=ann@example.com"]
        for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Draw a bat"]):
            subprocess.run(git + arguments, check=True, capture_output=True)
        file.unlink()
        sheet, = self.gather()
        self.assertRegex(sheet["commit"], "^[0-9a-f]{40}")
        shutil.rmtree(self.game)
        self.assertEqual(self.gather(), [sheet])


if __name__ == "__main__":
    unittest.main()
