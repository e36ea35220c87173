#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/model/document.hpp"

// Variants are named by their names. An edit of one that is not there changes nothing.
namespace flipsheet::edit {

// Puts it last, under a free name. A project's first is preceded by "default", which is the art as it is.
Document addVariant(Document doc, Variant variant);
// Export targets that name it follow.
Result<Document> renameVariant(Document doc, const std::string& variant, const std::string& name);
// A last one that changes nothing goes too.
Document removeVariant(Document doc, const std::string& variant);
Document moveVariant(Document doc, const std::string& variant, std::size_t place);

// `layer` is empty for a sheet without layers. An empty `image` goes back to the layer's own.
Document chooseImage(const Document& doc, const std::string& variant, SheetId sheet, const std::string& layer,
                     const Path& image);
Document hideInVariant(const Document& doc, const std::string& variant, SheetId sheet,
                       const std::string& layer, bool hidden);
// Each replaces any swap of the same colour, and one of a colour for itself takes that away.
Document swapColors(Document doc, const std::string& variant, const std::vector<ColorSwap>& swaps);

}  // namespace flipsheet::edit
