"""Records the screen as a GIF, with the pointer drawn in."""
import subprocess
import time
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw

from .driver import Editor

ARROW = [(0, 0), (0, 17), (4, 13), (7, 20), (10, 19), (7, 12), (12, 12)]
FRAME_SECONDS = 0.1


class Film:
    def __init__(self, editor: Editor) -> None:
        self.editor = editor
        self.frames: list[Any] = []
        self.pointer = (900, 660)
        self.carried = ""

    def shoot(self) -> None:
        started = time.monotonic()
        frame = self.editor.screenshot()
        x, y = self.pointer
        pen = ImageDraw.Draw(frame)
        if self.carried:
            icon = Image.open(self.carried).convert("RGB")
            frame.paste(icon.resize((icon.width // 2, icon.height // 2), Image.NEAREST), (x + 10, y + 14))
        pen.polygon([(x + dx, y + dy) for dx, dy in ARROW], fill="white", outline="black")
        self.frames.append(frame)
        time.sleep(max(FRAME_SECONDS - (time.monotonic() - started), 0))

    def hold(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME_SECONDS)):
            self.shoot()

    def glide(self, to: tuple[int, int], steps: int = 6) -> None:
        x, y = self.pointer
        for step in range(1, steps + 1):
            self.pointer = x + (to[0] - x) * step // steps, y + (to[1] - y) * step // steps
            self.editor.point(self.pointer)
            self.shoot()

    def click(self, path: str) -> None:
        self.glide(self.editor.find(path).centre)
        self.editor.click(self.pointer)

    def save(self, file: Path) -> None:
        # One palette for all, so that what stands still costs nothing.
        samples = self.frames[::max(len(self.frames) // 8, 1)]
        width, height = samples[0].size
        strip = Image.new("RGB", (width, height * len(samples)))
        for index, frame in enumerate(samples):
            strip.paste(frame, (0, index * height))
        palette = strip.quantize(255, Image.FASTOCTREE)
        first, *rest = [frame.quantize(palette=palette, dither=Image.NONE) for frame in self.frames]
        first.save(file, save_all=True, append_images=rest, duration=round(FRAME_SECONDS * 1000), loop=0)
        subprocess.run(["mogrify", "-layers", "OptimizeTransparency", file], check=True)
