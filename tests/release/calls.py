"""What scripts read from the other subcommands: traces, proposals, formats and exit codes."""
import json
import re
import shlex
from functools import partial

from definitions import Definition, sheet
from exports import GUARD, HERO, ODD, ORB
from recording import INPUTS, Case, Workplace, digest, quoted


def trace(place: Workplace, *words: str) -> str:
    """A line for a whole trace, with a comma for each line end."""
    return place.must("trace", *words).out.replace("\n", ",") + "\n"


def sample_traces(source: str, place: Workplace) -> str:
    place.bring(source.split("/")[0])
    clips = (re.findall(r"(\w+)\.png", place.read(source)) if source == GUARD
             else [clip["name"] for clip in json.loads(place.read(source))["clips"]])
    return f"by default: {trace(place, source)}" + "".join(
        f"{clip}: {trace(place, source, '--clip', clip)}" for clip in clips if clip != "empty")


def mode_traces(mode: str, place: Workplace) -> str:
    frames = [{"x": 0, "y": 0, "w": 8, "h": 8, "duration_ms": ms} for ms in (100, 50, 0, 12.5, 200)]
    ways: tuple[dict[str, object], ...] = (
        {}, {"reverse": True}, {"passes": 1}, {"passes": 3}, {"loop_start": 1}, {"speed": 3},
        {"reverse": True, "passes": 2, "loop_start": 1, "speed": 0.7}, {"frames": frames[:1]})
    common: dict[str, object] = {"mode": mode, "frames": frames, "next": "0"}
    clips = [common | way | {"name": str(index)} for index, way in enumerate(ways)]
    place.write("a.png", sheet())
    place.write("it.json", json.dumps({"images": [{"path": "a.png"}], "clips": clips}))
    return "".join(f"{way}\n  one cycle: {trace(place, 'it.json', '--clip', str(index))}"
                   f"  14 steps: {trace(place, 'it.json', '--clip', str(index), '--steps', '14')}"
                   for index, way in enumerate(ways))


def traces() -> dict[str, Case]:
    cases: dict[str, Case] = {source: partial(sample_traces, source)
                              for source in (HERO, GUARD, "gems/gems.flipsheet", ORB, ODD)}
    return cases | {mode: partial(mode_traces, mode) for mode in ("loop", "once", "oscillate")}


def proposals(call: str, place: Workplace) -> str:
    """The best proposal and the types of the released keys. More keys and other runners-up may come."""
    place.bring(call.split("/")[0])
    found = json.loads(place.must("slice", *shlex.split(call), "--json").out)
    best = found["proposals"][0]
    text = ""
    for owner, keys in ((found, ("proposals", "unsure", "color_keys")), (best, ("title", "frames", "clips"))):
        text += " ".join(f"{key}:{type(owner[key]).__name__}" for key in keys if key in owner) + "\n"
    frames = [json.dumps([frame.get(key) for key in ("x", "y", "w", "h", "origin", "path")])
              for frame in best["frames"]]
    text += f"color_keys {found.get('color_keys')}\nclips {best.get('clips')}\n"
    first = " ".join(frames[:3])
    return text + f"{len(frames)} frames, digest {digest(str(frames).encode())}, from {first}\n"


def sliced(call: str, place: Workplace) -> str:
    place.bring(call.split("/")[0])
    answer = place.must("slice", *shlex.split(call), "-o", "it.flipsheet")
    place.must("export", "it.flipsheet", "-f", "json", "-o", "it.json")
    return quoted("out:", answer.out) + quoted("  |", place.read("it.json"))


def slices() -> dict[str, Case]:
    found = ("orb/orb.png", "hero/hero.png", "gems/gems.png", "guard/GuardRun.png guard/GuardIdle.png",
             "orb/orb.png --cell 128x32 --clips columns", "orb/orb.png --count 4x2 --key none --clips sheet",
             "orb/orb.png --cell 60x60 --offset 2,2 --gap 4,0 --key 000000")
    timed = ("--fps 12 --mode oscillate", "--duration 6f --mode once --reverse", "--duration 0.25s --speed 2",
             "--duration 1/60", "--duration 40ms --mode loop", "--duration 40")
    cases: dict[str, Case] = {f"slice {call} --json": partial(proposals, call) for call in found}
    return cases | {f"slice {call}": partial(sliced, call)
                    for call in (f"orb/orb.png --count 2x1 {timing}" for timing in timed)}


def released_formats_are_listed(place: Workplace) -> str:
    """A format may learn to be read or written, and its description may change."""
    row = re.compile(r"(?m)^(\S+) (reads and writes|reads|writes) .* \((.*?)\): ")
    listed = {name: (verbs, ending) for name, verbs, ending in row.findall(place.must("formats").out)}
    released = row.findall((INPUTS / "released/formats.txt").read_text())
    assert len(released) == 22
    for name, verbs, ending in released:
        assert name in listed and verbs in listed[name][0] and ending == listed[name][1], name
    return ""


def formats() -> dict[str, Case]:
    return {"formats": released_formats_are_listed}


