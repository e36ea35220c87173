"""What tests/packaging leaves untried of flipsheet_export: its defaults, shared outputs and refusals."""
import os
import subprocess
from pathlib import Path

from recording import Case, Workplace

ROOT = Path(__file__).resolve().parents[2]
GAME = """
cmake_minimum_required(VERSION 3.22)
project(Game LANGUAGES CXX)
add_subdirectory("${CHECKOUT}" flipsheet)
add_custom_target(game)
add_custom_target(tool)
add_custom_target(broken)
flipsheet_export(game INPUT orb/orb.flipsheet OUTPUT data/orb.json)
flipsheet_export(tool INPUT orb/orb.flipsheet OUTPUT data/../data/orb.json)
flipsheet_export(game OPTIONS --clip GuardRun --strips --scale 2 FORMAT text
                 OUTPUT "${CMAKE_SOURCE_DIR}/shipped/guard.dat" INPUT "${CMAKE_SOURCE_DIR}/guard/guard.txt")
flipsheet_export(broken INPUT orb/orb.flipsheet OUTPUT broken.json OPTIONS --clip nonesuch)
add_subdirectory(level)
cmake_language(EVAL CODE "${EXTRA}")
"""
LEVEL = "add_custom_target(level)\nflipsheet_export(level INPUT ../guard OUTPUT guard.hpp)\n"
WRONG_CALLS = ("nonesuch INPUT a OUTPUT b", "game OUTPUT b", "game INPUT a", "game stray INPUT a OUTPUT b")


def game_build(place: Workplace) -> str:
    def cmake(*words: str) -> tuple[bool, str]:
        path = f"{place.program.parent}{os.pathsep}{os.environ['PATH']}"
        done = subprocess.run(["cmake", *words], cwd=place.folder, env=os.environ | {"PATH": path}, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        return done.returncode == 0, done.stdout

    def exports_for(target: str) -> int:
        built, log = cmake("--build", "build", "--target", target)
        assert built, log
        return log.count("Exporting ")

    place.bring("orb", "guard")
    place.write("CMakeLists.txt", GAME)
    place.write("level/CMakeLists.txt", LEVEL)
    configured, log = cmake("-B", "build", "-G", "Ninja", f"-DCHECKOUT={ROOT}")
    assert configured, log
    assert f"FLIPSHEET_PROGRAM:FILEPATH={place.program}\n" in place.read("build/CMakeCache.txt"), "from PATH"

    assert exports_for("tool") == 1
    assert "flipsheet-animations" in place.read("build/data/orb.json"), "the ending tells the format"
    assert exports_for("game") == 1, "two targets share one export"
    assert place.read("shipped/guard.dat").splitlines()[1].endswith(" 192 192"), "FORMAT and OPTIONS"
    assert exports_for("level") == 1
    assert "kGuardRun" in place.read("build/level/guard.hpp"), "paths start at the calling folder"
    assert exports_for("game") == 0
    assert not cmake("--build", "build", "--target", "broken")[0], "a failed export fails the build"

    for arguments in WRONG_CALLS:
        configured, log = cmake("build", f"-DEXTRA=flipsheet_export({arguments})")
        assert not configured and "flipsheet_export" in log, arguments
    configured, log = cmake("build", "-DEXTRA=", "-UFLIPSHEET_PROGRAM", "-DCMAKE_FIND_ROOT_PATH=nowhere",
                            "-DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=ONLY")
    assert not configured and "FLIPSHEET_PROGRAM" in log, log
    return ""


def cases() -> dict[str, Case]:
    return {"a game's build": game_build}
