"""Each rule of cmake/CheckLayers.cmake refuses what it should, and passes the rest."""
import unittest

from scratch import ROOT, ScratchTest

FORMAT = "core/formats/csv/read.cpp"


class Layers(ScratchTest):
    def check(self, file: str, texts: list[str], refusal: str) -> None:
        top, module = file.split("/")[:2]
        for text in texts:
            with self.subTest(file=file, text=text):
                folder = self.new_folder({file: text + "\n"})
                self.expect(["cmake", f"-DFOLDER={folder / top / module}", f"-DALLOWED={module},base,io",
                             "-DSYSTEMS=linux,windows", f"-DSTAMP={folder}/stamp", "-P",
                             ROOT / "cmake/CheckLayers.cmake"], not refusal, refusal)
                self.assertEqual((folder / "stamp").exists(), not refusal)

    def passes(self, file: str, *texts: str) -> None:
        self.check(file, list(texts), "")

    def refuses(self, file: str, refusal: str, *texts: str) -> None:
        self.check(file, list(texts), refusal)

    def test_arrows(self) -> None:
        self.passes(FORMAT, '#include "core/base/a.hpp"\n#include "core/formats/a.hpp"\n#include <vector>',
                    '// #include "core/edit/a.hpp"')
        self.refuses(FORMAT, "may not use the module", '#include "core/edit/a.hpp"',
                     "#include <app/ui/a.hpp>", '\t#\tinclude\t"core/edit/a.hpp"',
                     '#include "core/base_2/a.hpp"',
                     '#include "core/base/a.hpp"  // [0, 1)\n#include "core/edit/a.hpp"')
        self.refuses("core/formats/a.hpp", "may not use the module 'edit'", '#include "core/edit/a.hpp"')
        self.refuses("core/io/linux/a.cpp", "path from the top", '#include "../../edit/a.hpp"',
                     '#include "core/base/../edit/a.hpp"')
        self.refuses(FORMAT, "only .hpp files", '#include "core/formats/unchecked.inl"')

    def test_disk(self) -> None:
        touching = ["bool b = std::filesystem::exists(p);", "std::filesystem::permissions(p, all);",
                    "namespace fs = std::filesystem;", "using namespace std::filesystem;",
                    "#include <fstream>", "std::ifstream in(p);", "std::basic_ofstream<char>(p) << 1;",
                    'fopen(name, "r");', 'auto* f = std::fopen(name, "r");', '_wfopen(name, L"r");',
                    'f("http://a", fopen (name, "r"));', 'f(\'"\', fopen(name, "r"));',
                    "if (!exists(p)) return;", "return file_size(p);", "f();\nremove(p);",
                    "xml.load_file(name);", "IMG_Load(name);", 'SDL_RWFromFile(name, "rb");']
        self.refuses(FORMAT, "may not touch the disk", *touching)
        self.refuses("app/platform/linux/a.cpp", "may not touch the disk", touching[0])
        self.passes("core/io/files.cpp", "\n".join(touching))
        self.passes(FORMAT, "#include <filesystem>\nusing Path = std::filesystem::path;",
                    "// Never calls fopen() or std::filesystem::exists().", 'out += "f = fopen(name)";',
                    "if (files.exists(p) && files->exists(p) && io::exists(p)) reopen(p);",
                    "bool exists(int marker);\nbool b = exists(1);", "IMG_Load_RW(bytes, 1);")

    def test_headers_of_a_system(self) -> None:
        headers = ["#include <unistd.h>", "#include <sys/stat.h>", '#include "windows.h"',
                   '#include "core/io/linux/a.hpp"']
        for file in ("core/io/linux/a.cpp", "core/io/windows/a.hpp", "app/platform/linux/a.cpp"):
            self.passes(file, "\n".join(headers))
        self.refuses("core/io/a.cpp", "a system's header", *headers)
        for file in (FORMAT, "app/platform/sdl/a.cpp", "core/formats/linux/a.cpp",
                     "core/formats/io/linux/a.cpp"):
            self.refuses(file, "a system's header", headers[0])
        self.passes(FORMAT, "#include <cstdio>\n#include <fmt/core.h>\n#include <flipsheet/clip.hpp>")

    def test_imgui(self) -> None:
        uses = ["#include <imgui.h>", '#include "imgui_internal.h"', "#include <backends/imgui_impl_sdl2.h>",
                "ImGui::NewFrame();"]
        for module in ("editor", "ui"):
            self.refuses(f"app/{module}/a.cpp", "may not use Dear ImGui", *uses)
        for module in ("kit", "platform"):
            self.passes(f"app/{module}/a.cpp", "\n".join(uses))

    def test_namespaces(self) -> None:
        own, end = "namespace flipsheet::formats {\n", "}  // namespace flipsheet::formats\n"
        self.passes(FORMAT,
                    own + "namespace {\n}  // namespace\nnamespace csv {\n}  // namespace csv\n" + end,
                    "namespace flipsheet::formats::csv {\n}  // namespace flipsheet::formats::csv",
                    "namespace flipsheet::formats { struct A; }\n" + own + end)
        self.passes("core/base/a.hpp",
                    "namespace flipsheet::inline base {\n}  // namespace flipsheet::inline base")
        self.refuses(FORMAT, "may not leave the namespace of formats", "namespace flipsheet {",
                     "namespace flipsheet::edit {", "namespace flipsheet::formats2 {", "namespace formats {",
                     "namespace flipsheet::edit { struct A; }", own + end + "namespace other {")

    def test_a_folder_without_sources(self) -> None:
        self.refuses("core/formats/notes.txt", "has no sources", "")


if __name__ == "__main__":
    unittest.main()