def set_scene(place: Workplace) -> None:
    place.bring("orb")
    project = place.read(ORB)
    text = Definition("game text", "a").text
    game = Definition("game JSON").text
    target = '"version": 1, "targets": [{"format": "%s", "path": "%s"}],'
    files: dict[str, str | bytes] = {
        "a.png": sheet(), "a.txt": text, "cut.png": sheet()[:60], "empty.txt": "",
        "prose.txt": "Dear reader\n",
        "outside.txt": "a.png\n1 12 0 8 8\n", "lost.txt": "gone.png\n1 0 0 8 8\nlost.png\n1 0 0 8 8\n",
        "ambiguous.txt": "a.png\n0,1,0,0,8,8\n", "negative.txt": "a.png\n-1 0 0 8 8\n",
        "comma.json": game.replace("]}\n", "],}\n"), "cut.json": game[:-20], "two.json": game + game,
        "commas.json": game.replace('"images": [', '"images": [,'), "nan.json": game.replace("250", "NaN"),
        "deep.json": game.replace('"images"', f'"x": {"[" * 99}{"]" * 99}, "images"'),
        "next.json": game.replace('"speed"', '"next": "nowhere", "speed"'),
        "broken.xml": Definition("Sparrow").text[:-20], "broken.mustache": "{{#clips}}",
        "unknown.mustache": "{{nothing}}", "nothing/.keep": "",
        "orb/newer.flipsheet": project.replace('"version": 1', '"version": 999'),
        "orb/lost.flipsheet": project.replace("orb.png", "gone.png"),
        "orb/changed.flipsheet": project.replace("14c6014f", "00000000"),
        "orb/wide.flipsheet": project.encode("utf-16"),
        "orb/conflict.flipsheet": project.replace('  "clips"', '<<<<<<< HEAD\n  "clips"'),
        "orb/target.flipsheet": project.replace('"version": 1,', target % ("json", "game.json")),
        "orb/unwritable.flipsheet": project.replace('"version": 1,', target % ("nonesuch", "game.json")),
        "earlier/odd.png": (INPUTS / "released/odd.png").read_bytes(),
    }
    for name, contents in files.items():
        place.write(name, contents)


CALLS = """
--help | -h | --version | help | help export | slice --help | export --help | trace -h | update --help
check --help | formats | formats --help | exprot | --nonesuch | formats extra | formats --nonesuch
slice a.png | slice a.png --json | slice orb | slice a.png --output new.flipsheet | slice a.txt
slice | slice gone.png | slice cut.png | slice nothing | slice a.png -o a.png
slice a.png -o a.txt/it.flipsheet
slice a.png --cell | slice a.png --cell big | slice a.png --cell 0x0 | slice a.png --cell 99x99
slice a.png --cell 8x8 --count 2x1 | slice a.png --offset left | slice a.png --key pinkish
slice a.png --clips diagonal | slice a.png --fps 0 | slice a.png --fps 10 --duration 100
slice a.png --duration soon | slice a.png --mode sideways | slice a.png --speed 0 | slice a.png --pack
export a.txt -o it.json | export -o it.json a.txt | export orb/target.flipsheet | export comma.json -o it.txt
export orb/changed.flipsheet -o it.json | export a.txt --template unknown.mustache -o it.txt
export | export a.txt | export orb/orb.flipsheet | export a.txt -f json | export a.txt -o
export a.txt -f nonesuch -o it.json | export a.txt -o it.nonesuch | export a.txt -f template -o it.txt
export a.txt -o it.json --nonesuch | export a.txt -o it.json --layout heap
export a.txt -o it.json --padding -1 | export a.txt -o it.json --padding wide
export a.txt -o it.json --scale 0
export a.txt -o it.json --extrude 99999 | export a.txt -o it.json --max-size 0
export a.txt -o it.json --clip nonesuch | export a.txt -o it.json --pack --max-size 4
export a.txt --template gone.mustache -o it.txt | export a.txt --template broken.mustache -o it.txt
export gone.txt -o it.json | export cut.png -o it.json | export lost.txt -o it.json
export orb/lost.flipsheet -f phaser -o it.json | export orb/newer.flipsheet -o it.json
export orb/unwritable.flipsheet | export a.txt -o a.txt | export a.txt -f apng -o a.png
export a.txt -f json -o orb/orb.flipsheet | export a.txt -f json -o orb/wide.flipsheet
export a.txt -o a.png/it.json | export a.txt -o it.json --depfile a.png/it.d
export a.txt -f phaser -o earlier/odd.json | export orb/orb.flipsheet -f phaser -o cut.json
trace a.txt | trace a.txt --steps 0 | trace a.png | trace | trace gone.txt | trace a.txt --clip nonesuch
trace a.txt --steps -1 | trace a.txt --steps many | trace cut.json | trace orb/lost.flipsheet
update orb/orb.flipsheet | update orb/changed.flipsheet | update | update gone.flipsheet | update a.txt
update orb/lost.flipsheet | update orb/newer.flipsheet | update orb/orb.flipsheet --nonesuch
check a.txt | check a.png | check orb/orb.flipsheet | check orb/changed.flipsheet | check orb/wide.flipsheet
check comma.json | check | check a.txt --nonesuch | check gone.txt | check cut.png | check empty.txt
check prose.txt | check nothing | check outside.txt | check lost.txt | check ambiguous.txt
check negative.txt
check cut.json | check two.json | check commas.json | check nan.json | check deep.json | check next.json
check broken.xml | check orb/newer.flipsheet | check orb/lost.flipsheet | check orb/conflict.flipsheet
check orb/unwritable.flipsheet
"""


def outcome(call: str, place: Workplace) -> str:
    """The code, the stream that the manual promises, and the files that changed; never the wording."""
    set_scene(place)
    before = place.files()
    answer = place.run(*shlex.split(call))
    after = place.files()
    changed = sorted(name for name in before.keys() | after.keys() if before.get(name) != after.get(name))
    text = f"exit {answer.code}"
    if answer.code == 0:
        text += ", a result" if answer.out else ""
    else:
        text += ", a message" if answer.err else ""
        text += ", a result" if answer.out and answer.code == 2 else ""
    return text + (f", changes {' '.join(changed)}\n" if changed else "\n")


def exit_codes() -> dict[str, Case]:
    return {call: partial(outcome, call) for call in re.split(r" \| |\n", CALLS.strip())}
