#pragma once

#include "core/model/document.hpp"

namespace flipsheet::compare {

// Adding a layer or a variant's image changes a sheet's hash and fingerprints, but is no new art. Gives the
// side with the base's, wherever the other side has changed them too, so that they do not conflict.
Document withoutLayerHashes(const Document& base, Document side, const Document& other);

// Drops the fingerprints that are of neither side's layers, and lets choices follow the layers that the other
// side has renamed or made.
Document withLayersReconciled(Document merged, const Document& ours, const Document& theirs);

}  // namespace flipsheet::compare
