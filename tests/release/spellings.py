"""Every liberty that 0.1.0 allows in a format's syntax gives the same as the clean file."""
import json
import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from definitions import Definition, reading, same_as_clean, sheet
from recording import Case, Workplace

Rewrite = Callable[[str], str]
JSON_KINDS = ("project", "game JSON", "Aseprite JSON", "TexturePacker JSON")
NUMBER = r"(?<=[ \[])(\d+(?:\.\d+)?)(?=[,\]}])"
WHOLE = r"(?<=[ \[])(\d+)(?=[,\]}])"


def swap(pattern: str, replacement: str) -> Rewrite:
    return partial(re.compile(pattern).sub, replacement)


def keys_reversed(text: str) -> str:
    def reorder(pairs: list[tuple[str, object]]) -> dict[str, object]:
        is_ordered = pairs[0][0] in ("z", "b")  # a box's data, and frames by name
        return dict(pairs if is_ordered else reversed(pairs))
    return json.dumps(json.loads(text, object_pairs_hook=reorder))


JSON: dict[str, Rewrite] = {
    "on one line": lambda text: json.dumps(json.loads(text), separators=(",", ":"), ensure_ascii=False),
    "tabs and \\u escapes": lambda text: json.dumps(json.loads(text), indent="\t"),
    "keys in another order": keys_reversed,
    "blank lines first": swap(r"\A", "\n \t\n"),
    "line comments": swap("\n", ' // it\'s "odd", {[ /*\n'),
    "a comment first": swap(r"\A", '// {"format": "other"}\n/* two\nlines */'),
    "a comment last, without a line end": swap(r"\Z", "// end"),
    "an unclosed comment last": swap(r"\Z", "/* end"),
    "block comments between all tokens": swap(r"([,:\[\]{}])", r'/* " */\1/*//,**/'),
    "trailing commas": swap(r"([\]}])", r",\1"),
    "trailing commas before comments": swap(r"([\]}])", r", /* last */ // one\n\1"),
    "numbers in quotes": swap(NUMBER, r'"\1"'),
    "decimal commas in quotes": swap(r"(\d+)\.(\d+)", r'"\1,\2"'),
    "whole numbers with a point": swap(WHOLE, r"\1.0"),
    "whole numbers with a point in quotes": swap(WHOLE, r'"\1.0"'),
    "exponents": swap(NUMBER, r"\1E+0"),
    "minus zero": swap(r" 0(?=,)", " -0"),
    "flags in quotes": swap("(true|false)", r'"\1"'),
    "flags in capitals": lambda text: text.replace("true", '"True"').replace("false", '"FALSE"'),
    "flags as numbers": lambda text: text.replace("true", "1").replace("false", "0"),
    "a repeated key, of which the last counts": swap(r'("(?:x|sheet)": )', r"\1 5, \1"),
    "a repeated key of another type": swap(r'("(?:clips|meta)": )', r"\1 [], \1"),
    "null for what may be left out": swap(r'("(?:flip_x|rotated)": )false', r"\1null"),
    "unknown keys that look like syntax":
        swap(r'("(?:clips|meta)": )', r'"note": ["http://a/*,]", "\\\\", "\\",}", {}, [[]], null], \1'),
}
GAME_TEXT: dict[str, Rewrite] = {
    **{f"fields parted by {mark!r}": swap(" ", mark)
       for mark in ("\t", "   ", ",", ", ", ";", "; ", " \t ", "\u00a0", "\u202f", "\u3000", " \u200b")},
    **{f"decimal commas beside {mark!r}": swap(r"0\.(\d+) (\d) (\d) (\d) (\d)",
                                               mark.join([r"0,\1", r"\2", r"\3", r"\4", r"\5"]))
       for mark in (" ", "\t", ";")},
    **{f"the title {title!r}": swap(r"\A", title + "\n")
       for title in ("Guard moves", "Level 2", "2024", "Guard\n=====", "sep=;", "Guard;;;;", "One\nTwo")},
    **{f"the headings {row!r}": swap("png\n", f"png\n{row}\n")
       for row in ("seconds x y width height", "Time,X,Y,W,H", "t;left;top;Width;Height", "-----")},
    "headings first": swap(r"\A", "duration\tx\ty\tw\th\n"),
    "no last line end": str.rstrip,
    "blank lines": swap(r"\A|\n", "\n \n\t\n"),
    "indented, with spaces after": swap(r"(?m)^(.+)$", r" \t\1  "),
    "empty spreadsheet rows": swap("\n", "\n,,,,\n;;;;\n"),
    "a spreadsheet's empty cells": lambda text: text.replace(" ", ",").replace("png", "png,,,,"),
    "a separator after each line": lambda text: text.replace(" ", ";").replace("\n", ";\n"),
    "quoted fields": swap(r"(\S+)", r'"\1"'),
    "quoted fields with decimal commas": lambda text: re.sub(r"(\S+)", r'"\1"', text).replace(
        " ", ",").replace("0.", "0,"),
    "# comments": swap("\n", " # 1 2 3 other.png\n# alone\n"),
    "// comments": swap("\n", " // note\n// alone\n"),
    "frames on the image's line": swap("\n", " "),
    "the first frame on the image's line": swap("png\n", "png\t"),
    "two frames on a line": swap("8\n0", "8 0"),
    "no leading zero": swap(r"0\.", "."),
    "plus signs": swap(" ", " +"),
    "exponents": swap(r"0\.125", "1.25e-1"),
    "pixels with a point": swap(r" (\d)", r" \1.0"),
    "seconds with their unit": swap(r"(0\.\d+)", r"\1s"),
    "milliseconds": lambda text: text.replace("0.125", "125ms").replace("0.25", "250ms"),
    "fractions": lambda text: text.replace("0.125", "1/8").replace("0.25", "1/4"),
    "a BOM where files were joined": swap("\n0", "\n\ufeff0"),
}
SPARROW: dict[str, Rewrite] = {
    **{f"declared as {name}": swap(r"\A", f'<?xml version="1.0" encoding="{name}"?>\n')
       for name in ("UTF-8", "UTF-16", "ISO-8859-1")},
    "blank lines before the declaration": swap(r"\A", '\n  <?xml version="1.0"?>'),
    "a doctype": swap(r"\A", "<!DOCTYPE TextureAtlas>\n"),
    "comments": swap(r"\A|\n", '<!-- <SubTexture name="no"/> -->'),
    "single quotes": swap('"', "'"),
    "on one line": swap(r"\n *", ""),
    "end tags": swap("/>", "></SubTexture>"),
    "character references": lambda text: text.replace("é", "&#233;").replace("🔥", "&#x1F525;"),
    "spaces in numbers": swap(r'"([\d.]+)"', r'" \1 "'),
    "whole numbers with a point": swap(r'"(\d)"', r'"\1.0"'),
    "fractions of a pixel": swap('"8"', '"7.9"'),
    "a decimal comma": swap(r"2\.5", "2,5"),
    **{f"{flag} for true": swap("true", flag) for flag in ("True", "1", "yes")},
    "unknown attributes and elements": swap("<SubTexture", '<Note x="3"/><SubTexture alpha="1"'),
}
LIBGDX: dict[str, Rewrite] = {
    "no spaces": swap(" ", ""),
    "tabs": swap(" +", "\t"),
    "spaces round everything": swap("([:,\n])", r" \1 "),
    "blank lines round it": swap(r"\A|\Z", "\n\n"),
    "no last line end": str.rstrip,
    "the old syntax": swap(r"bounds: (\d, \d), (\d, \d)", r"xy: \1\n  size: \2\n  orig: \2\n  offset: 0, 0"),
    "offsets that change nothing": swap("  index", "  offsets: 0, 0, 8, 8\n  index"),
    "fields in another order": swap(r"(  bounds.*\n)((?:  .*\n)+)", r"\2\1"),
    "a turn in degrees": swap("true", "90"),
    "no turn, spelt out": swap("index: 0", "index: 0\n  rotate: false"),
    "a repeated field": swap("  bounds", "  bounds: 1, 1, 2, 2\n  bounds"),
    "the page's other fields":
        swap("16, 8\n", "16, 8\nformat: RGBA8888\nfilter: Nearest,Nearest\nrepeat: none\n"),
    "unknown fields": swap("  index", "  split: 1, 1, 1, 1\n  index"),
    "fields before the first page": swap(r"\A", "version: 2\n"),
}
IMAGE_NAMES: dict[str, Rewrite] = {
    "capitals": str.upper,
    "small letters": str.lower,
    "no accents": lambda name: name.replace("É", "E").replace("é", "e"),
    "combining accents": partial(unicodedata.normalize, "NFD"),
    "backslashes": swap("/", r"\\"),
    "backslashes and capitals": lambda name: ".\\" + name.upper().replace("/", "\\"),
    "a way up and down": swap(r"\A", "./My Art/../"),
}


