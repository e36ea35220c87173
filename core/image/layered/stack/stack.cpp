#include "core/image/layered/stack/stack.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "core/base/unicode.hpp"
#include "core/image/layered/layer_names.hpp"
#include "core/image/layered/stack/drawing.hpp"

namespace flipsheet::inline image::stack {
namespace {

// A layer with pixels, or an adjustment.
struct Leaf {
    FileLayer layer;
    std::vector<Shown> path;  // its groups from the outermost, then itself

    bool isListed() const { return static_cast<bool>(path.back().node->pixels); }
};

void collect(const std::vector<Node>& nodes, const Leaf& group, LayerNames& names,
             std::vector<Leaf>& leaves) {
    const Node* base = nullptr;
    for (const Node& node : nodes) {
        const bool isClipped = node.clipping == Clipping::ToBase && base != nullptr;
        if (!isClipped) base = &node;
        Leaf leaf{{names.next(group.layer.name, node.name), group.layer.hidden || !node.visible}, group.path};
        leaf.path.push_back({&node, isClipped ? base : nullptr});
        if (node.members.empty())
            leaves.push_back(std::move(leaf));
        else
            collect(node.members, leaf, names, leaves);
    }
}

std::vector<Leaf> leavesOf(const File& file) {
    std::vector<Leaf> leaves;
    LayerNames names;
    collect(file.layers, {}, names, leaves);
    return leaves;
}

std::vector<Leaf> visibleLeavesOf(const File& file) {
    std::vector<Leaf> leaves = leavesOf(file);
    std::erase_if(leaves, [](const Leaf& leaf) { return leaf.layer.hidden; });
    return leaves;
}

// Neighbours that share a group are drawn in it together.
std::vector<Shown> planOf(const std::vector<Leaf>& leaves) {
    std::vector<Shown> plan;
    for (const Leaf& leaf : leaves) {
        std::vector<Shown>* level = &plan;
        for (const Shown& step : leaf.path) {
            if (level->empty() || level->back().node != step.node) level->push_back(step);
            level = &level->back().members;
        }
    }
    return plan;
}

// As: the layer "Glow" has layer effects. Empty if all can be drawn.
std::string firstUnread(const std::vector<Leaf>& leaves) {
    for (const Leaf& leaf : leaves) {
        bool fadesThrough = false;
        for (const Shown& step : leaf.path) {
            const Node& node = *step.node;
            std::string unread = node.unread;
            if (fadesThrough && node.blend.mode != BlendMode::Normal && step.base == nullptr)
                unread = "a blend mode that passes through a translucent group";
            if (!unread.empty())
                return fmt::format("the layer {} has {}", quotedBriefly(repairedUtf8(node.name)), unread);
            fadesThrough = node.passesThrough && (fadesThrough || !isMereFolder(node));
        }
    }
    return {};
}

std::string drawnWithout(const std::string& unread) {
    return unread + ", which Flipsheet does not draw; the picture is shown and exported without";
}

// A flattened picture holds only one frame.
bool canFlatten(const File& file) {
    return file.flattened && file.durations.empty();
}

Result<Animation> draw(const File& file, const std::vector<Leaf>& leaves, std::size_t mostFrames) {
    const std::vector<Shown> plan = planOf(leaves);
    Painter painter(file.canvas);
    const std::size_t frames = std::min(file.durations.size(), mostFrames);
    if (frames <= 1) return stillAnimation(painter.paint(plan, 0));
    Result<Animation> animation = blankAnimation(file.canvas, frames);
    for (std::size_t frame = 0; animation && frame < frames; ++frame) {
        const Result<Image> image = painter.paint(plan, frame);
        if (!image) return image.error().within(fmt::format("frame {}", frame + 1));
        animation->grid.paste(*image, image->bounds(), animation->cells[frame].rect.corner());
        animation->cells[frame].duration = file.durations[frame];
    }
    return animation;
}

// None if they are just those that the file shows.
std::optional<std::vector<Leaf>> otherChoice(const File& file, std::span<const std::size_t> shown) {
    std::vector<Leaf> listed = leavesOf(file);
    std::erase_if(listed, [](const Leaf& leaf) { return !leaf.isListed(); });
    std::vector<std::size_t> visible;
    for (std::size_t index = 0; index < listed.size(); ++index)
        if (!listed[index].layer.hidden) visible.push_back(index);
    if (!shown.empty() && std::ranges::equal(shown, visible)) return std::nullopt;
    std::vector<Leaf> leaves;
    for (const std::size_t index : shown) leaves.push_back(listed[index]);
    return leaves;
}

}  // namespace

Error tooManyLayers() {
    return {fmt::format("the file is past the limit of {} layers", kMaxLayers)};
}

Error nestedTooDeeply() {
    return {fmt::format("groups are nested past the limit of {} levels", kMaxNesting)};
}

std::vector<FileLayer> layersOf(const File& file) {
    std::vector<FileLayer> layers;
    for (const Leaf& leaf : leavesOf(file))
        if (leaf.isListed()) layers.push_back(leaf.layer);
    return layers;
}

std::vector<std::string> warningsOf(const File& file) {
    const std::string unread = firstUnread(visibleLeavesOf(file));
    if (unread.empty()) return {};
    if (!canFlatten(file)) return {drawnWithout(unread)};
    return {unread + ", which Flipsheet does not draw, so the file's own flattened picture is used"};
}

Result<Animation> render(const File& file, std::size_t mostFrames) {
    const std::vector<Leaf> leaves = visibleLeavesOf(file);
    const bool flattens = canFlatten(file) && (file.layers.empty() || !firstUnread(leaves).empty());
    Result<Animation> animation =
        flattens ? stillAnimation(file.flattened()) : draw(file, leaves, mostFrames);
    if (animation) animation->warnings = warningsOf(file);
    return animation;
}

Result<Animation> renderLayers(const File& file, std::span<const std::size_t> shown) {
    const auto leaves = otherChoice(file, shown);
    if (!leaves) return render(file);
    Result<Animation> animation = draw(file, *leaves, SIZE_MAX);
    if (animation) animation->warnings = warningsOfLayers(file, shown);
    return animation;
}

std::vector<std::string> warningsOfLayers(const File& file, std::span<const std::size_t> shown) {
    std::optional<std::vector<Leaf>> leaves = otherChoice(file, shown);
    if (!leaves) return canFlatten(file) ? std::vector<std::string>() : warningsOf(file);
    for (Leaf& adjustment : visibleLeavesOf(file))
        if (!adjustment.isListed()) leaves->push_back(std::move(adjustment));
    const std::string unread = firstUnread(*leaves);
    if (unread.empty()) return {};
    return {drawnWithout(unread)};
}

}  // namespace flipsheet::inline image::stack
