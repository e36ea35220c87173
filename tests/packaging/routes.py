"""Installs the built program by each route into a temporary folder, and uses it there."""
import gzip
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from PIL import Image

from scripts.window.driver import Editor, Screen, wait_until

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("FLIPSHEET_BUILD_DIR", ROOT / "build"))
# Packages that Debian 12, Debian 13 and Ubuntu 24.04 all have by these names. docs/installing.md lists them.
STABLE_PACKAGES = {"libc6", "libegl1", "libfontconfig1", "libgcc-s1", "libgl1", "libharfbuzz0b",
                   "libsdl2-2.0-0", "libstdc++6", "zlib1g"}
# What even a bare system has.
BASE_LIBRARIES = re.compile(r"ld-linux|lib(c|m|gcc_s|stdc\+\+|z)\.so")


def run(*command: str | Path, cwd: Path | None = None, **environment: str) -> str:
    done = subprocess.run(command, cwd=cwd, env=os.environ | environment, text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode != 0:
        raise AssertionError(f"{command} gave {done.returncode}:\n{done.stdout}")
    return done.stdout


def files_under(folder: Path) -> dict[Path, bytes]:
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*")
            if file.is_file() and file.name != "README.md"}


def needed_libraries(program: Path) -> list[str]:
    return re.findall(r"NEEDED +(\S+)", run("objdump", "-p", program))


def source_of(package: str) -> str:
    return run("dpkg-query", "--show", "--showformat", "${source:Package}\n", package).split()[0]


def package_of(pattern: str) -> str:
    return run("dpkg-query", "--search", pattern).split(":")[0]


class Route(unittest.TestCase):
    """What every route must give. Its paths have spaces, as users' do."""
    folder: Path
    prefix: Path
    program: Path

    @classmethod
    def install(cls) -> Path:
        raise NotImplementedError

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory(prefix="flipsheet test ")))
        cls.prefix = cls.install()
        cls.program = cls.prefix / "bin/flipsheet"

    @classmethod
    def pack(cls, generator: str, pattern: str) -> Path:
        out = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        run("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", generator, "-B", out)
        (package,) = out.glob(pattern)
        return package

    def test_it_has_its_data(self) -> None:
        for name in ("samples", "templates"):
            self.assertEqual(files_under(self.prefix / "share/flipsheet" / name),
                             files_under(ROOT / "assets" / name))

    def test_nothing_points_at_the_checkout(self) -> None:
        for name, contents in files_under(self.prefix).items():
            for place in (ROOT / "assets", ROOT / "core", BUILD):
                self.assertFalse(bytes(place) in contents, f"{name} names {place}")

    def test_it_does_its_main_job_through_a_link(self) -> None:
        work = self.folder / "work"
        work.mkdir()
        link = work / "flipsheet"
        link.symlink_to(self.program)
        data = self.prefix / "share/flipsheet"
        run(link, "slice", data / "samples/orb/orb.png", "--fps", "20", "-o", "orb.flipsheet", cwd=work)
        run(link, "export", "orb.flipsheet", "-o", "game/orb.json", "--pack", cwd=work)
        export = json.loads((work / "game/orb.json").read_text())
        self.assertEqual([frame["duration_ms"] for frame in export["clips"][0]["frames"]], [50] * 8)
        self.assertTrue((work / "game" / export["images"][0]["path"]).is_file())
        run(link, "export", "orb.flipsheet", "-f", "template", "-o", "orb.csv",
            "--template", data / "templates/frames.csv.mustache", cwd=work)
        self.assertEqual(len((work / "orb.csv").read_text().splitlines()), 1 + 8)

    def test_its_editor_opens_its_own_sample_through_a_link(self) -> None:
        home = self.folder / "home"
        home.mkdir()
        (home / "flipsheet").symlink_to(self.program)
        # A clip of another name shows which copy of the sample it has found.
        sample = self.prefix / "share/flipsheet/samples/gems/gems.flipsheet"
        original = sample.read_text()
        self.addCleanup(sample.write_text, original)
        sample.write_text(original.replace('"spin"', '"installed"'))
        with Screen(1280, 720) as screen, Editor(screen, home / "flipsheet", home) as editor:
            editor.click("Welcome/Gems")
            editor.find("Clips/installed")

    def test_its_help_opens_its_own_manual(self) -> None:
        home = self.folder / "reader"
        home.mkdir()
        browser, opened = home / "xdg-open", home / "opened"
        browser.write_text('#!/bin/sh\nprintf %s "$1" > "$HOME/opened"\n')
        browser.chmod(0o755)
        with Screen(1280, 720) as screen, Editor(screen, self.program, home, PATH=str(home)) as editor:
            editor.click("Welcome/Manual")
            wait_until(lambda: opened.exists() and opened.read_text(), "the browser")
        self.assertTrue((self.prefix / "share/doc/flipsheet/editor.html").samefile(opened.read_text()))

    def brought_libraries(self) -> list[str]:
        """Those that the program loads from its own folder."""
        loaded = dict(re.findall(r"(\S+) => (.+) \(0x", run("ldd", self.program)))
        folder = (self.prefix / "lib/flipsheet/shared").resolve()
        return [name for name, file in loaded.items() if Path(file).resolve().parent == folder]

    def test_each_library_and_font_in_it_has_its_licence(self) -> None:
        inputs = run("ninja", "-C", BUILD, "-t", "inputs", "flipsheet").splitlines()
        built_in = [file for file in inputs if re.fullmatch(r"/usr/.*\.(a|otf|ttf)", file)]
        brought = [f"*/{name}" for name in self.brought_libraries()]
        packages = set(map(package_of, built_in + brought))
        self.assertLessEqual({"libimgui-dev", "libicu-dev", "fonts-inter"}, packages)
        licences = self.prefix / "share/doc/flipsheet/licences"
        notices = [file for file in licences.iterdir() if file.is_file() and file.name != "README.md"]
        self.assertLessEqual(set(map(source_of, packages)), {source_of(notice.name) for notice in notices})
        for notice in notices:
            for name in re.findall(r"/usr/share/(common-licenses/[\w.-]*\w)", notice.read_text()):
                self.assertEqual((licences / name).read_text(), Path("/usr/share", name).read_text())

    def build_game(self, *options: str) -> Path:
        """Builds a game that exports at build time, and checks when it exports again."""
        source = Path(shutil.copytree(Path(__file__).parent / "game", self.folder / "my game"))
        art = Path(shutil.copytree(ROOT / "assets/samples/orb", source / "my art"))
        build = self.folder / "game build"
        run("cmake", "-S", source, "-B", build, *options)
        self.assertNotRegex((build / "CMakeCache.txt").read_text(), "(?i)sdl|imgui")

        def exports() -> bool:
            return "Exporting orb.txt" in run("cmake", "--build", build)

        self.assertTrue(exports())
        self.assertEqual(run(build / "game", cwd=build), "2\n")
        self.assertFalse(exports())

        strip = (build / "data/charge.png").read_bytes()
        sheet = Image.open(art / "orb.png")
        sheet.putpixel((32, 32), (1, 2, 3))
        sheet.save(art / "orb.png")
        self.assertTrue(exports(), "only the depfile knows of the image")
        self.assertNotEqual((build / "data/charge.png").read_bytes(), strip)
        self.assertFalse(exports())

        project = json.loads((art / "orb.flipsheet").read_text())
        project["clips"][0]["speed"] = 2
        (art / "orb.flipsheet").write_text(json.dumps(project))
        self.assertTrue(exports())
        self.assertEqual(run(build / "game", cwd=build), "5\n")
        return build


