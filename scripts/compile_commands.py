"""How the build compiles each source, read from its compile_commands.json."""
import json
import re
import shlex
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
Commands = dict[Path, list[str]]


def read_commands(build: Path) -> Commands:
    commands = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        unit = Path(entry["file"])
        joined = re.findall(r'#include "(.*)"', unit.read_text()) if unit.parent.name == "Unity" else [unit]
        commands.update({Path(source).resolve(): shlex.split(entry["command"]) for source in joined})
    return commands


def parsing_flags(commands: Iterable[list[str]]) -> list[str]:
    """The definitions, include paths and standard of them all."""
    flags = []
    for words in commands:
        flags += [word for word in words if word.startswith(("-D", "-I", "-std="))]
        flags += ["-isystem" + after for word, after in zip(words, words[1:]) if word == "-isystem"]
    return list(dict.fromkeys(flags))


def other_system_of(file: Path, root: Path) -> str | None:
    """The system that a source is for, if that is not Linux."""
    parts = file.relative_to(root).parts[:-1]
    if parts[:2] == ("third_party", "ports"):
        return "windows"
    return parts[-1] if parts[-1:] in (("windows",), ("macos",), ("web",)) else None


def for_this_system(files: list[Path], commands: Commands, root: Path) -> list[Path]:
    """Leaves out the sources of other systems, and refuses any other that the build has missed."""
    for folder in sorted({file.parent for file in files if other_system_of(file, root)}):
        print(f"{folder.relative_to(root)} is another system's, and is not compiled here", flush=True)
    files = [file for file in files if not other_system_of(file, root)]
    if unknown := [str(file) for file in files if file.suffix == ".cpp" and file not in commands]:
        raise SystemExit("No build target compiles " + ", ".join(unknown))
    return files