def rewritten(clean: Definition, rewrites: dict[str, Rewrite]) -> dict[str, Case]:
    return {f"{clean.kind}, {title}": same_as_clean(clean, rewrite(clean.text))
            for title, rewrite in rewrites.items()}


def json_syntax() -> dict[str, Case]:
    cases: dict[str, Case] = {}
    for kind in JSON_KINDS:
        cases |= rewritten(Definition(kind, "é🔥"), JSON)
    for kind in JSON_KINDS[:3]:
        for number in ("7", "1.50"):
            clean = Definition(kind, number)
            cases[f"{kind}, the name {number} without quotes"] = same_as_clean(
                clean, clean.text.replace(f'"{number}"', number))
    clean = Definition("Aseprite JSON")
    cases["Aseprite JSON, two frames of one name"] = same_as_clean(clean, clean.text.replace('"b"', '"a"'))
    clean = Definition("game JSON")
    return cases | rewritten(clean, {"no format or version": swap('"format.*', ""),
                                     "a box's data as numbers": swap(r'"(\d)"', r"\1")})


def other_syntax() -> dict[str, Case]:
    cases = rewritten(Definition("game text"), GAME_TEXT)
    cases |= rewritten(Definition("Sparrow", "é🔥"), SPARROW) | rewritten(Definition("libGDX"), LIBGDX)
    clean = Definition("Sparrow", "niño")
    for declared, encoding in (("windows-1252", "cp1252"), ("UTF-8", "cp1252"), ("UTF-16", "utf-16")):
        cases[f"Sparrow, {encoding} declared as {declared}"] = same_as_clean(
            clean, f'<?xml version="1.0" encoding="{declared}"?>\n{clean.text}'.encode(encoding))
    for name in ("my run", "run #2", "2 3 4", "a,b;c"):
        clean = Definition("game text", name)
        cases[f"game text, a comment after {name}.png"] = same_as_clean(
            clean, clean.text.replace(".png", ".png # note"))
    for kind in (*JSON_KINDS, "game text", "Sparrow", "libGDX"):
        clean = Definition(kind, "Épée Бег", "My Art/Épée Бег.png")
        for title, rewrite in IMAGE_NAMES.items():
            name = rewrite(clean.image).replace("\\", "\\\\" if kind in JSON_KINDS else "\\")
            cases[f"{kind}, an image's name with {title}"] = same_as_clean(
                clean, clean.text.replace(clean.image, name))
    return cases


