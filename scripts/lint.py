"""Checks or formats the sources. ./dev lint and ./dev format call this."""
import argparse
import os
import re
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from scripts.compile_commands import ROOT, for_this_system, other_system_of, parsing_flags, read_commands


def project_files(folders: list[str]) -> list[Path]:
    listing = subprocess.run(["git", "ls-files", "-z", "-co", "--exclude-standard", "--", *folders],
                             cwd=ROOT, capture_output=True, text=True, check=True).stdout
    return [ROOT / name for name in listing.split("\0") if (ROOT / name).is_file()]


def is_shell_script(file: Path) -> bool:
    return file.suffix == ".sh" or (not file.suffix and file.read_bytes().startswith(b"#!/usr/bin/env bash"))


def is_lintable(file: Path) -> bool:
    return file.suffix in (".cpp", ".hpp", ".cs", ".gd", ".js", ".lua", ".py") or is_shell_script(file)


@cache
def lines_from(script: str, *arguments: str) -> list[str]:
    return subprocess.run([ROOT / "scripts" / script, *arguments], stdout=subprocess.PIPE, text=True,
                          check=True).stdout.splitlines()


def unit_of(source: Path) -> Path:
    """The folder that it is checked with: a module, another system's part of one, or a group of tests."""
    parts = source.relative_to(ROOT).parent.parts
    is_joined = len(parts) > 2 and parts[0] in ("app", "core") and not other_system_of(source, ROOT)
    return ROOT.joinpath(*parts[:2]) if is_joined else source.parent


def tidy_commands(build: Path, sources: list[Path]) -> list[list[str]]:
    """One run a unit: clang-tidy spends most of its time on the headers that its files share."""
    commands = read_commands(build)
    folders: dict[Path, list[Path]] = defaultdict(list)
    others = [source for source in sources if other_system_of(source, ROOT)]
    for source in others + for_this_system([file for file in sources if file not in others], commands, ROOT):
        folders[unit_of(source)].append(source)

    runs = []
    (build / "lint").mkdir(exist_ok=True)
    for folder, files in sorted(folders.items(), key=lambda item: -len(item[1])):
        system = other_system_of(files[0], ROOT)
        flags = (lines_from("cross_flags.sh", system) if system
                 else parsing_flags(commands[file] for file in files))
        # Windows passes pointers in the integers of its messages.
        excused = ["--checks=-performance-no-int-to-ptr"] if system == "windows" else []
        # Neither a main() nor the macros of Xlib can join other files.
        loners = [file for file in files if re.search(r"int main\(|#include <X11/", file.read_text())]
        joined = build / "lint" / ("_".join(folder.relative_to(ROOT).parts) + ".cpp")
        includes = [f'#include "{file}"  // NOLINT\n' for file in files if file not in loners]
        joined.write_text("".join(includes))
        for unit in loners + ([joined] if includes else []):
            runs.append([*lines_from("clang_tidy.sh"), "--quiet", f"--config-file={ROOT / '.clang-tidy'}",
                         str(unit), *excused, "--", *flags])
    return runs


def passes(command: list[str]) -> bool:
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if done.returncode != 0:
        print(f"{command[0]} failed:\n{done.stdout}", flush=True)
    return done.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["lint", "format"])
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("folders", nargs="*")
    args = parser.parse_intermixed_args()

    for folder in args.folders or ["."]:
        if not any(is_lintable(file) for file in project_files([folder])):
            sys.exit(f"There is nothing to {args.action} in {folder}")
    files = project_files(args.folders)
    cpp = [str(file) for file in files if file.suffix in (".cpp", ".hpp")]
    web = [file for file in files if "web" in file.relative_to(ROOT).parts
           and file.suffix in (".js", ".ts", ".css")]
    javascript = [str(file) for file in files if file.suffix in (".js", ".mts") or file in web]
    biome = [str(ROOT / "scripts/javascript.sh"), args.action]
    types = [f"{args.action}-types"] if ROOT / "integrations/javascript/flipsheet.js" in files else []
    csharp = [args.action] if any(file.suffix == ".cs" for file in files) else []
    dotnet = [str(ROOT / "scripts/dotnet.sh")]
    if args.action == "format":
        formatters = ((["clang-format-19", "-i"], cpp), (biome, javascript), (biome[:1], types),
                      (dotnet, csharp))
        return 0 if all(passes(command + inputs) for command, inputs in formatters if inputs) else 1

    python = [str(file) for file in files if file.suffix == ".py"]
    shell = [str(file) for file in files if is_shell_script(file)]
    lua = [str(file) for file in files if file.suffix == ".lua"]
    # Those of the tests need a game around them, or Godot 3.
    gdscript = [str(file) for file in files if file.parent == ROOT / "integrations/godot"]
    checks = tidy_commands(args.build, [file for file in files if file.suffix == ".cpp"])
    if web:
        checks.append([*biome[:1], "lint-web"])
    if lua:
        checks.append([str(ROOT / "scripts/lua_types.sh")])
    for command, inputs in ((["clang-format-19", "--dry-run", "--Werror"], cpp),
                            (["shellcheck", "-x"], shell),
                            (biome, javascript),
                            (biome[:1], types),
                            (dotnet, csharp),
                            (["luacheck", "--quiet", "--no-color"], lua),
                            ([str(ROOT / "scripts/gdscript.sh")], gdscript),
                            (["flake8"], python),
                            (["mypy", "--strict", "--ignore-missing-imports"], python)):
        if inputs:
            checks.append(command + inputs)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = list(pool.map(passes, checks)).count(False)
    print(f"Lint: {failures} of {len(checks)} checks found something")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
