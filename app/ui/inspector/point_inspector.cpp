#include "app/ui/inspector/point_inspector.hpp"

#include "app/editor/attachments/attached_loading.hpp"
#include "app/editor/attachments/attaching.hpp"
#include "app/ui/inspector/inspector.hpp"
#include "core/base/angles.hpp"
#include "core/edit/attachments.hpp"
#include "core/model/held_clips.hpp"

namespace flipsheet::ui {
namespace {

// One value of the points of a name, over several frames.
template <class Value>
struct PointsField {
    std::optional<Value> common{};
    Change<Value> change{};
};

template <class Value>
PointsField<Value> pointsField(const Scene& scene, const char* title, const edit::FrameSelection& frames,
                               const std::string& name, Value NamedPoint::* member) {
    Common<Value> common;
    edit::forEachPoint(scene.doc(), frames, name,
                       [&](const NamedPoint& point) { common.add(point.*member); });
    return {*common, scene.act.editing<Value>(title, [frames, name, member](Document doc, Value value) {
                return edit::updatePoints(std::move(doc), frames, name,
                                          [&](NamedPoint& point) { point.*member = value; });
            })};
}

void inspectBehind(const Scene& scene, Form& form, const edit::FrameSelection& frames,
                   const std::string& name) {
    const Area row = form.labelled("Behind");
    const Ui::Scope scope(scene.ui, "Behind");
    const auto check = [&](std::string_view title, int column, const edit::FrameSelection& where) {
        const PointsField field = pointsField(scene, "Set Behind", where, name, &NamedPoint::behind);
        if (const auto behind = checkbox(scene.ui, title, row.column(column, 2, 4), field.common))
            field.change(*behind, Phase::Commit);
    };
    check(frames.frames.size() > 1 ? "Frames" : "Frame", 0, frames);
    check(scene.selection().clips.size() > 1 ? "Clips" : "Clip", 1, {scene.selection().clips});
}

std::vector<MenuItem> itemsToHold(const Scene& scene, const std::string& point) {
    const Attachment* present = attachmentOn(scene.doc(), point);
    const auto attach =
        scene.act.editing<Attachment>("Attach Clip", [](Document doc, const Attachment& chosen) {
            return edit::attach(std::move(doc), chosen.point, chosen.clip, chosen.project);
        });
    const auto detach = scene.act.editing<std::string>(
        "Detach Clip",
        [](Document doc, const std::string& name) { return edit::attach(std::move(doc), name, ""); });
    std::vector<MenuItem> items{choosing("Nothing", detach, point, present == nullptr),
                                {.title = "From Another Project or Image…",
                                 .run =
                                     [act = scene.act, point] {
                                         act([point](Editor& editor, Tab& tab) {
                                             editor::askForAttachment(editor.host, editor.messages, tab,
                                                                      point);
                                         });
                                     },
                                 .icon = Icon::Folder}};
    const auto addClipsOf = [&](const Document& doc, const Path& project) {
        for (bool isFirst = true; const std::string& name : attachableNames(doc)) {
            const bool isChosen = present != nullptr && present->clip == name && present->project == project;
            MenuItem& item =
                items.emplace_back(choosing(name, attach, Attachment{point, name, project}, isChosen));
            item.keys = project.filename().string();
            item.afterGap = std::exchange(isFirst, false);
        }
    };
    for (const auto& [path, other] : scene.tab.attached.byPath) addClipsOf(other->file.doc, path);
    addClipsOf(scene.doc(), {});
    return items;
}

// Short, as the list of problems has the whole of it.
std::string whyNotShown(const Scene& scene, const Attachment& attachment) {
    if (attachment.project.empty())
        return clipToHold(scene.doc(), attachment.clip, Facing::None) == nullptr
                   ? "This project has no such clip."
                   : "";
    const editor::AttachedProject* other = editor::attachedProject(scene.tab, attachment.project);
    if (other == nullptr || project::faultOf(attachment, other->file).empty()) return {};
    return attachment.project.filename().string() + (other->file.fault.empty() ? " has no such clip."
                                                     : other->file.stamps.at(attachment.project).exists
                                                         ? " cannot be read; see Problems."
                                                         : " is missing. Choose it again where it is now.");
}

void inspectAttachment(const Scene& scene, Form& form, const std::string& point) {
    const Attachment* attachment = attachmentOn(scene.doc(), point);
    form.pick("Holds", attachment != nullptr ? attachment->clip : "Nothing",
              [&] { return itemsToHold(scene, point); });
    if (attachment == nullptr) return;
    if (const std::string fault = whyNotShown(scene, *attachment); !fault.empty())
        form.note(fault, scene.ui.theme.warning, "Not shown");
    else if (!attachment->project.empty())
        label(scene.ui, "Held file", form.labelled(""), "from " + attachment->project.filename().string(),
              {.color = scene.ui.theme.dim, .font = Font::Small, .keepsEnd = true});
}

}  // namespace

void inspectPoint(const Scene& scene, Form& form, const Frame& frame, int index) {
    const NamedPoint& point = frame.points[index];
    const auto rename = scene.act.editing<std::string>(
        "Rename Point",
        [clip = scene.selection().clip, id = frame.id, index](const Document& doc, const std::string& name) {
            return edit::renamePoint(doc, clip, id, index, name);
        });
    nameField(scene, "Name", form.labelled("Name"), {point.name, rename}, edit::Named::Point);
    const auto part = [&](std::string_view prefix, int Point::* member) {
        return NumberField{.value = point.at.*member,
                           .change = editingItem<double>(scene, "Move Point", frame, &Frame::points, index,
                                                         [member](NamedPoint& edited, double value) {
                                                             edited.at.*member = whole(value);
                                                         }),
                           .prefix = prefix};
    };
    form.pair("Position", part("X", &Point::x), part("Y", &Point::y));
    const edit::FrameSelection frames = edit::framesAlongWith(scene.selection(), frame.id);
    const PointsField angle = pointsField(scene, "Turn Point", frames, point.name, &NamedPoint::angle);
    form.number("Angle", {.value = angle.common,
                          .change = angle.change,
                          .least = -kMaxAngle,
                          .most = kMaxAngle,
                          .decimals = 2,
                          .unit = "°",
                          .tooltip = "Clockwise. It turns what the point holds"});
    inspectBehind(scene, form, frames, point.name);
    inspectAttachment(scene, form, point.name);
}

}  // namespace flipsheet::ui
