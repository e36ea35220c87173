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

void describe(auto& io, Keys<Sheet>) {
    io.required("id", &Sheet::id);
    io.required("path", &Sheet::path);
    io.optional("size", &Sheet::size);
    io.optional("hash", &Sheet::contentHash);
    io.optional("keying", &Sheet::keying);
    io.optional("slicing", &Sheet::slicing);
}

void describe(auto& io, Keys<Fingerprint>) {
    io.optional("hash", &Fingerprint::hash);
    io.optional("likeness", &Fingerprint::likeness);
    io.optional("art", &Fingerprint::art);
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
}

}  // namespace flipsheet::formats
