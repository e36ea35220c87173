#include "tests/fuzz/downloads.hpp"

#include <set>

#include "core/base/file_names.hpp"
#include "core/base/unicode.hpp"
#include "core/image/layers.hpp"
#include "core/project/archives/contents.hpp"
#include "tests/support/made_drawings.hpp"
#include "tests/support/must.hpp"

namespace flipsheet::test {
namespace {

void insist(bool kept, const char* promise) {
    if (!kept) must(Error{promise}.within("broken promise"));
}

bool readDrawing(std::string_view bytes) {
    // Larger pictures reach no other code, and only take longer.
    const Result<Size> size = imageSize(bytes);
    if (!size || size->area() > 1 << 14) return false;
    const auto layers = listLayers(bytes);
    const Result<Animation> whole = decodeAnimation(bytes);
    if (!layers || !whole) return false;
    std::vector<std::string> all, visible;
    for (const FileLayer& layer : *layers) {
        insist(isUtf8(layer.name) && std::ranges::count(all, layer.name) == 0,
               "a layer's name is unique text");
        all.insert(all.begin(), layer.name);
        if (!layer.hidden) visible.push_back(layer.name);
    }
    insist(visible.empty() || must(decodeLayers(bytes, visible)).grid == whole->grid,
           "the visible layers make the picture");
    const Result<Animation> reversed = decodeLayers(bytes, all);
    insist(!reversed || reversed->grid.size() == whole->grid.size(), "any layers have the same grid");
    return true;
}

std::vector<std::string> photoshopSeeds() {
    const psd::Layer plain = psd::layer("a", drawn({"rg", "h."}));
    const psd::Layer masked = plain.with([](psd::Layer& layer) {
        layer.mode = "mul ";
        layer.mask = psd::edgesOf({0, 0, 2, 1}) + bigEndian(1, {255, 0, 0, 0});
        layer.channels[-2] = bigEndian(1, {0, 1, 0, 2, 255, 128});
        layer.blocks =
            psd::block("luni", bigEndian(4, {1}) + bigEndian(2, {'b'})) + psd::block("iOpa", "\x80");
    });
    const psd::Layer clipped = plain.with([](psd::Layer& layer) { layer.clipped = true; });
    const psd::Layer deep{"d", {0, 0, 2, 1}, {{0, bigEndian(2, {3}) + zlibOf("abcd")}}};
    return {psd::file({{3, 2}, {plain, psd::groupBottom(), masked, clipped, psd::group("g")}}),
            psd::file({.canvas = {2, 2},
                       .layers = {plain, {.blocks = psd::block("levl", "")}},
                       .channels = 4,
                       .large = true}),
            psd::file({.canvas = {2, 1}, .layers = {deep}, .mode = 1, .channels = 1, .bits = 16}),
            psd::file({.canvas = {2, 1}, .mode = 2, .channels = 1, .colors = std::string(768, 'c')})};
}

// A changed zip seldom gets past its checksums, so these are fuzzed as what lies within one.
bool readAsKrita(std::string_view bytes) {
    const std::string tiles = kritaTiles(drawn({"rg"}));
    const std::string input(bytes);
    if (bytes.starts_with("VERSION"))
        return readDrawing(
            kraFile({3, 2}, "<layers>" + kritaLayer("a") + "</layers>", {{"art/layers/a", input}}));
    return readDrawing(kraFile({3, 2}, input.substr(0, input.find('|')),
                               {{"art/layers/a", tiles},
                                {"art/layers/m.pixelselection", kritaTiles(drawn({"h"}), {}, true)},
                                {"art/layers/k", input.substr(input.find('|') + 1)},
                                {"mergedimage.png", encodePng(drawn({"b"}))}}));
}

std::vector<std::string> kritaSeeds() {
    return {
        kritaTiles(drawn({"rggggb", "h....w"}), {-1, 0}),
        R"(<layers><layer nodetype="grouplayer" passthrough="1" opacity="200"><layers>)" +
            kritaLayer("a", R"(x="1" channelflags="1110" keyframes="k")") +
            kritaLayer("a", R"(compositeop="burn")",
                       R"(<masks><mask nodetype="transparencymask" visible="1" filename="m"/></masks>)") +
            R"(</layers></layer></layers><ProjectionBackgroundColor ColorData="AAD//w=="/><animation><framerate value="8"/><range from="0" to="7"/></animation>|)"
            R"(<keyframes><channel name="content"><keyframe time="1" frame="a"><offset x="1" y="1"/></keyframe></channel></keyframes>)"};
}

bool readAsOpenRaster(std::string_view stack) {
    return readDrawing(
        oraFile({3, 2}, std::string(stack),
                {{"a.png", encodePng(drawn({"rh"}))}, {"mergedimage.png", encodePng(drawn({"b"}))}}));
}

bool readZip(std::string_view bytes) {
    Progress progress;
    const Result<project::ArchiveContents> contents = project::readArchive(bytes, "pack", progress);
    if (!contents) return false;
    std::set<std::string> taken;
    for (const OutputFile& file : contents->files) {
        insist(taken.insert(fileNameKey(file.path.generic_string())).second,
               "no two files are one on any system");
        insist(!file.path.has_root_path(), "a path is relative");
        for (const Path& part : contents->folderName / file.path)
            insist(!part.empty() && !part.string().starts_with('.') &&
                       portableName(part.string()) == part.string(),
                   "a path stays in its folder, on every system");
    }
    return true;
}

}  // namespace

std::vector<FuzzedParser> drawingParsers() {
    using Seeds = std::vector<std::string>;
    return {
        {"Photoshop", readDrawing, photoshopSeeds},
        {"Krita's zip", readDrawing, [] { return Seeds{animatedKraFile()}; }},
        {"Krita's parts", readAsKrita, kritaSeeds},
        {"OpenRaster", readAsOpenRaster, [] {
             return Seeds{
                 R"(<stack name="g" isolation="auto"><layer src="a.png" x="1" opacity="0.5" composite-op="svg:hue"/></stack><layer src="a.png" y="-1" visibility="hidden"/>)"};
         }}};
}

FuzzedParser zipParser() {
    return {"zip", readZip, [] {
                return std::vector{zipFile({{"Pack/", ""},
                                            {"Pack/a/Run.png", "one"},
                                            {"Pack\\A\\run.png", std::string(99, 'x'), 8},
                                            {"Pack/caf\x82/con", "two"},
                                            {"__MACOSX/._a", "three"}}),
                                   zipFile({{.name = "_",
                                             .extra = littleEndian(2, {0x7075, 7}) + "\1" +
                                                      littleEndian(4, {checksum("_")}) + "é"}})};
            }};
}

}  // namespace flipsheet::test
