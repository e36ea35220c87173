#include "core/slice/detect.hpp"

#include "core/slice/cut.hpp"

namespace flipsheet {

Keying detectBackground(const Image& source) {
    const auto clear = [](Rgba pixel) { return pixel.a < 255; };
    if (source.size().empty() || std::ranges::any_of(source.pixels(), clear)) return {};
    return {.colors = {source.at(0, 0)}};
}

Detection detect(const Image& source, const Hints& hints, Progress& progress) {
    Detection detection{.keying = hints.keying ? *hints.keying : detectBackground(source)};
    const ArtMask art(source, detection.keying);
    if (art.pieces().empty()) detection.message = "The image is blank.";
    if (art.pieces().empty() || !progress.report(0.5)) return detection;
    const int height = source.height();
    const Slicing strip{.method = SliceMethod::Grid, .grid = {.cell = {height, height}}};
    auto proposal = cut(art, source.width() % height == 0 ? strip : Slicing{.method = SliceMethod::Loose});
    if (proposal) detection.proposals.push_back(*std::move(proposal));
    return detection;
}

}  // namespace flipsheet
