#include "core/formats/formats.hpp"

#include "core/formats/native/native_formats.hpp"

namespace flipsheet {
namespace {

// A file is offered to the rows in this order, but to the loose game text last.
constexpr Format kFormats[] = {
    {.id = "project",
     .title = "Flipsheet project",
     .extension = ".flipsheet",
     .summary = "everything, to be edited again",
     .recognises = isProjectText,
     .read = importProject,
     .write = exportProject},
    {.id = "json",
     .title = "Game JSON",
     .extension = ".json",
     .summary = "clips with origins, boxes, points and events, for Flipsheet's runtime or your own",
     .packing = Packing::Optional,
     .recognises = isGameJson,
     .read = importGameJson,
     .write = exportGameJson},
    {.id = "text",
     .title = "Game text",
     .extension = ".txt",
     .summary = "an image's name, then seconds and a rectangle a frame, for hand-written loaders",
     .packing = Packing::Optional,
     .recognises = isGameText,
     .read = importGameText,
     .write = exportGameText},
};

}  // namespace

std::span<const Format> allFormats() {
    return kFormats;
}

const Format* findFormat(std::string_view id) {
    for (const Format& format : kFormats)
        if (format.id == id) return &format;
    return nullptr;
}

}  // namespace flipsheet
