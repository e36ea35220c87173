#include "core/formats/pictures/clip_painter.hpp"
#include "core/formats/pictures/pictures.hpp"
#include "core/formats/pictures/reel_timing.hpp"
#include "core/pack/losses.hpp"

namespace flipsheet::formats {
namespace {

using Warnings = std::vector<std::string>;

Result<Export> exportAnimated(const ExportRequest& request, const ReelLimits& limits,
                              const std::function<Result<std::string>(const Reel&, Warnings&)>& encode) {
    const auto painter = ClipPainter::of(request, limits.longestSide);
    if (!painter) return painter.error();
    Export out{.warnings = pack::lossWarnings(request.doc, "A picture", {.leadIn = true, .states = true})};
    auto reel = timedReel(painter->clip(), limits, out.warnings);
    if (!reel) return painter->named(reel.error());
    if (const Status allowed = painter->allows(reel->shots.size()); !allowed) return allowed.error();
    reel->canvas = painter->size();
    reel->draw = [&](int frame) { return painter->draw(frame); };

    auto bytes = encode(*reel, out.warnings);
    if (!bytes) return bytes.error();
    out.files.push_back({request.target.path, *std::move(bytes)});
    return out;
}

}  // namespace

Result<Export> exportGif(const ExportRequest& request) {
    return exportAnimated(request, kGifLimits,
                          [&](const Reel& reel, Warnings& warnings) -> Result<std::string> {
                              auto gif = encodeGif(reel, request.progress);
                              if (!gif) return gif.error();
                              if (gif->reducedColors)
                                  warnings.emplace_back(
                                      "A GIF frame holds 256 colours; those with more were approximated. "
                                      "APNG and WebP keep them.");
                              if (gif->hardenedAlpha)
                                  warnings.emplace_back(
                                      "GIF has no partial transparency; such pixels became clear or solid. "
                                      "APNG and WebP keep it.");
                              return std::move(gif->bytes);
                          });
}

Result<Export> exportApng(const ExportRequest& request) {
    return exportAnimated(request, kApngLimits, [&](const Reel& reel, Warnings&) {
        return encodeApng(reel, request.target.packing.indexed, request.progress);
    });
}

Result<Export> exportWebp(const ExportRequest& request) {
    return exportAnimated(request, kWebpLimits,
                          [&](const Reel& reel, Warnings&) { return encodeWebp(reel, request.progress); });
}

}  // namespace flipsheet::formats
