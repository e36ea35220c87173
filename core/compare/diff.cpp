#include "core/compare/diff.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <unordered_set>
#include <utility>

#include "core/base/strings.hpp"
#include "core/compare/align.hpp"
#include "core/compare/as_written.hpp"
#include "core/compare/frame_timing.hpp"
#include "core/compare/order.hpp"
#include "core/compare/pairing.hpp"
#include "core/compare/references.hpp"
#include "core/compare/splits.hpp"
#include "core/compare/timing_changes.hpp"
#include "core/compare/value_changes.hpp"

namespace flipsheet::compare {
namespace {

// Gathers the changes to a clip's frames, in order of place, and folds the runs.
class FrameRuns {
public:
    void add(std::size_t place, const std::string& change) {
        const auto [latest, isNew] = latest_.try_emplace(change, runs_.size());
        if (!isNew && runs_[latest->second].last + 1 == place) {
            runs_[latest->second].last = place;
            return;
        }
        latest->second = runs_.size();
        runs_.push_back({place, place, change});
    }

    void add(std::vector<RunChange> changes) { std::ranges::move(changes, std::back_inserter(runs_)); }

    void moveTo(Lines& lines, const std::string& clip) {
        for (const auto& [first, last, change] : std::exchange(runs_, {}))
            lines.push_back(first == last
                                ? fmt::format("{}, frame {}: {}", clip, first + 1, change)
                                : fmt::format("{}, frames {}–{}: {}", clip, first + 1, last + 1, change));
        latest_.clear();
    }

private:
    std::vector<RunChange> runs_;
    std::unordered_map<std::string, std::size_t> latest_;
};

// For each entry of the old list, whether it has moved among the others.
std::vector<bool> movedOf(const Pairing& pairs, Items old, Items now) {
    Order order;
    for (std::size_t place = 0; place < now.size(); ++place)
        if (pairs.leftOf(place) >= 0) order.push_back(pairs.leftOf(place));
    return movedEntries(order, static_cast<int>(old.size()));
}

std::string artOf(const Json& sprite) {
    return textOf(member(sprite, "fingerprint"), "hash");
}

// The same art elsewhere on its sheet, which changes nothing in a clip.
bool hasOnlyMoved(const Json& old, const Json& now) {
    return member(old, "rect") != member(now, "rect") && !artOf(old).empty() && artOf(old) == artOf(now);
}

class Differ {
public:
    Differ(const Json& old, const Json& now)
        : old_(old),
          now_(now),
          oldSprites_(old, "sprites"),
          newSprites_(now, "sprites"),
          before_(old),
          after_(now) {}

    Lines run() && {
        add("project",
            changes_.of(old_, now_, {"version", "sheets", "clips", "sprites", "stage", "sources"}));
        tellSources();
        tellSheets();
        tellClips();
        tellOtherSprites();
        add("stage", changes_.of(member(old_, "stage"), member(now_, "stage")));
        return std::move(lines_);
    }

private:
    void add(const std::string& subject, const Lines& changes) {
        for (const std::string& change : changes) lines_.push_back(fmt::format("{}: {}", subject, change));
    }

    // Tells the entries that were removed, and visits the others with their earlier versions, if any.
    void tellEntries(Items old, Items now, const Pairing& pairs, std::string_view titleKey,
                     const std::string& kind,
                     const std::function<void(const Json* old, std::size_t place)>& tell) {
        for (std::size_t place = 0; place < old.size(); ++place)
            if (pairs.rightOf(place) < 0) add(textOf(old[place], titleKey), {kind + " removed"});
        for (std::size_t place = 0; place < now.size(); ++place)
            tell(pairs.leftOf(place) >= 0 ? &old[pairs.leftOf(place)] : nullptr, place);
    }

    // What a source said shows in the clips that follow it.
    void tellSources() {
        const Items old = itemsOf(old_, "sources"), now = itemsOf(now_, "sources");
        tellEntries(old, now, pairVersions(old, now), "path", "source",
                    [&](const Json* source, std::size_t place) {
                        if (!same(source, &now[place]))
                            add(textOf(now[place], "path"),
                                {source != nullptr ? "source read again" : "source added"});
                    });
    }

    void tellSheets() {
        const Items old = itemsOf(old_, "sheets"), now = itemsOf(now_, "sheets");
        tellEntries(old, now, pairVersions(old, now), "path", "sheet",
                    [&](const Json* sheet, std::size_t place) {
                        const std::string path = textOf(now[place], "path");
                        if (sheet == nullptr) return add(path, {"sheet added"});
                        if (textOf(*sheet, "hash") != textOf(now[place], "hash")) add(path, {"new art"});
                        add(path, changes_.of(*sheet, now[place], {"hash", "earlier", "unrounded"}));
                    });
    }

