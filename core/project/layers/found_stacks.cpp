#include "core/project/layers/found_stacks.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <optional>
#include <tuple>
#include <unordered_set>

#include "core/image/outlines.hpp"
#include "core/project/layers/layer_order.hpp"
#include "core/project/organize/strips.hpp"

namespace flipsheet::project {
namespace {

// More images of one size than these are a wardrobe, and not one character.
constexpr std::size_t kMostStacked = 24;

struct StackMember {
    const Sheet* sheet = nullptr;
    ImageRef image{};
    LayerKind kind = LayerKind::Other;
    std::int64_t cover = 0;
};
using SheetGroup = std::vector<const Sheet*>;

bool haveOneLayout(const Sheet& a, const Sheet& b) {
    return !a.size.empty() && a.size == b.size && a.keying.colors == b.keying.colors;
}

// The likeliest base is first: one that is a stack already, or is called a body, or has the most art.
std::vector<StackMember> membersOf(const SheetGroup& group, const SheetImages& images) {
    Path folder = group.front()->path.parent_path();
    for (const Sheet* sheet : group) folder = folderHolding(folder, sheet->path);
    std::vector<StackMember> members;
    for (const Sheet* sheet : group)
        if (const Result<ImageRef> image = images(*sheet); image && (*image)->size() == sheet->size)
            members.push_back(
                {sheet, *image, layerKindOf(sheet->path, folder), sharedCover(**image, **image).first});
    std::ranges::stable_sort(members, std::greater(), [](const StackMember& member) {
        return std::tuple(!member.sheet->layers.empty(), member.kind == LayerKind::Body, member.cover);
    });
    return members;
}

// Whether one edge of the layer's art moves from frame to frame as an edge of the base's does.
bool movesWith(const Document& doc, const StackMember& layer, const StackMember& base) {
    constexpr int kLeastMoves = 6, kMostSteps = 400;
    const auto edgesOf = [](const Image& image, const Rect& cell) -> std::optional<std::array<int, 4>> {
        const Rect art = artBounds(image, intersect(cell, image.bounds()));
        if (art.empty()) return std::nullopt;
        return std::array{art.x - cell.x, art.right() - cell.x, art.y - cell.y, art.bottom() - cell.y};
    };
    std::array<int, 8> moves{}, alike{};  // for each edge of the base, with both of the layer on its axis
    int steps = 0;
    for (const Clip& clip : doc.clips) {
        for (std::size_t i = 1; i < clip.frames.size() && steps < kMostSteps; ++i) {
            const Sprite &from = doc.spriteOf(clip.frames[i - 1]), &to = doc.spriteOf(clip.frames[i]);
            if (from.sheet != base.sheet->id || to.sheet != base.sheet->id) continue;
            ++steps;
            const auto baseFrom = edgesOf(*base.image, from.rect), baseTo = edgesOf(*base.image, to.rect);
            const auto layerFrom = edgesOf(*layer.image, from.rect), layerTo = edgesOf(*layer.image, to.rect);
            if (!baseFrom || !baseTo || !layerFrom || !layerTo) continue;
            for (std::size_t pair = 0; pair < moves.size(); ++pair) {
                const std::size_t ofBase = pair / 2, ofLayer = pair / 4 * 2 + pair % 2;
                const int by = (*baseTo)[ofBase] - (*baseFrom)[ofBase];
                const int layerBy = (*layerTo)[ofLayer] - (*layerFrom)[ofLayer];
                moves[pair] += by != 0 || layerBy != 0 ? 1 : 0;
                alike[pair] += by != 0 && by == layerBy ? 1 : 0;
            }
        }
    }
    for (std::size_t pair = 0; pair < moves.size(); ++pair)
        if (moves[pair] >= kLeastMoves && 5 * alike[pair] >= 3 * moves[pair]) return true;
    return false;
}

// Long hair or a robe may have as many pixels as the body, but not its shape.
bool couldLieOn(const StackMember& layer, const StackMember& base) {
    if (layer.cover == 0) return false;
    const double likeness = sharedCover(*layer.image, *base.image).likeness();
    return 5 * layer.cover < 3 * base.cover ||
           (base.kind == LayerKind::Body && layer.kind != LayerKind::Other && layer.kind != LayerKind::Body &&
            likeness < 0.65);
}

std::optional<Stack> stackAmong(const Document& doc, const SheetGroup& group, const std::set<SheetId>& added,
                                const SheetImages& images) {
    if (group.size() < 2 || group.size() > kMostStacked) return std::nullopt;
    const std::vector<StackMember> members = membersOf(group, images);
    if (members.size() != group.size()) return std::nullopt;
    const StackMember& base = members.front();
    Stack stack{base.sheet->id};
    int layers = 0, named = 0, moving = 0;
    std::set<LayerKind> kinds;
    for (const StackMember& member : std::span(members).subspan(1)) {
        if (!added.contains(member.sheet->id) || !member.sheet->layers.empty()) continue;
        stack.layers.push_back(member.sheet->id);
        if (isRecolor(*member.image, *base.image)) continue;
        if (!couldLieOn(member, base)) return std::nullopt;
        ++layers;
        if (member.kind != LayerKind::Other && member.kind != base.kind) {
            ++named;
            kinds.insert(member.kind);
        }
        moving += movesWith(doc, member, base) ? 1 : 0;
    }
    if (layers == 0 || 2 * std::max(named, moving) < layers) return std::nullopt;
    const bool isFigure = base.kind == LayerKind::Body || !base.sheet->layers.empty();
    stack.isSure = (named > 0 && (isFigure || kinds.size() > 1)) || (moving > 1 && 2 * moving > layers);
    return stack;
}

// Where a pack has each layer in several actions of one size, one of these tells the actions apart.
std::string actionKey(const Path& image, int way) {
    const Words words = wordsOf(image.stem().string());
    if (way == 0 || words.empty()) return {};
    return way == 1   ? joinedWords(words)
           : way == 2 ? words.back()
           : way == 3 ? words.front()
                      : image.parent_path().string();
}
constexpr int kActionKeys = 5;

// Frames that a definition or an animated file gives are those of a finished picture.
std::vector<SheetGroup> groupsOfOneLayout(const Document& doc) {
    std::unordered_set<Path::string_type> defined;
    for (const Source& source : doc.sources)
        for (const Path& image : source.images) defined.insert(image.native());
    std::map<std::pair<int, int>, std::vector<SheetGroup>> bySize;
    for (const Sheet& sheet : doc.sheets) {
        if (defined.contains(sheet.path.native())) continue;
        std::vector<SheetGroup>& groups = bySize[{sheet.size.w, sheet.size.h}];
        const auto same = std::ranges::find_if(
            groups, [&](const SheetGroup& group) { return haveOneLayout(*group.front(), sheet); });
        (same != groups.end() ? *same : groups.emplace_back()).push_back(&sheet);
    }
    std::vector<SheetGroup> all;
    for (const auto& [size, groups] : bySize) all.insert(all.end(), groups.begin(), groups.end());
    return all;
}

}  // namespace

std::vector<Stack> findStacks(const Document& doc, const std::set<SheetId>& added, const SheetImages& images,
                              Progress& progress) {
    std::vector<Stack> stacks;
    for (const SheetGroup& group : groupsOfOneLayout(doc)) {
        if (std::ranges::none_of(group, [&](const Sheet* sheet) { return added.contains(sheet->id); }))
            continue;
        const std::size_t known = stacks.size();
        std::set<SheetGroup> tried;
        for (int way = 0; way < kActionKeys && stacks.size() == known; ++way) {
            std::map<std::string, SheetGroup> actions;
            for (const Sheet* sheet : group) actions[actionKey(sheet->path, way)].push_back(sheet);
            for (const auto& [key, action] : actions)
                if (progress.goesOn() && tried.insert(action).second)
                    if (std::optional<Stack> stack = stackAmong(doc, action, added, images))
                        stacks.push_back(*std::move(stack));
        }
    }
    return stacks;
}

Stack stackOf(const Document& doc, const std::vector<SheetId>& sheets, const SheetImages& images) {
    SheetGroup group;
    for (const SheetId id : sheets)
        if (const Sheet* sheet = doc.sheet(id)) group.push_back(sheet);
    Stack stack;
    if (group.empty()) return stack;
    for (const StackMember& member : membersOf(group, images)) {
        if (stack.base == SheetId{})
            stack.base = member.sheet->id;
        else
            stack.layers.push_back(member.sheet->id);
    }
    return stack;
}

std::vector<SheetId> sheetsOfLayout(const Document& doc, const Sheet& sheet) {
    std::vector<SheetId> sheets;
    for (const Sheet& other : doc.sheets)
        if (other.id == sheet.id || (other.layers.empty() && haveOneLayout(sheet, other)))
            sheets.push_back(other.id);
    return sheets;
}

bool isRecolor(const Image& a, const Image& b) {
    return a.size() == b.size() && sharedCover(a, b).likeness() > 0.95;
}

}  // namespace flipsheet::project
