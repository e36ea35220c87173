#include "core/compare/align.hpp"

#include <algorithm>
#include <unordered_set>

#include "core/compare/pairing.hpp"
#include "core/compare/references.hpp"
#include "core/formats/project/free_ids.hpp"

namespace flipsheet::compare {
namespace {

using IdChanges = std::unordered_map<int, int>;
using Passes = std::function<void(Pairing&)>;

struct Lists {
    Items own;
    Items model;
    Items sibling;
};

IdChanges newIdsOf(const Lists& lists, const Passes& pairWithModel, const Passes& pairWithSibling) {
    Pairing kept(lists.own, lists.model), added(lists.own, lists.sibling);
    pairWithModel(kept);
    formats::FreeIds ids;
    for (const Json& entry : lists.model) ids.markTaken(idOf(entry));
    for (std::size_t place = 0; place < lists.own.size(); ++place)
        if (kept.rightOf(place) >= 0) added.leaveOutLeft(place);
    for (std::size_t place = 0; place < lists.sibling.size(); ++place) {
        if (ids.isTaken(idOf(lists.sibling[place]))) added.leaveOutRight(place);
        ids.markTaken(idOf(lists.sibling[place]));
    }
    pairWithSibling(added);

    IdChanges changes;
    std::vector<int> unpaired;
    for (std::size_t place = 0; place < lists.own.size(); ++place) {
        const int id = idOf(lists.own[place]);
        const int partner = kept.rightOf(place) >= 0    ? idOf(lists.model[kept.rightOf(place)])
                            : added.rightOf(place) >= 0 ? idOf(lists.sibling[added.rightOf(place)])
                                                        : 0;
        if (partner == 0)
            unpaired.push_back(id);
        else if (partner != id)
            changes.emplace(id, partner);
    }
    // All or none, since ids give sprites their order.
    if (std::ranges::any_of(unpaired, [&](int id) { return ids.isTaken(id); }))
        for (const int id : unpaired) changes.emplace(id, ids.next());
    return changes;
}

void changeId(Json& id, const IdChanges& changes) {
    if (const auto found = changes.find(id.get<int>()); found != changes.end()) id = found->second;
}

// The same art on the same sheet, and the same values of those members.
Pairing::Key artKey(std::string_view also) {
    return [also](Items list, std::size_t place) {
        const Json& sprite = list[place];
        const std::string hash = textOf(member(sprite, "fingerprint"), "hash");
        return hash.empty() ? hash
                            : hash + spelled(member(sprite, "sheet")) + "," + spelled(member(sprite, also));
    };
}

std::string placeKey(const Json& sprite) {
    return spelled(member(sprite, "sheet")) + spelled(member(sprite, "rect"));
}

// A frame's member, and the same of its neighbour that way.
Pairing::Key withNeighbour(std::string_view key, int step) {
    return [=](Items list, std::size_t place) {
        const std::size_t neighbour = place + step;
        return std::to_string(idOf(list[place], key)) + "," +
               std::to_string(neighbour < list.size() ? idOf(list[neighbour], key) : 0);
    };
}

std::vector<int> spritesOf(const Json& clip) {
    std::vector<int> sprites;
    for (const Json& frame : itemsOf(clip, "frames")) sprites.push_back(idOf(frame, "sprite"));
    return sprites;
}

bool sharePictures(const Json& a, const Json& b) {
    const std::vector<int> first = spritesOf(a);
    const std::unordered_set<int> sprites(first.begin(), first.end());
    return std::ranges::any_of(spritesOf(b), [&](int sprite) { return sprites.contains(sprite); });
}

class Alignment {
public:
    Alignment(Json& tree, const Json& model, const Json& sibling)
        : tree_(tree), model_(model), sibling_(sibling) {}

    void alignSheets() {
        align(
            "sheets", IdKind::Sheet,
            [](Pairing& sheets) {
                sheets.byMembers({"id", "path"}).byMembers({"path"}).byMembers({"hash"}).byMembers({"id"});
            },
            [](Pairing& sheets) { sheets.byMembers({"path"}); });
    }