    void tellClips() {
        const Items old = itemsOf(old_, "clips"), now = itemsOf(now_, "clips");
        const Pairing pairs = pairVersions(old, now);
        const std::vector<bool> moved = movedOf(pairs, old, now);
        tellEntries(old, now, pairs, "name", "clip", [&](const Json* clip, std::size_t place) {
            const std::string name = textOf(now[place], "name");
            if (clip == nullptr) return add(name, {"clip added, " + contentsOf(now[place])});
            if (textOf(*clip, "name") != name) add(name, {"renamed from " + textOf(*clip, "name")});
            if (moved[pairs.leftOf(place)])
                add(name, {fmt::format("moved to place {} among the clips", place + 1)});
            const bool isMirrorChanged = idOf(*clip, "mirror_of") != idOf(now[place], "mirror_of");
            const std::size_t count = lines_.size();
            add(name,
                changes_.of(*clip, now[place], {"name", "frames", "sliced_from", "source_key", "dropped"}));
            // Linking or unlinking a mirror changes how its frames are stored, and says all about them.
            if (!isMirrorChanged) tellFrames(name, itemsOf(*clip, "frames"), itemsOf(now[place], "frames"));
            if (lines_.size() == count && !same(find(*clip, "sliced_from"), find(now[place], "sliced_from")))
                add(name,
                    {find(now[place], "sliced_from") != nullptr ? "formed by slicing" : "arranged by hand"});
        });
    }

    std::string contentsOf(const Json& clip) {
        if (const Json* source = find(clip, "mirror_of"))
            return "a mirror of " + after_.value("mirror_of", source);
        double millis = 0;
        for (const Json& frame : itemsOf(clip, "frames")) millis += numberOf(member(frame, "duration_ms"));
        return fmt::format("{}, {} ms", counted(std::ssize(itemsOf(clip, "frames")), "frame"),
                           formatNumber(millis, 2));
    }

    // Frames that were removed have their old numbers, and all others their new ones.
    void tellFrames(const std::string& clip, Items unsplit, Items now) {
        const Splits splits = splitsBetween(unsplit, now, Parts::AddUp);
        const Json parted = splits.empty() ? Json() : withSplits(unsplit, splits, after_.gameRate());
        const Items old = splits.empty() ? unsplit : itemsOf(&parted);
        std::vector<std::size_t> oldPlaces;
        for (std::size_t place = 0; place < unsplit.size(); ++place) {
            const auto split = splits.find(idOf(unsplit[place]));
            oldPlaces.insert(oldPlaces.end(), split != splits.end() ? split->second.ids.size() : 1, place);
        }
        Pairing pairs(old, now);
        pairs.byMembers({"id"});
        FrameRuns runs;
        for (std::size_t place = 0; place < old.size(); ++place)
            if (pairs.rightOf(place) < 0) runs.add(oldPlaces[place], "removed");
        runs.moveTo(lines_, clip);

        const std::vector<bool> moved = movedOf(pairs, old, now);
        bool isReversed = now.size() > 2 && now.size() == old.size();
        for (std::size_t place = 0; place < now.size(); ++place)
            isReversed = isReversed && std::cmp_equal(pairs.leftOf(place), now.size() - 1 - place);
        if (isReversed) add(clip, {"frames reversed"});
        for (std::size_t place = 0; place < now.size(); ++place) {
            const int was = pairs.leftOf(place);
            if (was < 0) {
                runs.add(place, "added, " + after_.value("duration_ms", find(now[place], "duration_ms")));
                continue;
            }
            if (moved[was] && !isReversed)
                runs.add(place, fmt::format("moved here from frame {}", oldPlaces[was] + 1));
            if (const auto split = splits.find(idOf(unsplit[oldPlaces[was]])); split != splits.end())
                runs.add(place, splitWords(oldPlaces[was], split->second));
            for (const std::string& change : frameChanges(old[was], now[place])) runs.add(place, change);
        }
        runs.add(spanChanges(old, now, after_));
        runs.add(motionChanges(old, now));
        runs.moveTo(lines_, clip);
    }

