"""Every encoding and line end that 0.1.0 reads gives the same as plain UTF-8."""
from collections.abc import Callable

from definitions import TEXTS, Definition, same_as_clean
from recording import Case

BOM = "\ufeff"
UNICODE: dict[str, Callable[[str], bytes]] = {
    "UTF-8 with a BOM": lambda text: (BOM + text).encode(),
    "UTF-8 with two BOMs": lambda text: (BOM + BOM + text).encode(),
    "UTF-16 LE with a BOM": lambda text: (BOM + text).encode("utf-16-le"),
    "UTF-16 BE with a BOM": lambda text: (BOM + text).encode("utf-16-be"),
    "UTF-16 LE without a BOM": lambda text: text.encode("utf-16-le"),
    "UTF-16 BE without a BOM": lambda text: text.encode("utf-16-be"),
    "UTF-32 LE with a BOM": lambda text: (BOM + text).encode("utf-32-le"),
    "UTF-32 BE with a BOM": lambda text: (BOM + text).encode("utf-32-be"),
}
SURROUNDINGS: dict[str, Callable[[str], bytes]] = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "mixed line ends": lambda text: text.replace("\n", "\r", 1).replace("\n", "\r\n", 1).encode(),
    "a DOS end mark": lambda text: text.encode() + b"\x1a",
    "Windows-1252, CRLF and a DOS end mark":
        lambda text: (text + "\x1a").replace("\n", "\r\n").encode("cp1252"),
    "UTF-16 with two BOMs, CRLF and a DOS end mark":
        lambda text: f"{BOM}{BOM}{text}\x1a".replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16 with half a unit left over": lambda text: (BOM + text).encode("utf-16-le") + b"\n",
}
FENCES = {"a Markdown fence": "```\n{}```\n",
          "a fence with a language, a BOM and CRLF": BOM + "```json\r\n{}```",
          "an unclosed fence": "```text\n{}"}
# What a detector may take for another code page: Central European, Turkish, Shift JIS, Big5 and so on.
WESTERN = ("é", "café", "épée", "Über", "größe", "niño", "ação", "flèche", "så_løb", "þýð", "où", "ÉTÉ",
           "cœur", "Šaž", "5€", "“go”", "l’eau", "a–b…", "90°", "µ½²", "¿sí", "àìòù")
BEYOND = ("бег", "ż", "走", "走る", "달리기", "τρέξε", "ריצה", "🔥", "e\u0301", "Ã©")
FULL = [kind for kind in TEXTS if not kind.startswith("shortest")]
SHORTEST = [kind for kind in TEXTS if kind not in FULL]


def unicode() -> dict[str, Case]:
    files = [Definition(kind, "é走🔥") for kind in FULL]
    files += [Definition(kind, name) for kind in SHORTEST for name in ("a", "é")]
    cases = {f"{clean.kind}, {clean.name}, {title}": same_as_clean(clean, encode(clean.text))
             for clean in files for title, encode in UNICODE.items()}
    # Each clean file is itself a case of UTF-8 without a BOM.
    for clean in (Definition(kind, name) for kind in ("shortest game text", "shortest libGDX")
                  for name in BEYOND):
        for title in ("UTF-16 LE without a BOM", "UTF-16 BE without a BOM"):
            cases[f"{clean.kind}, {clean.name}, {title}"] = same_as_clean(clean, UNICODE[title](clean.text))
    return cases


def windows_1252() -> dict[str, Case]:
    files = [Definition(kind, name) for kind in SHORTEST for name in WESTERN]
    files += [Definition(kind, name) for kind in FULL for name in ("café", "niño", "flèche", "“5€”")]
    files += [Definition(kind, "run", "héros.png") for kind in FULL if kind not in ("game text", "template")]
    every_letter = bytes(range(0x80, 0x100)).decode("cp1252", errors="ignore")
    files += [Definition(kind, every_letter) for kind in ("game JSON", "template")]
    cases = {f"{clean.kind}, {clean.name[:9]} in {clean.image}":
             same_as_clean(clean, clean.text.encode("cp1252")) for clean in files}
    # The one accent lies beyond any sample that is taken from the start.
    for clean in (Definition("game JSON", "niño"), Definition("game text", "flèche")):
        text = "// A remark of no consequence.\n" * 4000 + clean.text
        for encoding in ("cp1252", "utf-8"):
            cases[f"{clean.kind}, {encoding} after 120 KB"] = same_as_clean(clean, text.encode(encoding))
    return cases


def line_ends() -> dict[str, Case]:
    cases = {}
    for clean in (Definition(kind, "café") for kind in FULL):
        for title, encode in SURROUNDINGS.items():
            cases[f"{clean.kind}, {title}"] = same_as_clean(clean, encode(clean.text))
        # A fence leaves empty lines behind, which a template would print.
        for title, fence in FENCES.items() if clean.kind != "template" else ():
            cases[f"{clean.kind}, {title}"] = same_as_clean(clean, fence.format(clean.text))
    return cases


def mixed() -> dict[str, Case]:
    """UTF-8 to which another program added Windows-1252. 0.1.0 reads it letter by letter."""
    cases = {}
    for clean in (Definition(kind, "café_走") for kind in FULL):
        contents = clean.text.encode().replace("é".encode(), "é".encode("cp1252"))
        cases[f"{clean.kind}, both encodings in one name"] = same_as_clean(clean, contents)
    clean = Definition("game text", "café")
    cases["game text, Windows-1252 after a UTF-8 BOM"] = same_as_clean(
        clean, BOM.encode() + clean.text.encode("cp1252"))
    cases["game text, UTF-8 with a comment in Windows-1252"] = same_as_clean(
        clean, clean.text.encode() + "# à revoir\n".encode("cp1252"))
    return cases
