#include <fmt/core.h>

#include "app/editor/actions/selecting.hpp"
#include "app/ui/art_ground.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/inspector/inspector.hpp"
#include "core/edit/facings.hpp"

namespace flipsheet::ui {
namespace {

using enum Facing;

// The orders in which sheets usually have their rows.
std::vector<std::vector<Facing>> usualOrders(std::size_t count) {
    if (count == 2) return {{Right, Left}, {Left, Right}, {Down, Up}};
    if (count == 3) return {{Down, Right, Up}, {Down, Up, Right}, {Down, Left, Up}, {Up, Right, Down}};
    if (count == 4)
        return {{Down, Left, Right, Up},
                {Up, Left, Down, Right},
                {Up, Right, Down, Left},
                {Down, Up, Left, Right},
                {Down, Right, Up, Left}};
    return {{Down, DownRight, Right, UpRight, Up, UpLeft, Left, DownLeft},
            {Down, DownLeft, Left, UpLeft, Up, UpRight, Right, DownRight},
            {Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft},
            {Left, UpLeft, Up, UpRight, Right, DownRight, Down, DownLeft}};
}

// The one that the user chose last comes first.
std::vector<std::vector<Facing>> offeredOrders(const editor::Preferences& preferences, std::size_t count) {
    std::vector<std::vector<Facing>> orders = usualOrders(count);
    for (std::vector<Facing>& order : orders) order.resize(count);
    for (const std::vector<Facing>& chosen : preferences.facingOrders) {
        if (chosen.size() != count) continue;
        std::erase(orders, chosen);
        orders.insert(orders.begin(), chosen);
    }
    return orders;
}

std::string orderTitle(const std::vector<Facing>& order) {
    std::string title;
    for (std::size_t index = 0; index < std::min<std::size_t>(order.size(), 4); ++index)
        title += (index > 0 ? ", " : "") + facingTitle(order[index]);
    return order.size() > 4 ? title + "…" : title;
}

void drawFacingRow(const Scene& scene, editor::FacingsDialog& state, const Clip& clip, int index, Area row) {
    Ui& ui = scene.ui;
    const Area picture = row.takeLeft(row.h, 10);
    ui.fill(picture, behindArt(ui.theme, ui.theme.well), 4);
    drawPlaying(ui, scene.source(), clip, scene.look(clip), scene.session.transport.clock(),
                picture.inset(1));
    dropdown(ui, fmt::format("Facing {}", index + 1), row.takeRight(130, kGap).centredRow(kRowHeight),
             facingTitle(state.facings[index]), [&] {
                 const Change<Facing> change = [&state, index](Facing facing, Phase) {
                     // Taking another row's facing hands it this one's.
                     std::replace(state.facings.begin(), state.facings.end(), facing,
                                  Facing{state.facings[index]});
                     state.facings[index] = facing;
                 };
                 std::vector<MenuItem> items;
                 items.reserve(kFacingCount);
                 for (int way = 0; way < kFacingCount; ++way)
                     items.push_back(choosing(facingTitle(static_cast<Facing>(way)), change,
                                              static_cast<Facing>(way),
                                              static_cast<Facing>(way) == state.facings[index]));
                 return items;
             });
    ui.text(row, clip.name, {.color = ui.theme.text, .keepsEnd = true});
}

}  // namespace

void drawFacingsDialog(const Scene& scene, editor::FacingsDialog& state) {
    Ui& ui = scene.ui;
    std::vector<ClipId> clips = editor::inListOrder(scene.doc(), scene.selection().clips);
    if (clips.size() < 2) return closeDialog(scene);
    const bool hasTooMany = clips.size() > kFacingCount;
    clips.resize(std::min<std::size_t>(clips.size(), kFacingCount));
    const std::vector<std::vector<Facing>> orders = offeredOrders(scene.editor.preferences, clips.size());
    if (state.facings.size() != clips.size()) state.facings = orders.front();
    if (!state.state) state.state = scene.doc().clip(clips.front())->state;

    Modal modal(ui, "Facings", "Set State and Facings",
                {.width = 440, .height = 204 + 49.0 * static_cast<double>(clips.size())});
    {
        Form form(ui, "Rows", modal.body, 20);
        liveField(ui, "State", form.labelled("State"), *state.state, "Such as walk", Icon::None, state.isNew);
        form.pick("Order", orderTitle(state.facings), [&] {
            std::vector<MenuItem> items;
            items.reserve(orders.size());
            for (const std::vector<Facing>& order : orders)
                items.push_back({orderTitle(order), [&state, order] { state.facings = order; }});
            return items;
        });
        for (int index = 0; index < std::ssize(clips); ++index)
            drawFacingRow(scene, state, *scene.doc().clip(clips[index]), index, form.row(44));
    }
    const bool applies = modal.action("Apply", Look::Primary,
                                      hasTooMany             ? "A state has at most eight facings"
                                      : state.state->empty() ? "Name the state"
                                                             : "");
    if (applies) {
        scene.act.onEditor(
            [order = state.facings](Editor& editor) { editor::noteFacingOrder(editor.preferences, order); });
        scene.act.edit("Set Facings", Phase::Commit,
                       [clips, name = *state.state, facings = state.facings](Document doc) {
                           return edit::setFacings(std::move(doc), clips, name, facings);
                       });
    }
    if (modal.action("Cancel") || applies || modal.isDismissed()) closeDialog(scene);
}

}  // namespace flipsheet::ui
