#pragma once

#include "core/model/document.hpp"

// A zip that is opened into a project may be one that it has already, or a newer one of the same pack.
namespace flipsheet::project {

struct EarlierPack {
    Path folder{};        // empty if the project has no art of this pack
    bool isSame = false;  // every unpacked file is there, with the same bytes
};

// The same pack has most of the same sheets in the same places, and its name or one of its sheets is the
// same.
EarlierPack findEarlierPack(const Document& doc, const Path& unpacked);

// For single files that a page has copied into `loose`: the folder in which the project has an image of each
// name, unless that is a real one, where they would be followed.
EarlierPack findEarlierFiles(const Document& doc, const Path& loose);

// The document with its art in `unpacked`, still to be followed. What it uses and the new version lacks is
// copied there, so that nothing goes missing.
Result<Document> withNewVersion(Document doc, const Path& earlier, const Path& unpacked);

}  // namespace flipsheet::project
