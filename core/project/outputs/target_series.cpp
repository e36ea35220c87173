#include "core/project/outputs/target_series.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "core/base/file_names.hpp"
#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/formats/syntax/escaping.hpp"
#include "core/model/used_art.hpp"
#include "core/pack/names.hpp"

namespace flipsheet::project {
namespace {

// A variant or a clip, and what stands for it in a path.
struct Filling {
    std::string name{};
    std::string spelled{};
};

// The first of the path's parts that may hold a mark.
Path::const_iterator firstFreePart(const Document& doc, const Path& path) {
    if (doc.sheets.empty()) return path.begin();
    const Path art = doc.sheets.front()->path.parent_path();
    return std::mismatch(path.begin(), path.end(), art.begin(), art.end()).first;
}

// A name is spelled the same whether or not the others are exported too.
std::vector<Filling> fillingsOf(const std::vector<Shared<Clip>>& named, const std::string& only) {
    const auto spell = [](std::string_view name) { return portableName(formats::fileSafe(name)); };
    const std::vector<std::string> spelled =
        pack::distinctNames(named, {.spell = spell, .ignoresCase = true});
    std::vector<Filling> fillings;
    for (std::size_t index = 0; index < named.size(); ++index)
        if (only.empty() || named[index]->name == only)
            fillings.push_back({named[index]->name, spelled[index]});
    return fillings;
}

std::vector<Filling> variantFillings(const Document& doc, const ExportTarget& target) {
    if (doc.variants.empty()) return {{"", "default"}};
    std::vector<Shared<Clip>> named;
    named.reserve(doc.variants.size());
    for (const Variant& variant : doc.variants) named.emplace_back(Clip{.name = variant.name});
    return fillingsOf(named, target.variant);
}

std::vector<Filling> clipFillings(const Document& doc, const ExportTarget& target) {
    std::vector<Shared<Clip>> named = doc.clips;
    std::erase_if(named, [](const Clip& clip) { return clip.frames.empty(); });
    return fillingsOf(named, target.clip);
}

Path filledIn(const Document& doc, const Path& path, const Filling& variant, const Filling& clip) {
    const auto free = firstFreePart(doc, path);
    Path filled;
    for (auto part = path.begin(); part != free; ++part) filled /= *part;
    for (auto part = free; part != path.end(); ++part) {
        std::string name = part->string();
        for (const auto& [mark, filling] : {std::pair(kVariantMark, &variant), {kClipMark, &clip}})
            name = withMarkFilled(name, mark, filling->spelled);
        filled /= name == part->string() ? *part : Path(portableName(name));
    }
    return filled;
}

}  // namespace

std::string withMarkFilled(std::string text, std::string_view mark, std::string_view filling) {
    for (std::size_t at = 0; (at = lowerCase(text).find(mark, at)) != std::string::npos; at += filling.size())
        text.replace(at, mark.size(), filling);
    return text;
}

bool hasMark(const Document& doc, const Path& path, std::string_view mark) {
    return std::any_of(firstFreePart(doc, path), path.end(), [&](const Path& part) {
        return lowerCase(part.string()).find(mark) != std::string::npos;
    });
}

Result<std::vector<SingleExport>> singleExportsOf(const Document& doc, const ExportTarget& target) {
    if (const Result<const Variant*> known = chooseVariant(doc, target.variant); !known) return known.error();
    const bool byVariant = hasMark(doc, target.path, kVariantMark);
    const bool byClip = hasMark(doc, target.path, kClipMark);
    if (!byVariant && !byClip) return std::vector{SingleExport{target}};
    if (const Result<const Clip*> known = chooseClip(doc, target.clip); !known) return known.error();

    const std::vector<Filling> variants =
        byVariant ? variantFillings(doc, target) : std::vector{Filling{target.variant}};
    const std::vector<Filling> clips = byClip ? clipFillings(doc, target) : std::vector{Filling{target.clip}};
    if (clips.empty()) return Error{"there are no frames to export"};
    if (variants.size() * clips.size() > kMaxFrames) return tooMany("files");
    const bool sharesFolder = byVariant && !hasMark(doc, target.path.parent_path(), kVariantMark);
    std::vector<SingleExport> singles;
    for (const Filling& variant : variants) {
        for (const Filling& clip : clips) {
            ExportTarget& single = singles.emplace_back(SingleExport{target, sharesFolder, &target}).target;
            single.path = filledIn(doc, target.path, variant, clip);
            single.variant = variant.name;
            single.clip = clip.name;
        }
    }
    return singles;
}

std::vector<Path> pathsOf(const Document& doc, const ExportTarget& target) {
    const Result<std::vector<SingleExport>> singles = singleExportsOf(doc, target);
    if (!singles) return {target.path};
    std::vector<Path> paths;
    for (const SingleExport& single : *singles) paths.push_back(single.target.path);
    return paths;
}

}  // namespace flipsheet::project
