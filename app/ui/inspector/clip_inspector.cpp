#include <fmt/core.h>

#include <unordered_set>

#include "app/ui/clips/clip_picking.hpp"
#include "app/ui/command_widgets.hpp"
#include "app/ui/inspector/inspector.hpp"
#include "core/base/strings.hpp"
#include "core/edit/attachments.hpp"
#include "core/model/moves.hpp"

namespace flipsheet::ui {
namespace {

struct CommonToClips {
    Common<Mode> mode;
    Common<bool> reverse;
    Common<double> passes, speed, loopStart;
    Common<std::string> next, state;
    Common<Facing> facing;
};

CommonToClips commonToSelectedClips(const Scene& scene) {
    const std::unordered_set<ClipId> selected(scene.selection().clips.begin(), scene.selection().clips.end());
    CommonToClips common;
    for (const Clip& clip : scene.doc().clips) {
        if (!selected.contains(clip.id)) continue;
        common.mode.add(clip.playback.mode);
        common.reverse.add(clip.playback.reverse);
        common.passes.add(clip.playback.passes);
        common.speed.add(clip.playback.speed);
        common.loopStart.add(clip.playback.loopStart + 1);
        common.next.add(clip.next);
        common.state.add(clip.state);
        common.facing.add(clip.facing);
    }
    return common;
}

template <class Value>
Change<Value> editingClips(const Scene& scene, const char* name, void (*change)(Clip&, const Value&)) {
    return scene.act.editing<Value>(
        name, [clips = scene.selection().clips, change](const Document& doc, const Value& value) {
            return edit::keepAttachedStates(
                doc, edit::updateClips(doc, clips, [&](Clip& clip) { change(clip, value); }));
        });
}

void inspectPlayback(const Scene& scene, Form& form, const Clip& shown, const CommonToClips& common) {
    const std::array modes{Option{"Loop"}, Option{"Once"}, Option{"Ping-pong"}};
    form.heading("Playback");
    if (const auto mode = segments(scene.ui, "Mode", form.row(), modes,
                                   *common.mode ? static_cast<int>(**common.mode) : -1))
        scene.act.run(editor::commandById(std::array{"clip.loop", "clip.once", "clip.oscillate"}[*mode]));
    form.number("Speed", {.value = *common.speed,
                          .change = editingClips<double>(
                              scene, "Set Speed",
                              [](Clip& clip, const double& speed) { clip.playback.speed = speed; }),
                          .least = kMinSpeed,
                          .most = kMaxSpeed,
                          .decimals = 3,
                          .step = 0.05,
                          .unit = "×",
                          .tooltip = "Saved and exported, unlike slow motion"});
    if (*common.mode != Mode::Once) {
        form.number("Repeat",
                    {.value = *common.passes,
                     .change = editingClips<double>(
                         scene, "Set Repeat",
                         [](Clip& clip, const double& passes) { clip.playback.passes = whole(passes); }),
                     .least = 0,
                     .most = kMaxPasses,
                     .zero = "Endless",
                     .tooltip = "How often it plays; each way of a ping-pong counts. 0 is endless"});
        const auto setLoopStart = [](Clip& clip, const double& place) {
            clip.playback.loopStart =
                std::max(std::min(whole(place), static_cast<int>(clip.frames.size())) - 1, 0);
        };
        form.number("Loop from", {.value = *common.loopStart,
                                  .change = editingClips<double>(scene, "Set Loop Start", setLoopStart),
                                  .least = 1,
                                  .most = std::max(static_cast<double>(shown.frames.size()), 1.0),
                                  .prefix = "Frame",
                                  .tooltip = "In playing order. Earlier frames play only once"});
    }
    form.pick("Next clip",
              !*common.next        ? "Mixed"
              : shown.next.empty() ? "Hold the frame"
                                   : shown.next,
              [&] {
                  const auto change = editingClips<std::string>(
                      scene, "Set Next Clip", [](Clip& clip, const std::string& next) { clip.next = next; });
                  std::vector items{choosing<std::string>("Hold the frame", change, "", *common.next == "")};
                  for (const Clip& clip : scene.doc().clips)
                      items.push_back(choosing(clip.name, change, clip.name, *common.next == clip.name));
                  return items;
              });
    if (!shown.next.empty() && !scene.look(shown).schedule.ends())
        form.note("An endless clip never gets to its next one. Set it to Once, or limit its repeats.",
                  scene.ui.theme.warning);
    form.check("Reverse", *common.reverse,
               editingClips<bool>(scene, "Set Reverse",
                                  [](Clip& clip, const bool& reverse) { clip.playback.reverse = reverse; }));
}

void inspectPhases(const Scene& scene, Form& form, const AttackPhases& phases) {
    Ui& ui = scene.ui;
    const Area row = form.row(42);
    ui.fill(row, ui.theme.well, kRadius);
    const std::array<std::tuple<std::string_view, Ticks, Rgba>, 4> parts{
        {{"Start-up", phases.lengthOf(PhaseKind::StartUp), ui.theme.success},
         {"Active", phases.lengthOf(PhaseKind::Active), ui.theme.danger},
         {"Recovery", phases.lengthOf(PhaseKind::Recovery), ui.theme.info},
         {"Total", phases.total(), ui.theme.dim}}};
    const bool inMillis = scene.editor.preferences.unit == TimeUnit::Milliseconds;
    for (int index = 0; index < 4; ++index) {
        const auto& [name, time, color] = parts[index];
        Area cell = row.inset(2, 4).column(index, 4);
        ui.text(cell.takeTop(16), name, {color, Font::Small, Align::Centre});
        label(ui, name, cell, inMillis ? formatNumber(toMillis(time), 0) + " ms" : scene.time(time),
              {ui.theme.text, Font::Body, Align::Centre});
    }
    // Or the three would not add up to the total.
    if (const Ticks gaps = phases.lengthOf(PhaseKind::Gap); gaps > Ticks{0})
        form.note(fmt::format("The total includes {} between hits. In game frames the hits read {}.",
                              scene.time(gaps),
                              cellText({.phases = phases}, {MoveColumn::Kind::Active}, scene.doc().gameRate)),
                  {}, "Gaps");
}

void inspectFacing(const Scene& scene, Form& form, const Clip& shown, const CommonToClips& common) {
    Area tools = form.heading("State and facing");
    commandIcon(scene, "clip.mirror", tools.takeRight(24).centred(24, 24), Icon::None, true);
    commandIcon(scene, "clip.facings", tools.takeRight(26).centred(24, 24), Icon::None, true);
    form.text("State",
              {*common.state,
               editingClips<std::string>(scene, "Set State",
                                         [](Clip& clip, const std::string& state) { clip.state = state; }),
               "Such as walk"});
    form.pick("Facing", *common.facing ? facingTitle(shown.facing) : "Mixed", [&] {
        const auto change = editingClips<Facing>(scene, "Set Facing", [](Clip& clip, const Facing& facing) {
            clip.facing = facing;
            if (clip.state.empty() && facing != Facing::None) clip.state = clip.name;
        });
        std::vector<MenuItem> items;
        for (int index = 0; index <= kFacingCount; ++index) {
            const auto facing = static_cast<Facing>((index + kFacingCount) % (kFacingCount + 1));
            items.push_back(choosing(facingTitle(facing), change, facing, *common.facing == facing));
        }
        return items;
    });
    const Clip* source = scene.doc().clip(shown.mirrorOf);
    if (source == nullptr) return;
    form.note(fmt::format("A live mirror of {}: an edit of either changes both.", source->name), {},
              "Mirror");
    commandButton(scene, "clip.unlink", "Unlink", form.row());
}

}  // namespace

void inspectClips(const Scene& scene, Form& form) {
    const Clip* clip = scene.session.clip();
    if (clip == nullptr)
        return form.note(
            "A clip's name, timing and mode are set here. Add a sheet, or pick frames on one and press N.");
    const std::vector<ClipId>& selected = scene.selection().clips;
    if (selected.size() == 1)
        form.text("Name", {clip->name, renaming(scene, clip->id)});
    else
        label(scene.ui, "Selected", form.row(), counted(std::ssize(selected), "clip") + " selected",
              {scene.ui.theme.accent, Font::Strong});
    inspectTiming(scene, form, {selected});
    if (const auto& phases = scene.look(*clip).phases; phases && selected.size() == 1) {
        inspectPhases(scene, form, *phases);
        if (clip->playback.speed != 1)
            form.note("The phases are as played, at " + formatNumber(clip->playback.speed, 3) +
                      "× speed. Durations and the ruler are before it.");
    }
    const CommonToClips common = commonToSelectedClips(scene);
    inspectPlayback(scene, form, *clip, common);
    inspectPlacing(scene, form, {selected});
    pickAClip(scene, form, "Ghost", scene.tab.ghost,
              scene.act.calling<ClipId>([](Editor&, Tab& tab, ClipId ghost, Phase) { tab.ghost = ghost; }));
    inspectFacing(scene, form, *clip, common);
    form.heading("Project");
    form.number("Game rate", {.value = scene.doc().gameRate,
                              .change = scene.act.editing<double>("Set Game Rate",
                                                                  [](Document doc, double rate) {
                                                                      doc.gameRate = whole(rate);
                                                                      return doc;
                                                                  }),
                              .least = 1,
                              .most = kMaxGameRate,
                              .unit = " fps",
                              .tooltip = "What a game frame, as in 6f, is measured by"});
}

}  // namespace flipsheet::ui
