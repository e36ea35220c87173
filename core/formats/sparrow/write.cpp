#include <fmt/core.h>

#include <set>

#include "core/formats/common/timing_file.hpp"
#include "core/formats/sparrow/sparrow.hpp"
#include "core/formats/syntax/escaping.hpp"
#include "core/formats/syntax/xml_writer.hpp"

namespace flipsheet::formats {
namespace {

// A game finds a clip's frames by the prefix "walk/", so no other name may begin like that.
pack::NameRule prefixRule(const Document& doc) {
    std::set<std::string> names;
    for (const Clip& clip : doc.clips) names.insert(xmlSafe(clip.name));
    return {[names = std::move(names)](std::string_view wanted) {
        std::string name = xmlSafe(wanted);
        for (auto slash = name.find('/'); slash != std::string::npos; slash = name.find('/', slash + 1))
            if (names.contains(name.substr(0, slash))) name[slash] = '_';
        return name;
    }};
}

// Starling sorts names as text, so numbers are padded to one width.
void addSubTextures(pugi::xml_node atlas, const pack::BakedClip& clip, const Rect& box) {
    const std::size_t digits = std::max<std::size_t>(4, std::to_string(clip.even.frames.size() - 1).size());
    int number = 0;
    for (const int frame : clip.even.frames) {
        const pack::Picture& picture = clip.pictures[frame];
        const Point corner = pack::cornerWithin(box, picture);
        addElement(atlas, "SubTexture",
                   {{"name", fmt::format("{}/{:0{}}", clip.name, number++, digits)},
                    {"x", picture.rect.x},
                    {"y", picture.rect.y},
                    {"width", picture.rect.w},
                    {"height", picture.rect.h},
                    {"frameX", -corner.x},
                    {"frameY", -corner.y},
                    {"frameWidth", box.w},
                    {"frameHeight", box.h},
                    {"pivotX", -box.x},
                    {"pivotY", -box.y}});
    }
}

}  // namespace

Result<Export> exportSparrow(const ExportRequest& request) {
    constexpr std::string_view kTitle = "Sparrow XML";
    auto baked = beginExport(request, {.title = kTitle,
                                       .clock = pack::Clock::Even,
                                       .names = prefixRule(request.doc),
                                       .onePage = true,
                                       .mostEntries = kMaxFrames});
    if (!baked) return baked.error();

    const pack::BakedPage& page = baked->pages[0];
    pugi::xml_document xml;
    const pugi::xml_node atlas = addElement(
        xml, "TextureAtlas", {{"imagePath", page.name}, {"width", page.size.w}, {"height", page.size.h}});
    for (const pack::BakedClip& clip : baked->clips) addSubTextures(atlas, clip, baked->canvas);
    addTimingFile(*baked, request, kTitle);
    return withDefinition(*baked, request.target.path, xmlText(xml, "  "));
}

}  // namespace flipsheet::formats