class Deb(Route):
    package: Path

    @classmethod
    def install(cls) -> Path:
        cls.package = cls.pack("DEB", "*.deb")
        run("dpkg-deb", "--extract", cls.package, cls.folder / "root")
        return cls.folder / "root/usr"

    def test_it_depends_on_stable_names_and_brings_the_rest(self) -> None:
        depends = re.findall(r"(?:^|[,|] )([^ ,\n]+)", run("dpkg-deb", "--field", self.package, "Depends"))
        self.assertLessEqual(set(depends), STABLE_PACKAGES)
        provided = {Path(line).name for line in run("dpkg-query", "--listfiles", *depends).splitlines()}
        loaded_by_name = {"libGL.so.1", "libEGL.so.1", "libfontconfig.so.1", "libharfbuzz.so.0"}
        self.assertLessEqual({*loaded_by_name, *needed_libraries(self.program)},
                             {*provided, *self.brought_libraries()})

    def test_it_leaves_out_the_unused_data_of_icu(self) -> None:
        contents = self.program.read_bytes()
        self.assertTrue(b"/cnvalias.icu" in contents)
        self.assertFalse(b"/coll/root.res" in contents)

    def test_root_owns_it_and_everyone_can_read_it(self) -> None:
        for line in run("dpkg-deb", "--contents", self.package).splitlines():
            self.assertRegex(line, r"^(drwxr-xr-x|-rwxr-xr-x|-rw-r--r--) root/root .* \./(usr/.*)?$")

    def test_a_desktop_opens_projects_with_it(self) -> None:
        entry = self.prefix / "share/applications/flipsheet.desktop"
        self.assertEqual(run("desktop-file-validate", entry), "")
        keys = dict(re.findall(r"(?m)^(\w+)=(.*)", entry.read_text()))
        self.assertEqual(len(list(self.prefix.glob(f"share/icons/hicolor/*/apps/{keys['Icon']}.*"))), 3)
        types = Path(shutil.copytree(self.prefix / "share/mime", self.folder / "types/mime"))
        run("update-mime-database", types, XDG_DATA_HOME=str(types.parent))
        self.assertIn(f":{keys['MimeType'].rstrip(';')}:*.flipsheet\n", (types / "globs2").read_text())

    def test_the_man_page_has_every_option(self) -> None:
        page = self.folder / "flipsheet.1"
        page.write_bytes(gzip.decompress((self.prefix / "share/man/man1/flipsheet.1.gz").read_bytes()))
        self.assertEqual(run("groff", "-man", "-ww", "-z", page), "")
        text = run("groff", "-man", "-Tascii", "-P-cbou", page)
        for command in ("slice", "export", "trace", "update", "check", "formats"):
            self.assertIn(f"\n   flipsheet {command}", text)
            for option in re.findall(r"(?m)^  (?:-\w,)?(--[\w-]+)", run(self.program, command, "--help")):
                self.assertRegex(text, rf"\n {{7}}(-\w, )?{option}\s")

    def test_bash_completes_it(self) -> None:
        def offers(*words: str) -> list[str]:
            script = ('source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1));'
                      '_flipsheet "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"')
            completion = self.prefix / "share/bash-completion/completions/flipsheet"
            return run("bash", "-c", script, "bash", completion, self.program, *words,
                       cwd=self.prefix).split()
        self.assertEqual(offers("s"), ["slice", "settle", "share"])
        self.assertEqual(offers("export", "--pa"), ["--pack", "--padding"])
        self.assertEqual(offers("slice", "--mode", "o"), ["once", "oscillate"])
        self.assertEqual(offers("export", "-f", "js"), ["json"])
        self.assertEqual(offers("check", "s"), [])

    def test_each_dependency_is_listed_with_its_licence(self) -> None:
        licences = self.prefix / "share/doc/flipsheet/licences"
        listed = re.findall(r"`(\S+)`", (licences / "README.md").read_text())
        debian = (ROOT / "third_party/debian-packages.txt").read_text()
        built_with = " ".join(re.findall("(?m)^build .*", debian))
        packages = re.findall(r"\S+-dev|fonts-\S+", built_with)
        self.assertIn("fonts-inter", packages)
        for package in packages:
            self.assertIn(package, listed)
            self.assertIn("copyright", (licences / package).read_text().lower())

    def test_a_game_finds_it_with_make(self) -> None:
        self.build_game("-G", "Unix Makefiles", f"-DCMAKE_PREFIX_PATH={self.prefix}")


