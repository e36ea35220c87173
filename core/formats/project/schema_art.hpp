#pragma once

#include <type_traits>

#include "core/formats/common/model_json.hpp"

// The keys of sheets and sprites. schema.hpp tells how a description reads.
namespace flipsheet::formats {

template <class T>
using Keys = std::type_identity<T>;

void describe(auto& io, Keys<Keying>) {
    io.optional("colors", &Keying::colors);
    io.optional("tolerance", &Keying::tolerance, Range{0, 255});
    io.optional("from_outside", &Keying::fromOutside);
}

void describe(auto& io, Keys<Grid>) {
    io.optional("cell", &Grid::cell);
    io.optional("offset", &Grid::offset);
    io.optional("gap", &Grid::gap);
    io.optional("columns", &Grid::columns, kNotNegative);
    io.optional("rows", &Grid::rows, kNotNegative);
    io.optional("skip_empty", &Grid::skipEmpty);
    io.optional("overhangs", &Grid::overhangs);
}

void describe(auto& io, Keys<LooseSettings>) {
    io.optional("merge_distance", &LooseSettings::mergeDistance, kNotNegative);
    io.optional("least_size", &LooseSettings::leastSize, kNotNegative);
}

void describe(auto& io, Keys<Slicing>) {
    io.optional("method", &Slicing::method);
    io.optional("grid", &Slicing::grid);
    io.optional("loose", &Slicing::loose);
    io.optional("grouping", &Slicing::grouping);
    io.optional("excluded", &Slicing::excluded);
}

void describe(auto& io, Keys<FrameOrder>) {
    io.required("clip", &FrameOrder::clip);
    io.required("frames", &FrameOrder::frames);
}

void describe(auto& io, Keys<EarlierImage>) {
    io.required("hash", &EarlierImage::contentHash);
    io.optional("size", &EarlierImage::size);
    io.optional("keying", &EarlierImage::keying);
    io.optional("slicing", &EarlierImage::slicing);
    io.optional("scaled_by", &EarlierImage::scaledBy, Range{1.0 / kMaxImageSide, kMaxImageSide});
    io.optional("redrawn", &EarlierImage::redrawn);
    io.optional("orders", &EarlierImage::orders);
}

void describe(auto& io, Keys<UnroundedFrame>) {
    io.required("clip", &UnroundedFrame::clip);
    io.required("frame", &UnroundedFrame::frame);
    io.optional("offset", &UnroundedFrame::offset);
    io.optional("boxes", &UnroundedFrame::boxes);
    io.optional("points", &UnroundedFrame::points);
}

void describe(auto& io, Keys<Layer>) {
    io.required("name", &Layer::name);
    io.required("path", &Layer::path);
    io.optional("part", &Layer::part);
    io.optional("hidden", &Layer::hidden);
}

void describe(auto& io, Keys<LayerChoice>) {
    io.required("sheet", &LayerChoice::sheet);
    io.optional("layer", &LayerChoice::layer);
    io.optional("path", &LayerChoice::path);
    io.optional("hidden", &LayerChoice::hidden);
}

void describe(auto& io, Keys<ColorSwap>) {
    io.required("from", &ColorSwap::from);
    io.required("to", &ColorSwap::to);
}

void describe(auto& io, Keys<Variant>) {
    io.required("name", &Variant::name);
    io.optional("choices", &Variant::choices);
    io.optional("swaps", &Variant::swaps);
}

void describe(auto& io, Keys<Sheet>) {
    io.required("id", &Sheet::id);
    io.required("path", &Sheet::path);
    io.optional("size", &Sheet::size);
    io.optional("hash", &Sheet::contentHash);
    io.optional("keying", &Sheet::keying);
    io.optional("slicing", &Sheet::slicing);
    io.optional("layers", &Sheet::layers);
    io.optional("earlier", &Sheet::earlier);
    io.optional("unrounded", &Sheet::unrounded);
}

void describe(auto& io, Keys<Fingerprint>) {
    io.optional("hash", &Fingerprint::hash);
    io.optional("likeness", &Fingerprint::likeness);
    io.optional("art", &Fingerprint::art);
}

void describe(auto& io, Keys<EarlierPicture>) {
    io.required("image", &EarlierPicture::image);
    io.optional("rect", &EarlierPicture::rect);
    io.optional("untrimmed", &EarlierPicture::untrimmed);
    io.optional("vanished", &EarlierPicture::vanished);
    io.optional("fingerprint", &EarlierPicture::fingerprint);
    io.optional("origin_shift", &EarlierPicture::originShift);
    io.optional("followed_to", &EarlierPicture::followedTo);
    io.optional("untuned", &EarlierPicture::untuned);
}

void describe(auto& io, Keys<Sprite>) {
    io.required("id", &Sprite::id);
    io.required("sheet", &Sprite::sheet);
    io.required("rect", &Sprite::rect);
    io.optional("origin", &Sprite::origin);
    io.optional("turn", &Sprite::turn);
    io.optional("untrimmed", &Sprite::untrimmed);
    io.optional("pinned", &Sprite::pinned);
    io.optional("vanished", &Sprite::vanished);
    io.optional("fingerprint", &Sprite::fingerprint);
    io.optional("file_duration_ms", &Sprite::fileDuration);
    io.optional("earlier", &Sprite::earlier);
}

}  // namespace flipsheet::formats
