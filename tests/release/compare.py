"""Compares what a program answers with what Flipsheet 0.1.0 answered. See README.md."""
import argparse
import difflib
import re
import sys
from collections.abc import Callable
from pathlib import Path

import calls
import cmake_function
import definitions
import exports
import spellings
import text_encodings
from recording import Case, answer_of

EXPECTED = Path(__file__).resolve().parent / "expected"
RECORDED: dict[str, Callable[[], dict[str, Case]]] = {
    "Samples": exports.samples,
    "OddProject": exports.odd_project,
    "Options": exports.options,
    "Depfiles": exports.depfiles,
    "Unity": exports.unity,
    "Projects": exports.projects,
    "Traces": calls.traces,
    "Slices": calls.slices,
    "ExitCodes": calls.exit_codes,
    "CleanFiles": definitions.clean_files,
    "OddFiles": spellings.with_another_result,
}
ASSERTED: dict[str, Callable[[], dict[str, Case]]] = {
    "Formats": calls.formats,
    "Unicode": text_encodings.unicode,
    "Windows1252": text_encodings.windows_1252,
    "MixedEncodings": text_encodings.mixed,
    "LineEnds": text_encodings.line_ends,
    "JsonSyntax": spellings.json_syntax,
    "OtherSyntax": spellings.other_syntax,
    "CMakeFunction": cmake_function.cases,
}
GROUPS = RECORDED | ASSERTED


def fixture_of(group: str) -> Path:
    return EXPECTED / (re.sub("(?<=.)([A-Z])", r"_\1", group).lower() + ".txt")


def record(group: str, program: Path) -> None:
    sections = [f"## {title}\n{answer_of(case, program)}" for title, case in GROUPS[group]().items()]
    fixture_of(group).write_bytes("".join(sections).encode())


def recorded(group: str) -> dict[str, str]:
    parts = re.split(r"(?m)^## (.*)\n", fixture_of(group).read_bytes().decode())
    return dict(zip(parts[1::2], parts[2::2]))


def check(group: str, program: Path, only: str) -> bool:
    cases = GROUPS[group]()
    expected = recorded(group) if group in RECORDED else dict.fromkeys(cases, "")
    if unmatched := cases.keys() ^ expected.keys():
        sys.exit(f"{group}: either a case or a fixture, but not both: {sorted(unmatched)}")
    titles = [title for title in cases if only in title]
    failures = 0
    for title in titles:
        try:
            answer = answer_of(cases[title], program)
        except (AssertionError, OSError, ValueError, LookupError) as error:
            answer = f"{type(error).__name__}: {error}\n"
        if answer != expected[title]:
            failures += 1
            lines = difflib.unified_diff(expected[title].split("\n"), answer.split("\n"), "0.1.0", "now",
                                         lineterm="")
            print(f"## {title}", *list(lines)[:60], sep="\n")
    print(f"{group}: {failures} of {len(titles)} answers differ from those of 0.1.0")
    return bool(titles) and failures == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--record", action="store_true", help="write the fixtures from PROGRAM")
    parser.add_argument("--only", default="", metavar="TEXT", help="check the cases with TEXT in their title")
    parser.add_argument("program", type=Path, metavar="PROGRAM")
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(GROUPS))
    args = parser.parse_intermixed_args()
    groups = args.groups or list(GROUPS)
    if args.record:
        for group in RECORDED.keys() & groups:
            record(group, args.program.resolve())
        return 0
    return 0 if all([check(group, args.program.resolve(), args.only) for group in groups]) else 1


if __name__ == "__main__":
    sys.exit(main())
