#pragma once

#include <flipsheet/animations.hpp>

#include "core/model/document.hpp"

namespace flipsheet::inline model {

// The clip as a game gets it. An image's index is its sheet's place in the document.
runtime::Clip toRuntime(const Document& doc, const Clip& clip);

// Every clip, in the document's order.
runtime::Animations toRuntime(const Document& doc);

}  // namespace flipsheet::inline model
