#include <fmt/core.h>

#include <cmath>
#include <span>

#include "core/base/durations.hpp"
#include "core/base/strings.hpp"
#include "core/formats/common/engine_export.hpp"
#include "core/formats/css/css.hpp"
#include "core/formats/syntax/escaping.hpp"

namespace flipsheet::formats {
namespace {

std::string backgroundOf(const pack::Baked& baked, const pack::Picture& picture) {
    std::string position = fmt::format("background-position: {}px {}px;", -picture.rect.x, -picture.rect.y);
    if (baked.pages.size() == 1) return position;
    return fmt::format("background-image: url({}); {}", cssQuoted(baked.pages[picture.page].name), position);
}

Ticks lengthOf(std::span<const Step> steps) {
    return steps.back().start + steps.back().duration - steps.front().start;
}

std::string keyframes(const std::string& name, const pack::Baked& baked, const pack::BakedClip& clip,
                      std::span<const Step> steps) {
    std::string text = "@keyframes " + name + " {\n";
    for (const Step& step : steps) {
        // Rounded down, so that a frame is there at the very moment that it starts.
        const double share = toSeconds(step.start - steps.front().start) / toSeconds(lengthOf(steps));
        const std::string percent = formatNumber(std::floor(share * 1e9 + 1e-4) / 1e7, 7);
        text += fmt::format("  {}%{} {{ {} }}\n", percent, &step == &steps.back() ? ", 100%" : "",
                            backgroundOf(baked, clip.pictures[step.frame]));
    }
    return text + "}\n";
}

std::string clipRules(const pack::Baked& baked, const pack::BakedClip& clip, const std::string& base,
                      const std::string& name) {
    const std::span<const Step> steps = clip.shown.steps;
    const auto leadIn = steps.first(clip.shown.loopFrom);
    const auto rest = steps.subspan(clip.shown.loopFrom);
    std::string frames = keyframes(name, baked, clip, rest);
    std::string animation = fmt::format("{} {}ms step-end {}", name, exactMillis(lengthOf(rest)),
                                        clip.shown.loops ? "infinite" : "forwards");
    if (!leadIn.empty()) {
        // A full stop is in no clip's class.
        const std::string leadInName = name + "\\.lead-in";
        frames += keyframes(leadInName, baked, clip, leadIn);
        animation = fmt::format("{0} {1}ms step-end, {2} {1}ms", leadInName, exactMillis(lengthOf(leadIn)),
                                animation);
    }
    return fmt::format("\n.{},\n.{}[data-clip={}] {{\n  {}\n  animation: {};\n}}\n{}", name, base,
                       cssQuoted(clip.name), backgroundOf(baked, clip.pictures[steps.front().frame]),
                       animation, frames);
}

}  // namespace

Result<Export> exportCss(const ExportRequest& request) {
    auto baked = beginExport(
        request, {.title = "CSS", .holds = {.leadIn = true}, .names = {withoutNul}, .wholeCells = true});
    if (!baked) return baked.error();

    std::string base = cssSafe(baked->stem);
    if (base.find_first_of("-0123456789") == 0) base = fmt::format("_{}", base);
    const std::vector<std::string> names = pack::distinctNames(baked->doc.clips, {cssSafe});

    std::string selectors = "." + base, rules;
    for (std::size_t index = 0; index < names.size(); ++index) {
        selectors += fmt::format(",\n.{}-{}", base, names[index]);
        rules += clipRules(*baked, baked->clips[index], base, base + "-" + names[index]);
    }
    const Rect& cell = baked->canvas;
    const std::string shared = fmt::format(
        "@charset \"UTF-8\";\n\n{} {{\n  display: inline-block;\n  width: {}px;\n  height: {}px;\n"
        "  transform-origin: {}px {}px;\n  background-image: url({});\n  background-repeat: no-repeat;\n"
        "  image-rendering: {};\n}}\n",
        selectors, cell.w, cell.h, -cell.x, -cell.y, cssQuoted(baked->pages[0].name),
        request.target.packing.smooth ? "auto" : "pixelated");
    return withDefinition(*baked, request.target.path, shared + rules);
}

}  // namespace flipsheet::formats
