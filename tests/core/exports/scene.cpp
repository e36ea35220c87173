#include "tests/core/exports/scene.hpp"

#include "core/formats/table.hpp"
#include "core/project/outputs/image_names.hpp"

namespace flipsheet::test {

const Image& sceneSheet() {
    static const Image sheet = [] {
        Image image({65, 12});
        for (const Rect& art : {Rect{1, 2, 7, 9}, Rect{17, 0, 9, 6}, Rect{26, 5, 5, 7}, Rect{39, 0, 13, 12}})
            for (int y = art.y; y < art.bottom(); ++y)
                for (int x = art.x; x < art.right(); ++x)
                    image.at(x, y) = {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y), 9, 255};
        return image;
    }();
    return sheet;
}

Clip clipOf(std::string name, const std::vector<double>& millis, Playback playback) {
    Clip clip{.name = std::move(name), .playback = playback};
    for (int index = 0; index < std::ssize(millis); ++index)
        clip.frames.emplace_back(Frame{.id = static_cast<FrameId>(index + 1),
                                       .sprite = static_cast<SpriteId>(index % 5 + 1),
                                       .duration = fromMillis(millis[index])});
    return clip;
}

Document sceneOf(const std::vector<Clip>& clips) {
    Document doc{.sheets = {Sheet{.id = SheetId{1}, .path = "/game/source/sheet.png"}}};
    for (int cell = 0; cell < 5; ++cell)
        doc.sprites.add({.sheet = SheetId{1}, .rect = {13 * cell, 0, 13, 12}, .origin = {5, 10}});
    doc.clips.assign(clips.begin(), clips.end());
    return doc;
}

std::vector<Clip> variedClips() {
    const std::vector<double> uneven{40, 120, 60, 80};
    Clip mirror = asMirrorOf(clipOf("", uneven), {.name = "mirrored"});
    mirror.frames[1].update([](Frame& frame) {
        frame.offset = {3, -7};
        frame.flipY = true;
    });
    return {clipOf("walk", uneven),
            clipOf("walkfast", uneven, {.speed = 1.3}),
            clipOf("once", uneven, {.mode = Mode::Once, .reverse = true}),
            clipOf("swing", uneven, {.mode = Mode::Oscillate}),
            clipOf("thrice", uneven, {.mode = Mode::Oscillate, .passes = 3, .loopStart = 1}),
            clipOf("sixty", {1000.0 / 60, 2000.0 / 60, 5000.0 / 60}),
            clipOf("blink", {100, 0, 100, 100, 50}),
            clipOf("still", {0}),
            mirror};
}

std::vector<Clip> awkwardClips() {
    using namespace std::string_literals;
    std::vector<Clip> clips;
    for (const std::string& name :
         {"\"quo'ted\" back\\slash\\"s, "<b> &amp; ]]> */ {{x}} %s ?\?/ ; # - &"s, "line\nbreak\r\ttab"s,
          "line_break__tab"s, "bell\a1 nul\0 end"s, "歩く бег 🏃\u2028"s, "../x"s, "__/x"s, "/etc/x"s,
          "a: b"s, "A: B"s, " padded "s, "class"s, "2"s, "run"s, "run/2"s, "not \xFF UTF-8"s,
          std::string(300, 'w')})
        clips.push_back(clipOf(name, {100, 200}, {.reverse = clips.size() % 2 == 1}));
    return clips;
}

Result<formats::Export> exportScene(const Document& doc, ExportTarget target) {
    const formats::Format& format = *formats::findFormat(target.format);
    if (target.path.empty()) target.path = "/game/art/hero" + std::string(format.extension);
    const SheetImages images = [](const Sheet&) { return Result<ImageRef>(share(sceneSheet().clone())); };
    Progress progress;
    project::OutputNames names;
    std::mutex guard;
    project::NameInquiry inquiry(names, guard);
    return project::writeWithFreeImageNames(format, doc, target, {doc, images}, inquiry, progress);
}

const std::string& fileOf(const formats::Export& exported, const std::string& name) {
    for (const OutputFile& file : exported.files)
        if (file.path.filename() == name) return file.bytes;
    throw std::runtime_error("the export has no file called " + name);
}

std::string manualCode(const std::string& page, const std::string& heading) {
    const std::string manual = contentsOf(sourceDir() / "docs" / page);
    const std::size_t start = manual.find('\n', manual.find("```", manual.find("# " + heading + "\n"))) + 1;
    return manual.substr(start, manual.find("```", start) - start);
}

}  // namespace flipsheet::test