def second_page(encoding: str, place: Workplace) -> str:
    first = Definition("TexturePacker JSON")
    second = replace(first, name="café", image_name="b.png")
    place.write("b.png", sheet())
    place.write("more.json", second.text.replace("}}\n", "},}\r\n").encode(encoding))
    text = first.text.replace('"image"', '"related_multi_packs": ["MORE.json"], "image"')
    return reading(first, text.encode(), place)


def file_name_in_windows_1252(place: Workplace) -> str:
    place.write("caf\udce9.png", sheet())
    place.must("export", "caf\udce9.png", "-f", "json", "-o", "out/it.json")
    return "".join(f"clip {clip['name']}\n" for clip in json.loads(place.read("out/it.json"))["clips"])


def with_another_result() -> dict[str, Case]:
    """Accepted too, but with a warning or a result of their own."""
    cases: dict[str, Case] = {f"a second page in {encoding}": partial(second_page, encoding)
                              for encoding in ("utf-8-sig", "utf-16-be", "cp1252")}
    cases["an image whose own name is in Windows-1252"] = file_name_in_windows_1252
    for kind in ("game JSON", "game text", "Sparrow"):
        clean = Definition(kind, "run", "it.png")
        for name in ("C:/Users/me/it.png", "it.bmp", "it", "other.png"):
            cases[f"{kind} that names {name}"] = partial(
                reading, clean, clean.text.replace("it.png", name).encode())
    clean = Definition("template")
    cases["a template in a Markdown fence"] = partial(reading, clean, f"```\n{clean.text}```\n".encode())
    return cases
