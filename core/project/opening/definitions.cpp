#include "core/project/opening/definitions.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/formats/image_endings.hpp"
#include "core/formats/syntax/json_value.hpp"
#include "core/formats/table.hpp"
#include "core/formats/unread/near_misses.hpp"
#include "core/image/animation.hpp"
#include "core/image/codecs.hpp"
#include "core/image/layers.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/io/text.hpp"
#include "core/project/disk_files.hpp"
#include "core/project/input_bytes.hpp"
#include "core/project/layer_files.hpp"
#include "core/project/open.hpp"
#include "core/project/opening/input_list.hpp"
#include "core/project/opening/neighbours.hpp"

namespace flipsheet::project {
namespace {

const formats::Format* formatOf(std::string_view bytes) {
    const formats::Format* gameText = formats::findFormat("text");
    for (const formats::Format& format : formats::allFormats())
        if (&format != gameText && format.recognises != nullptr && format.recognises(bytes)) return &format;
    return gameText->recognises(bytes) ? gameText : nullptr;
}

constexpr std::pair<std::string_view, std::string_view> kCodeEndings[] = {
    {".lua", "Lua code"}, {".css", "a style sheet"}, {".hpp", "a C++ header"}};

// The most helpful reason why a file that no format knows cannot be opened.
Error refusalOf(const formats::ImportRequest& request) {
    const std::string_view bytes = request.bytes;
    const std::string ending = lowerCase(request.path.extension().string());
    if (trimmed(bytes).empty()) return {"the file is empty"};
    if (const std::optional<Error> known = formats::nearMissOf(bytes)) return *known;
    if (lowerCase(request.path.stem().extension().string()) == ".timing")
        return {"this is the timing of an atlas; open the .xml or .atlas beside it"};
    if (formats::startsJsonObject(bytes) || (io::looksLikeText(bytes) && trimmed(bytes).starts_with('['))) {
        if (const Result<formats::JsonDocument> json = formats::JsonDocument::parse(bytes); !json)
            return json.error();
        return {
            "this JSON is not a project, nor a definition that Flipsheet knows; game JSON has \"images\" and "
            "\"clips\""};
    }
    for (const auto& [codeEnding, language] : kCodeEndings)
        if (ending == codeEnding)
            return {fmt::format("this is {}, of which Flipsheet reads only its own exports", language)};
    if (formats::hasImageEnding(request.path))
        return {"this is not an image that Flipsheet reads, whatever its ending says"};
    if (ending == ".txt" && io::looksLikeText(bytes))
        if (const Result<formats::Import> text = formats::findFormat("text")->read(request); !text)
            return text.error();
    return {"this is not an image, a project or a definition that Flipsheet knows"};
}

DefinitionBeside framesDefinedFor(const Path& image, const Path& definition, ImageCache& images) {
    // Code is only ever our own export, and a drawing is its own sheet.
    const auto isCode = [&](const auto& code) { return definition.extension() == code.first; };
    if (std::ranges::any_of(kCodeEndings, isCode) || formats::hasImageEnding(definition)) return {};
    const Result<ReadFile> read = readDefinition(definition, images);
    if (!read) return {};
    const Document& doc = read->import.doc;
    std::vector<slice::Slice> frames;
    for (const Sprite& sprite : doc.sprites)
        if (doc.sheet(sprite.sheet)->path.native() == image.native())
            frames.push_back({sprite.rect, sprite.origin});
    return {definition, read->format, std::move(frames)};
}

}  // namespace

Result<ReadFile> readDefinition(const Path& path, ImageCache& images, IdIndex* ids) {
    const io::FileStamp stamp = io::stampOf(path);
    const Result<std::string> bytes = readInput(path);
    if (!bytes) return bytes.error();
    const bool isImage = looksLikeImage(*bytes);
    if (isImage && !looksLikeAnimation(*bytes)) {
        ReadFile picture{FileKind::Picture};
        for (const std::string& warning : imageWarnings(*bytes))
            picture.import.warnings.push_back(io::displayPath(path) + ": " + warning);
        return picture;
    }

    const std::string name = io::displayPath(path);
    DiskFiles files(images, ids);
    const formats::ImportRequest request{path, *bytes, files};
    const formats::Format* format = formatOf(*bytes);
    if (format == nullptr && isImage) return ReadFile{FileKind::Picture};
    if (format == nullptr) return ReadFile{.refusal = refusalOf(request).within(name)};

    Result<formats::Import> import = format->read(request);
    // A loose format may have taken another tool's file for its own.
    if (const std::optional<Error> known = import || isImage ? std::nullopt : formats::nearMissOf(*bytes))
        return ReadFile{.refusal = known->within(name)};
    if (!import) return import.error().within(name);
    if (!import->emptyBecause.empty()) return ReadFile{.refusal = Error{import->emptyBecause}.within(name)};
    if (frameCount(import->doc) > kMaxFrames) return tooMany("frames").within(name);
    if (import->ownSheet)
        images.put(path, withFileLayers({*std::exchange(import->ownSheet, std::nullopt), stamp}, *bytes));
    for (std::string& warning : import->warnings) warning.insert(0, name + ": ");
    return ReadFile{FileKind::Definition,
                    format,
                    *std::move(import),
                    files.textsRead(),
                    {files.missedImages().begin(), files.missedImages().end()}};
}

bool namesFacings(const formats::Format* format) {
    constexpr std::string_view kWithFacings[] = {"project", "json", "love", "cpp"};
    return format != nullptr && std::ranges::count(kWithFacings, format->id) > 0;
}

std::optional<DefinitionBeside> definitionBeside(const Path& image, ImageCache& images) {
    const Path path = io::absolutePath(image);
    for (const Path& candidate : filesThatMayDefine({path}))
        if (DefinitionBeside found = framesDefinedFor(path, candidate, images); !found.frames.empty())
            return found;
    return {};
}

slice::Hints hintsFor(const Path& image, ImageCache& images) {
    slice::Hints hints{.fileName = io::absolutePath(image).filename().string()};
    if (std::optional<DefinitionBeside> definition = definitionBeside(image, images))
        hints.definedFrames = std::move(definition->frames);
    return hints;
}

std::vector<std::string> openableExtensions() {
    std::vector<std::string> endings(std::begin(formats::kImageEndings), std::end(formats::kImageEndings));
    const auto add = [&](std::string_view ending) {
        // A file's ending is what follows its last dot, even for ".png.meta".
        ending.remove_prefix(std::min(ending.rfind('.'), ending.size()));
        if (!ending.empty() && std::ranges::count(endings, ending) == 0) endings.emplace_back(ending);
    };
    for (const formats::Format& format : formats::allFormats()) {
        if (format.read == nullptr) continue;
        add(format.extension);
        add(format.alsoOpens);
    }
    return endings;
}

}  // namespace flipsheet::project
