"""Compiles each source and header by itself, since a unity build hides a missing include, and then all
headers together, which finds a name that is defined twice. The linker finds a function that two sources
define. ./dev test alone calls this."""
import argparse
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from scripts.compile_commands import ROOT, for_this_system, parsing_flags, read_commands

WARNINGS = ["-Wall", "-Wextra", "-Wconversion", "-Werror"]


def files_of(modules: list[str], root: Path) -> list[Path]:
    if not modules:
        return sorted([*root.glob("core/**/*.[ch]pp"), *root.glob("app/**/*.[ch]pp")])
    files = []
    for module in modules:
        found = [file for top in ("core", "app") for file in (root / top / module).glob("**/*.[ch]pp")]
        if not found:
            sys.exit(f"There is no module '{module}' in core or app")
        files += found
    return sorted(set(files))


def is_included_first(header: Path, root: Path) -> bool:
    source = header.with_suffix(".cpp")
    first = re.search(r"^#include (.*)", source.read_text(), re.MULTILINE) if source.exists() else None
    return first is not None and first[1] == f'"{header.relative_to(root).as_posix()}"'


def unit_including(headers: list[Path], unit: Path) -> Path:
    unit.parent.mkdir(parents=True, exist_ok=True)
    unit.write_text("".join(f'#include "{header}"\n' for header in headers))
    return unit


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--root", type=Path, default=ROOT)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("modules", nargs="*", help="such as slice; all of them unless told")
    args = parser.parse_args()
    root, made = args.root.resolve(), args.build.resolve() / "alone"

    commands = {source: words for source, words in read_commands(args.build).items()
                if source.is_relative_to(root / "core") or source.is_relative_to(root / "app")}
    files = for_this_system(files_of(args.modules, root), commands, root)
    if not files:
        sys.exit("There is nothing to compile")
    headers = [file for file in files if file.suffix == ".hpp"]
    all_flags = parsing_flags(commands.values())
    units = {unit_including(headers, made / "all_headers.cpp"): all_flags}
    for file in files:
        if file.suffix == ".cpp":
            units[file] = parsing_flags([commands[file]])
        elif not is_included_first(file, root):
            units[unit_including([file], made / f"{file.relative_to(root)}.cpp")] = all_flags

    words = next(iter(commands.values()))
    compiler = ["ccache", words[0]] if shutil.which("ccache") else [words[0]]
    warnings = WARNINGS + [word for word in words if word.startswith("-Wno-")]

    def compiles(unit: Path) -> bool:
        done = subprocess.run([*compiler, *units[unit], *warnings, "-fsyntax-only", "-c", str(unit)],
                              cwd=args.build, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        if done.returncode != 0:
            print(f"{unit} does not compile alone:\n{done.stdout}", flush=True)
        return done.returncode == 0

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = list(pool.map(compiles, units)).count(False)
    print(f"Alone: {failures} of {len(units)} units failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
