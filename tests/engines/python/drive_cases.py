"""Does the steps of playback cases in the Python player, and prints what it saw for driven_cases.js."""
import json
import sys
from pathlib import Path
from typing import Any

import flipsheet

Json = dict[str, Any]
SPANS = ("cancel", "invulnerable")


def millis(ticks: int) -> float:
    return ticks / (flipsheet.TICKS_PER_SECOND / 1000)


def command(player: flipsheet.Player, step: Json) -> bool:
    player.faces_left = step.get("face_left", player.faces_left)
    toward = step.get("direction") or (step["facing"] or (0, 0) if "facing" in step else None)
    found = "play" in step and player.play(step["play"], toward)
    if "restart" in step:
        player.restart()
    if "seek" in step:
        player.seek(step["seek"] / 1000)
    return found


class Stage:
    def __init__(self, animations: flipsheet.Animations) -> None:
        self.player, self.target = flipsheet.Player(animations), flipsheet.Player(animations)
        self.at, self.target_at = [0.0, 0.0], [0.0, 0.0]
        self.log = flipsheet.HitLog()

    def perform(self, step: Json) -> Json:
        seen: Json = {}
        if "reload" in step:
            fresh = flipsheet.parse(step["reload"])
            self.target.move_to(fresh)
            seen["found"] = self.player.move_to(fresh)
        if "target" in step:
            self.target, self.target_at = flipsheet.Player(self.player.animations), step["target"]["at"]
            command(self.target, step["target"])
        found = command(self.player, step)
        if "play" in step:
            seen["found"] = found
        return seen | (self.advance(step) if "advance" in step else {}) | self.look() | self.look_at_pose()

    def advance(self, step: Json) -> Json:
        seen: Json = {key: [] for key in ("frames", "changed", "events", "passed", "hits")}
        start, met = self.at, set[str]()

        def on_event(event: str) -> None:
            seen["events"].append(event)
            if "on" in step and step["on"]["event"] == event:
                command(self.player, step["on"])

        for _ in range(step.get("times", 1)):
            sweep = self.player.advance(step["advance"] / 1000, None if "silent" in step else on_event)
            self.at = [at + by for at, by in zip(self.at, sweep.motion)]
            seen["frames"].append(self.player.frame_index)
            seen["changed"].append(sweep.changed)
            seen["hits"] += [[hit.clip.name, hit.box.name, hit.hurt.name, hit.after * 1000, hit.mirrored]
                             for hit in sweep.hits(self.at, self.target.pose, self.target_at, self.log)]
            if step["list_frames"]:
                met.update(filter(sweep.met_span, SPANS))
                seen["passed"] += [[each.clip.name, each.clip.frames.index(each.frame), millis(each.start),
                                    millis(each.end), each.began, each.shows] for each in sweep.frames()]
        return seen | {"motion": [self.at[0] - start[0], self.at[1] - start[1]], "met": sorted(met)}

    def look(self) -> Json:
        player = self.player
        touching = flipsheet.find_hit(player.pose, self.at, self.target.pose, self.target_at)
        return {"clip": player.clip.name if player.clip else "", "facing": player.facing or "",
                "frame": player.frame_index, "time": millis(player.ticks), "finished": player.finished,
                "spans": list(filter(player.in_span, SPANS)), "touching": touching.name if touching else ""}

    def look_at_pose(self) -> Json:
        pose = self.player.pose
        if not pose:
            return {"picture": [], "boxes": [], "points": [], "held": [], "looks_left": False,
                    "values": {}, "numbers": {}}
        frame = pose.frame
        values = frame.boxes[0].data if frame.boxes else {}
        return {"picture": [frame.image, frame.x, frame.y, frame.w, frame.h,
                            pose.left, pose.top, pose.flip_x, pose.flip_y],
                "boxes": [[box.name, box.kind, *pose.bounds(box)] for box in frame.boxes],
                "points": [[point.name, *pose.at(point)] for point in frame.points],
                "held": [[point.name, pose.angle(point), point.behind] for point in frame.points],
                "looks_left": pose.looks_left,
                "values": values, "numbers": {key: frame.boxes[0].number(key, -1) for key in values}}


def drive(case: Json) -> Json:
    try:
        animations = flipsheet.parse(case["text"])
    except flipsheet.LoadError as error:
        return {"error": str(error)}
    keys = animations.images[0].color_keys if animations.images else []
    file = {"warnings": len(animations.warnings), "clips": [clip.name for clip in animations.clips],
            "game_rate": animations.game_rate, "sounds": animations.sounds,
            "images": [image.path for image in animations.images],
            "color_keys": [int.from_bytes(key, "big") for key in keys]}
    return {"file": file, "steps": list(map(Stage(animations).perform, case["steps"]))}


json.dump(list(map(drive, json.loads(Path(sys.argv[1]).read_bytes()))), sys.stdout)