class Archive(Route):
    @classmethod
    def install(cls) -> Path:
        run("tar", "-xf", cls.pack("TGZ", "*.tar.gz"), "-C", cls.folder)
        (unpacked,) = cls.folder.iterdir()
        return unpacked.rename(cls.folder / "moved here")

    def test_it_brings_the_libraries_that_a_system_may_lack(self) -> None:
        files = [self.program, *(self.prefix / "lib/flipsheet/shared").iterdir()]
        needed = {name for file in files for name in needed_libraries(file) if not BASE_LIBRARIES.match(name)}
        # ./dev package adds an SDL2 that takes a minute to build. ./dev test debian tries that one.
        self.assertEqual(needed - set(self.brought_libraries()), {"libSDL2-2.0.so.0"})

    def test_a_game_finds_it_with_ninja(self) -> None:
        self.build_game("-G", "Ninja", f"-DCMAKE_PREFIX_PATH={self.prefix}")


class Checkout(Route):
    @classmethod
    def install(cls) -> Path:
        run("cmake", "--install", BUILD, "--prefix", cls.folder / "local")
        return cls.folder / "local"

    def test_a_game_fetches_the_runtime_alone(self) -> None:
        build = self.build_game("-G", "Ninja", f"-DCHECKOUT={ROOT}", f"-DFLIPSHEET_PROGRAM={self.program}")
        run("cmake", "--install", build, "--prefix", self.folder / "shipped")
        self.assertEqual(list(files_under(self.folder / "shipped")), [Path("bin/game")])

    def test_the_runtime_installs_without_a_build(self) -> None:
        build, prefix = self.folder / "runtime build", self.folder / "runtime"
        run("cmake", "-S", ROOT, "-B", build, "-G", "Ninja", "-DFLIPSHEET_BUILD_APP=OFF")
        run("cmake", "--install", build, "--prefix", prefix)
        for part in ("include", "share/cmake"):
            self.assertEqual(files_under(prefix / part), files_under(self.prefix / part))


if __name__ == "__main__":
    unittest.main()
