#include "core/formats/project/merge_notes.hpp"

#include <fmt/core.h>

#include "core/formats/syntax/json_value.hpp"
#include "core/formats/syntax/json_writer.hpp"

namespace flipsheet::formats {
namespace {

void copyMembersBut(std::string_view key, const JsonValue& object, JsonWriter& out) {
    if (!object.is(JsonKind::Object)) return;
    for (const JsonValue member : object)
        if (member.key() != key) out.key(member.key()).raw(member.dump());
}

}  // namespace

void addMergeNote(std::string& unknownKeys, std::string note) {
    const Result<JsonDocument> parsed = JsonDocument::parse(unknownKeys.empty() ? "{}" : unknownKeys);
    if (!parsed) return;
    const JsonValue conflict = parsed->root()[kConflictKey];
    if (conflict[kNoteKey].exists()) note = fmt::format("{}; {}", conflict[kNoteKey].spelling(), note);
    JsonWriter out;
    copyMembersBut(kConflictKey, parsed->root(), out.beginObject(JsonLayout::Inline));
    copyMembersBut(kNoteKey, conflict, out.key(kConflictKey).beginObject());
    unknownKeys = std::move(out.field(kNoteKey, note).end().end()).fragment();
}

std::string sameNameNote(std::string_view name) {
    return fmt::format("it was called {}, as another clip is, and games get that one", quotedBriefly(name));
}

}  // namespace flipsheet::formats
