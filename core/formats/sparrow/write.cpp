#include <fmt/core.h>

#include <set>

#include "core/formats/common/timing_file.hpp"
#include "core/formats/sparrow/sparrow.hpp"
#include "core/formats/syntax/escaping.hpp"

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
std::string subTextures(const pack::BakedClip& clip, const Rect& box) {
    const std::size_t digits = std::max<std::size_t>(4, std::to_string(clip.even.frames.size() - 1).size());
    const std::string prefix = xmlEscaped(clip.name);
    std::string text;
    int number = 0;
    for (const int frame : clip.even.frames) {
        const pack::Picture& picture = clip.pictures[frame];
        const Point corner = pack::cornerWithin(box, picture);
        text += fmt::format(
            "  <SubTexture name=\"{}/{:0{}}\" x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" frameX=\"{}\" "
            "frameY=\"{}\" frameWidth=\"{}\" frameHeight=\"{}\" pivotX=\"{}\" pivotY=\"{}\"/>\n",
            prefix, number++, digits, picture.rect.x, picture.rect.y, picture.rect.w, picture.rect.h,
            -corner.x, -corner.y, box.w, box.h, -box.x, -box.y);
    }
    return text;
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
    std::string text = fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<TextureAtlas imagePath=\"{}\" width=\"{}\" "
        "height=\"{}\">\n",
        xmlEscaped(page.name), page.size.w, page.size.h);
    for (const pack::BakedClip& clip : baked->clips) text += subTextures(clip, baked->canvas);
    addTimingFile(*baked, request, kTitle);
    return withDefinition(*baked, request.target.path, text + "</TextureAtlas>\n");
}

}  // namespace flipsheet::formats
