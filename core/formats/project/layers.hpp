#pragma once

#include "core/formats/files.hpp"
#include "core/formats/syntax/json_value.hpp"
#include "core/model/document.hpp"

// What layers and variants add to reading and writing a project.
namespace flipsheet::formats {

// Version 1 unless it has layers or variants, which a reader of version 1 would leave out of its exports.
int projectVersionOf(const Document& doc);

// Notes an error for a list past its limit, or a layer without an image. Before any of it is worked on.
void vetLayers(const JsonValue& root);

// A hand or a merge may leave them without names, or with one name twice.
Document withUniqueLayerNames(Document doc);

// Gives their files the letter case that they have on disk, and a warning for each that is missing.
std::vector<std::string> findLayerFiles(Document& doc, Files& files, const PathNames& names);

}  // namespace flipsheet::formats