    std::string splitWords(std::size_t place, const Split& split) const {
        Lines parts;
        for (const Ticks duration : split.durations) {
            const Json millis = millisOf(duration);
            parts.push_back(after_.countsGameFrames(millis) ? after_.gameFrames(millis)
                                                            : after_.value("duration_ms", &millis));
        }
        return fmt::format("split from frame {}, as {}", place + 1, fmt::join(parts, " + "));
    }

    Lines frameChanges(const Json& old, const Json& now) {
        const Json& from = *oldSprites_[idOf(old, "sprite")];
        const Json& to = *newSprites_[idOf(now, "sprite")];
        // A frame may get a sprite of its own just to have another origin.
        const bool isSamePicture = idOf(from) == idOf(to) || (member(from, "sheet") == member(to, "sheet") &&
                                                              member(from, "rect") == member(to, "rect"));
        Lines changes =
            old == now ? Lines() : changes_.of(old, now, {"sprite", "source_key", "spans", "motion"});
        if (!isSamePicture) changes.push_back("shows " + after_.picture(idOf(to)));
        if (!isSamePicture || from == to) return changes;
        toldSprites_.insert(idOf(to));
        std::ranges::move(spriteChanges(from, to), std::back_inserter(changes));
        return changes;
    }

    Lines spriteChanges(const Json& old, const Json& now) const {
        Lines changes;
        const Json& from = member(old, "rect");
        const Json& to = member(now, "rect");
        const bool isSameSize = from[2] == to[2] && from[3] == to[3];
        if (member(old, "vanished") != member(now, "vanished"))
            changes.emplace_back(member(now, "vanished") == true ? "picture has vanished"
                                                                 : "picture is back");
        if (!artOf(old).empty() && !artOf(now).empty() && artOf(old) != artOf(now))
            changes.emplace_back("picture redrawn");
        if (!isSameSize)
            changes.push_back(fmt::format("picture cut {} × {} → {} × {}", spelled(from[2]), spelled(from[3]),
                                          spelled(to[2]), spelled(to[3])));
        else if (from != to && !hasOnlyMoved(old, now))
            changes.emplace_back("picture cut from another place");
        std::ranges::move(changes_.of(old, now, {"id", "rect", "fingerprint", "vanished", "earlier"}),
                          std::back_inserter(changes));
        return changes;
    }

    // Pictures that no frame has told of.
    void tellOtherSprites() {
        const ById oldSheets(old_, "sheets"), newSheets(now_, "sheets");
        std::map<int, std::int64_t> added, removed, moved;
        for (const Json& sprite : itemsOf(old_, "sprites"))
            if (newSprites_[idOf(sprite)] == nullptr && newSheets[idOf(sprite, "sheet")] != nullptr)
                ++removed[idOf(sprite, "sheet")];
        for (const Json& sprite : itemsOf(now_, "sprites")) {
            const Json* old = oldSprites_[idOf(sprite)];
            if (old == nullptr && oldSheets[idOf(sprite, "sheet")] != nullptr) ++added[idOf(sprite, "sheet")];
            if (old != nullptr && hasOnlyMoved(*old, sprite)) ++moved[idOf(sprite, "sheet")];
            if (old != nullptr && *old != sprite && !toldSprites_.contains(idOf(sprite)))
                add(after_.picture(idOf(sprite)), spriteChanges(*old, sprite));
        }
        for (const auto& [counts, change] :
             {std::pair(&removed, " removed"), {&added, " added"}, {&moved, " moved"}})
            for (const auto& [sheet, count] : *counts)
                add(after_.sheet(sheet), {counted(count, "picture") + change});
    }

    const Json& old_;
    const Json& now_;
    ById<const Json> oldSprites_;
    ById<const Json> newSprites_;
    Wording before_;
    Wording after_;
    ValueChanges changes_{before_, after_};
    std::unordered_set<int> toldSprites_;
    Lines lines_;
};

}  // namespace

Result<std::vector<std::string>> diff(const Document& before, const Document& after) {
    Result<Json> old = treeOf(before, pathsAsWritten());
    Result<Json> now = treeOf(after, pathsAsWritten());
    if (!old || !now) return old ? now.error() : old.error();
    alignIds(*old, *now);
    // A rename is one change, however many things name that clip.
    ClipNames names = clipNamesOf(*now);
    names.merge(clipNamesOf(*old));
    pinClipNames(*old);
    unpinClipNames(*old, names);
    Lines lines = Differ(*old, *now).run();
    if (lines.empty() && before != after)
        lines.emplace_back("project: only its records changed, and nothing that plays");
    return lines;
}

}  // namespace flipsheet::compare
