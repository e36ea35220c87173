#include "core/formats/pictures/animation_timing.hpp"
#include "core/formats/pictures/clip_painter.hpp"
#include "core/formats/pictures/pictures.hpp"
#include "core/pack/losses.hpp"

namespace flipsheet::formats {
namespace {

using Warnings = std::vector<std::string>;

Result<Export> exportAnimated(
    const ExportRequest& request, const AnimationLimits& limits,
    const std::function<Result<std::string>(const OutputAnimation&, Warnings&)>& encode) {
    const auto painter = ClipPainter::of(request, limits.longestSide);
    if (!painter) return painter.error();
    Export out{.warnings = pack::lossWarnings(request.doc, "A picture", {.leadIn = true, .states = true})};
    auto animation = timedAnimation(painter->clip(), limits, out.warnings);
    if (!animation) return painter->named(animation.error());
    if (const Status allowed = painter->allows(animation->frames.size()); !allowed) return allowed.error();
    animation->canvas = painter->size();
    animation->draw = [&](int frame) { return painter->draw(frame); };

    auto bytes = encode(*animation, out.warnings);
    if (!bytes) return bytes.error();
    out.files.push_back({request.target.path, *std::move(bytes)});
    return out;
}

}  // namespace

Result<Export> exportGif(const ExportRequest& request) {
    return exportAnimated(request, kGifLimits,
                          [&](const OutputAnimation& animation, Warnings& warnings) -> Result<std::string> {
                              auto gif = encodeGif(animation, request.progress);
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
    return exportAnimated(request, kApngLimits, [&](const OutputAnimation& animation, Warnings&) {
        return encodeApng(animation, request.target.packing.indexed, request.progress);
    });
}

Result<Export> exportWebp(const ExportRequest& request) {
    return exportAnimated(request, kWebpLimits, [&](const OutputAnimation& animation, Warnings&) {
        return encodeWebp(animation, request.progress);
    });
}

}  // namespace flipsheet::formats