    void alignSprites() {
        // A second sprite of one rectangle is there for its own origin.
        const auto pairAdded = [&](Pairing& sprites) {
            std::unordered_map<std::string, int> counts;
            for (const Json& sprite : itemsOf(sibling_, "sprites")) ++counts[placeKey(sprite)];
            sprites.byMembers({"sheet", "rect", "origin"})
                .byMembers({"sheet", "rect"},
                           [&](const Json& own, const Json&) { return counts[placeKey(own)] == 1; });
        };
        align(
            "sprites", IdKind::Sprite,
            [](Pairing& sprites) {
                sprites.by(artKey("id")).by(artKey("rect")).by(artKey(""));
                sprites.byMembers({"id", "sheet"}).byMembers({"sheet", "rect"});
            },
            pairAdded);
    }

    void alignClips() {
        const auto eitherIsBare = [](const Json& a, const Json& b) {
            return itemsOf(a, "frames").empty() || itemsOf(b, "frames").empty();
        };
        const auto showTheSame = [](const Json& a, const Json& b) { return spritesOf(a) == spritesOf(b); };
        align(
            "clips", IdKind::Clip,
            [&](Pairing& clips) {
                clips.byMembers({"id", "name"})
                    .byMembers({"name"}, sharePictures)
                    .byMembers({"id"}, sharePictures);
                clips.byMembers({"name"}).byMembers({"id"}, eitherIsBare);
            },
            [&](Pairing& clips) { clips.byMembers({"name"}, showTheSame); });
    }

    void alignFrames() {
        const ById modelClips(model_, "clips"), siblingClips(sibling_, "clips"),
            modelSprites(model_, "sprites");
        const auto framesOf = [](const Json* clip) {
            return clip != nullptr ? itemsOf(*clip, "frames") : Items();
        };
        std::unordered_map<int, IdChanges> changes;
        for (const Json& clip : itemsOf(tree_, "clips")) {
            const int id = idOf(clip);
            const Lists lists{framesOf(&clip), framesOf(modelClips[id]), framesOf(siblingClips[id])};
            if (std::ranges::equal(lists.own, lists.model)) continue;
            const auto showsNewPicture = [&](const Json& own, const Json& /*other*/) {
                return lists.model.empty() || modelSprites[idOf(own, "sprite")] == nullptr;
            };
            const auto areAlike = [](Json own, Json other) {
                own.erase("id");
                other.erase("id");
                return own == other;
            };
            changes[id] = newIdsOf(
                lists,
                [](Pairing& frames) {
                    frames.byMembers({"id", "sprite"}).byMembers({"sprite"});
                    frames.by(withNeighbour("id", -1)).by(withNeighbour("id", 1));
                },
                [&](Pairing& frames) {
                    frames.byMembers({"sprite"}, showsNewPicture).by(withNeighbour("sprite", -1), areAlike);
                });
        }
        forEachId(tree_, IdKind::Frame, [&](Json& id, int clip) {
            if (const auto found = changes.find(clip); found != changes.end()) changeId(id, found->second);
        });
    }

private:
    void align(std::string_view list, IdKind kind, const Passes& pairWithModel,
               const Passes& pairWithSibling) {
        const Lists lists{itemsOf(tree_, list), itemsOf(model_, list), itemsOf(sibling_, list)};
        if (std::ranges::equal(lists.own, lists.model)) return;
        const IdChanges changes = newIdsOf(lists, pairWithModel, pairWithSibling);
        if (!changes.empty()) forEachId(tree_, kind, [&](Json& id, int /*clip*/) { changeId(id, changes); });
    }

    Json& tree_;
    const Json& model_;
    const Json& sibling_;
};

}  // namespace

void alignIds(Json& tree, const Json& model, const Json& sibling) {
    // Each kind is told by the kinds before it.
    Alignment alignment(tree, model, sibling);
    alignment.alignSheets();
    alignment.alignSprites();
    alignment.alignClips();
    alignment.alignFrames();
}

}  // namespace flipsheet::compare
