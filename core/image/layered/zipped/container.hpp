#pragma once

#include <pugixml.hpp>

#include <map>
#include <memory>

#include "core/base/zip/reader.hpp"
#include "core/image/layered/stack/stack.hpp"

// Krita's and OpenRaster's files are zips, with their layers described in XML.
namespace flipsheet::inline image::zipped {

// `description` is the part that such a file cannot do without.
bool hasMimeType(std::string_view bytes, std::string_view mimeType, const std::string& description);

class Container {
public:
    // `type` is for messages. The bytes must outlive it.
    static Result<std::shared_ptr<Container>> open(std::string_view bytes, std::string_view type);
    Container(ZipReader zip, std::string_view type);

    const std::vector<ZipEntry>& entries() const { return zip_.entries(); }
    bool holds(const std::string& name) const { return byName_.contains(name); }
    Result<std::string> read(const std::string& name);
    Status readXml(const std::string& name, pugi::xml_document& xml);
    Result<Image> readPng(const std::string& name);

private:
    ZipReader zip_;
    std::string_view type_;
    std::map<std::string, std::size_t> byName_;
    // Over all reads, since many layers may name one part.
    std::uint64_t bytesLeft_ = std::uint64_t{8} << 30;
};

// Gives the file its mergedimage.png, if it has one.
void takeFlattened(stack::File& file, const std::shared_ptr<Container>& container);

// Of the attributes x and y.
Point offsetOf(pugi::xml_node element);

}  // namespace flipsheet::inline image::zipped
