#pragma once

#include <map>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "core/model/document.hpp"
#include "core/model/sheet_images.hpp"

namespace flipsheet::project {

// The pixels of a document's variants while it is exported. Each is drawn once, however many exports ask,
// and on whatever threads.
class VariantArt {
public:
    VariantArt(const Document& doc, const SheetImages& images) : doc_(doc), images_(images) {}

    // These take a variant's name, or none for the first. The functions go by a sheet's id alone.

    // With that variant's sheets, and no variants.
    Document documentOf(const std::string& variant) const;
    SheetImages imagesOf(const std::string& variant);
    std::vector<SheetImages> imagesOfOthers(const std::string& variant);

private:
    struct Drawn {
        std::mutex drawing;
        ImageRef image;
    };

    const Variant* find(const std::string& variant) const;
    Result<ImageRef> pixels(const Variant* variant, SheetId id);

    const Document& doc_;
    const SheetImages& images_;
    std::mutex mutex_;  // guards the map, but not its values
    std::map<std::pair<const Variant*, SheetId>, Drawn> drawn_;
};

// Why no file holds the pixels of the exported clips in some variant of `doc`; empty if files do.
std::string reasonToDraw(const Document& doc, const Document& exported);

}  // namespace flipsheet::project
