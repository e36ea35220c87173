"""Exports of the samples: every format, the options, saved targets, and Unity's ids."""
import json
import re
import shlex
from collections.abc import Iterator
from functools import partial

from recording import Case, Workplace, describe_text, quoted, transcript

ENDINGS = {"json": ".json", "text": ".txt", "aseprite": ".json", "phaser": ".json", "pixi": ".json",
           "godot4": ".tres", "godot3": ".tres", "unity": ".png.meta", "tiled": ".tsx", "love": ".lua",
           "css": ".css", "sparrow": ".xml", "libgdx": ".atlas", "cpp": ".hpp", "gif": ".gif",
           "apng": ".png", "webp": ".webp", "frames": "/"}
PICTURES = ("gif", "apng", "webp", "frames")
TEMPLATES = {"frames.csv": ".csv", "sprites.h": ".h", "everything": ".txt"}
ODD = "odd/odd.flipsheet"
ORB = "orb/orb.flipsheet"
HERO = "hero/hero.flipsheet"
GUARD = "guard/guard.txt"
SAMPLES = (HERO, "hero/hero.json", GUARD, "gems/gems.flipsheet", ORB)
PACKINGS = ("--layout atlas", "--layout grid", "--layout strip", "--padding 0", "--padding 3", "--extrude 2",
            "--no-trim", "--no-share", "--power-of-two", "--scale 2", "--indexed", "--max-size 128")


def export(call: str, readable_bytes: int, place: Workplace) -> str:
    words = shlex.split(call)
    place.bring(words[0].split("/")[0], "templates")
    return transcript(place, ["export", *words], readable_bytes)


def exports(calls: list[str], readable_bytes: int = 0) -> dict[str, Case]:
    return {f"export {call}": partial(export, call, readable_bytes) for call in calls}


def to(name: str) -> str:
    return f"-f {name} -o out/it{ENDINGS[name]}"


def in_every_format(source: str) -> list[str]:
    return ([f"{source} {to(name)}" for name in ENDINGS]
            + [f"{source} --template templates/{name}.mustache -o out/it{ending}"
               for name, ending in TEMPLATES.items()])


def samples() -> dict[str, Case]:
    return exports([call for source in SAMPLES for call in in_every_format(source)], 600)


def odd_project() -> dict[str, Case]:
    """Small enough to be kept as text, so this is where a changed format shows as a diff."""
    return exports(in_every_format(ODD) + [ODD], 7_000)


def options() -> dict[str, Case]:
    calls = [f"{source} {way}" for source in (*SAMPLES, ODD)
             for way in (f"{to('json')} --pack", f"{to('text')} --pack", f"{to('text')} --strips")]
    calls += [f"{source} {to('json')} --pack {packing}" for source in (GUARD, ODD) for packing in PACKINGS]
    calls += [f"{HERO} {to('json')} --pack {packing}" for packing in ("--layout grid", "--max-size 256")]
    calls += [f"{ORB} {to('text')} --strips {packing}" for packing in ("--padding 2", "--scale 2")]
    together = "--padding 2 --extrude 1 --scale 2 --max-size 256 --power-of-two --indexed"
    calls += [f"{ODD} {to(name)} {way}" for name in ENDINGS if name not in PICTURES
              for way in (f"--pack {together}", "--clip attack_left")]
    calls += [f"{source} {to(name)} {way}" for name in PICTURES for source, way in (
        (HERO, "--clip walk_left"), (GUARD, "--clip GuardShoot --scale 2"), (ORB, "--indexed"),
        (ODD, "--clip '<été> & 走る/🔥\\'"), (ODD, "--clip 'no: \"rest\" #1'"))]
    calls += [f"{ORB} -o out/it{ending}" for ending in sorted(set(ENDINGS.values()) - {".png.meta", "/"})]
    calls += [f"{ORB} -f {name} -o out/" for name in ("json", "text", "unity", "gif")]
    calls += [f"{ORB} -f phaser -o orb/orb.json", f"{ORB} --format=text --output=out/it.txt", HERO,
              f"{HERO} --pack --scale 2"]
    calls += [f"{source} {to('json')}" for source in ("orb/orb.png", "hero/hero.png", "guard/", "orb/")]
    return exports(calls, 400)


