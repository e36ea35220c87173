#include "core/image/layered/zipped/container.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/limits.hpp"
#include "core/base/unicode.hpp"

namespace flipsheet::inline image::zipped {
namespace {

constexpr std::size_t kMostParts = 200'000;
constexpr std::uint64_t kMostPartBytes = std::uint64_t{1100} << 20;  // the largest image, not compressed
constexpr std::uint64_t kMostXmlBytes = std::uint64_t{16} << 20;

}  // namespace

bool hasMimeType(std::string_view bytes, std::string_view mimeType, const std::string& description) {
    if (!bytes.starts_with("PK\3\4")) return false;
    // It should come first and not be compressed, so that even a file that is cut short can be told.
    constexpr std::size_t kFirstName = 30, kHead = 160;
    const std::string_view head = bytes.substr(std::min(kFirstName, bytes.size()), kHead);
    if (head.starts_with("mimetype") && head.find(mimeType) != std::string_view::npos) return true;
    const Result<ZipReader> zip = ZipReader::open(bytes, kMostParts);
    const ZipEntry* entry = zip ? zip->find("mimetype") : nullptr;
    if (entry == nullptr || entry->size > kHead) return false;
    // Some of Krita's own templates leave it empty, or call themselves a plain zip.
    if (zip->find(description) != nullptr) return true;
    const Result<std::string> stated = zip->read(*entry);
    return stated && stated->starts_with(mimeType);
}

Result<std::shared_ptr<Container>> Container::open(std::string_view bytes, std::string_view type) {
    Result<ZipReader> zip = ZipReader::open(bytes, kMostParts);
    if (!zip) return Error{fmt::format("the {} file is cut short or damaged", type)};
    return std::make_shared<Container>(*std::move(zip), type);
}

Container::Container(ZipReader zip, std::string_view type) : zip_(std::move(zip)), type_(type) {
    for (std::size_t index = 0; index < entries().size(); ++index)
        byName_.emplace(entries()[index].name, index);
}

Result<std::string> Container::read(const std::string& name) {
    if (!holds(name)) return damaged(type_, "it lacks " + quotedBriefly(name));
    const ZipEntry& entry = entries()[byName_.at(name)];
    if (entry.size > std::min(kMostPartBytes, bytesLeft_))
        return Error{fmt::format("the {} file unpacks past the limit of {} MB a layer, or 8 GB in all", type_,
                                 kMostPartBytes >> 20)};
    bytesLeft_ -= entry.size;
    Result<std::string> bytes = zip_.read(entry);
    if (bytes) return bytes;
    return damaged(type_, quotedBriefly(name) + " cannot be unpacked");
}

Status Container::readXml(const std::string& name, pugi::xml_document& xml) {
    if (holds(name) && entries()[byName_.at(name)].size > kMostXmlBytes)
        return Error{fmt::format("{} is past the limit of {} MB", quotedBriefly(name), kMostXmlBytes >> 20)};
    const Result<std::string> text = read(name);
    if (!text) return text.error();
    if (xml.load_buffer(text->data(), text->size())) return {};
    return damaged(type_, quotedBriefly(name) + " is not XML");
}

Result<Image> Container::readPng(const std::string& name) {
    const Result<std::string> bytes = read(name);
    if (!bytes) return bytes.error();
    const Decoder png = pngDecoder();
    Result<Image> image = png.recognises(*bytes) ? png.decode(*bytes) : Error{"not a PNG"};
    if (image) return image;
    return image.error().within(quotedBriefly(name));
}

void takeFlattened(stack::File& file, const std::shared_ptr<Container>& container) {
    constexpr const char* kName = "mergedimage.png";
    if (!container->holds(kName)) return;
    file.flattened = [container, canvas = file.canvas]() -> Result<Image> {
        Result<Image> image = container->readPng(kName);
        if (!image || image->size() == canvas) return image;
        return Error{"the file's flattened picture has another size than its canvas; export it as PNG"};
    };
}

Point offsetOf(pugi::xml_node element) {
    const auto along = [&](const char* axis) {
        return std::clamp(element.attribute(axis).as_int(), -kMaxCoordinate, kMaxCoordinate);
    };
    return {along("x"), along("y")};
}

}  // namespace flipsheet::inline image::zipped