def depfile(call: str, place: Workplace) -> str:
    words = shlex.split(call)
    place.bring(words[0].split("/")[0], "templates")
    place.must("export", *words, "--depfile", "it.d")
    return quoted("  |", place.portable(place.read("it.d").encode()))


def depfiles() -> dict[str, Case]:
    calls = [f"{source} {to('json')} --pack" for source in (*SAMPLES, ODD, "guard/", "orb/orb.png")]
    calls += [ODD, HERO, f"{ORB} --template templates/frames.csv.mustache -o 'my $out/it #1.csv'",
              f"{ORB} {to('frames')}", f"{ORB} {to('unity')}"]
    return {f"export {call} --depfile it.d": partial(depfile, call) for call in calls}


def unity_ids(source: str, output: str, earlier: dict[str, str], place: Workplace) -> str:
    place.bring(source.split("/")[0])
    for name, contents in earlier.items():
        place.write(name, contents)
    place.must("export", source, "-f", "unity", "-o", output)
    text = ""
    for name in sorted(name for name in place.files() if name.endswith(".meta")):
        meta = place.read(name)
        text += f"{name}: {', '.join(re.findall(r'(?m)^ *((?:guid|spritePixelsToUnits): .*)', meta))}\n"
        sprites = re.findall(r"(?ms)^      name: (.*?)$.*?spriteID: (\w+)\s+internalID: (\S+)", meta)
        text += "".join(f"  {' '.join(sprite)}\n" for sprite in sprites)
    for name in sorted(name for name in place.files() if name.endswith(".anim")):
        text += f"{name}: uses {' '.join(sorted(set(re.findall('guid: ([0-9a-f]+)', place.read(name)))))}\n"
    return text


def unity() -> dict[str, Case]:
    cases: dict[str, Case] = {f"{source} to out/": partial(unity_ids, source, "out/", {})
                              for source in (HERO, GUARD, "gems/gems.flipsheet", ORB, ODD)}
    for output in ("Assets/orb.png.meta", "Assets/Art/orb.png.meta", "game/Assets/Art/orb.png.meta",
                   "Assets/Art/Assets/orb.png.meta", "Assets/Mon été/other.png.meta"):
        cases[f"{ORB} to {output}"] = partial(unity_ids, ORB, output, {})
    meta = "fileFormatVersion: 2\nguid: {}\nTextureImporter:\n  spritePixelsToUnits: 12.5\n"
    for title, line_end in (("LF", "\n"), ("CRLF", "\r\n")):
        earlier = {f"Assets/{name}.meta": meta.format(guid).replace("\n", line_end)
                   for name, guid in (("orb.png", "0123456789abcdef" * 2), ("orb_charge.anim", "fe" * 16))}
        cases[f"{ORB} over .meta files with {title}"] = partial(unity_ids, ORB, "Assets/", earlier)
    return cases


def unknown_keys(value: object) -> Iterator[str]:
    """The keys that start with x_, in their order, wherever a later version keeps them."""
    if isinstance(value, dict):
        if found := {key: item for key, item in value.items() if key.startswith("x_")}:
            yield json.dumps(found, ensure_ascii=False)
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from unknown_keys(item)


def saved_again(source: str, place: Workplace) -> str:
    """A project's bytes may change with its version, so it is held to what it exports."""
    folder = source.split("/")[0]
    place.bring(folder, "templates")
    place.must("export", source, "-f", "project", "-o", f"{folder}/again.flipsheet")
    place.must("export", source, "-f", "json", "-o", "first/it.json")
    place.must("export", f"{folder}/again.flipsheet", "-f", "json", "-o", "second/it.json")
    game = place.read("second/it.json")
    assert game == place.read("first/it.json"), "the saved project exports other game JSON than its source"
    as_spelt = "<{}>".format
    saved = json.loads(place.read(f"{folder}/again.flipsheet"), parse_float=as_spelt, parse_int=as_spelt)
    text = f"game JSON: {describe_text(game, 0)}\n" + "".join(sorted(f"{x}\n" for x in unknown_keys(saved)))
    return text + "its saved targets:\n" + transcript(place, ["export", f"{folder}/again.flipsheet"])


def projects() -> dict[str, Case]:
    return {f"export {source} -f project": partial(saved_again, source) for source in (*SAMPLES, ODD)}
