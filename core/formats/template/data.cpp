#include "core/formats/template/data.hpp"

#include <memory>

#include "core/base/durations.hpp"
#include "core/base/strings.hpp"
#include "core/formats/syntax/escaping.hpp"

namespace flipsheet::formats {
namespace {

template <class Number>
TemplateNumber numberValue(Number number) {
    return {formatNumber(static_cast<double>(number), 9)};
}

void addRect(TemplateFields& fields, const Rect& rect) {
    fields["x"] = numberValue(rect.x);
    fields["y"] = numberValue(rect.y);
    fields["w"] = numberValue(rect.w);
    fields["h"] = numberValue(rect.h);
}

void addTime(TemplateFields& fields, const std::string& name, Ticks time) {
    fields[name + "_ms"] = TemplateNumber{exactMillis(time)};
    fields[name + "_s"] = TemplateNumber{exactSeconds(time)};
}

// Adds the list as `name`, and its length as `countName`. Each item also learns its place.
template <class Item, class Describe>
void addList(TemplateFields& fields, const std::string& name, const std::string& countName,
             const std::vector<Item>& items, const Describe& describe) {
    fields[countName] = numberValue(items.size());
    fields[name] = TemplateList{items.size(), [&items, describe](std::size_t index) {
                                    TemplateFields item;
                                    item["index"] = numberValue(index);
                                    item["number"] = numberValue(index + 1);
                                    item["first"] = index == 0;
                                    item["last"] = index + 1 == items.size();
                                    describe(item, items[index], index);
                                    return item;
                                }};
}

void describeBox(TemplateFields& fields, const Box& box, std::size_t /*index*/) {
    fields["name"] = TemplateText{box.name};
    fields["kind"] = TemplateText{box.kind};
    addRect(fields, box.rect);
    addList(fields, "data", "data_count", box.data, [](TemplateFields& item, const auto& entry, std::size_t) {
        item["key"] = TemplateText{entry.first};
        item["value"] = TemplateText{entry.second};
    });
}

void describePoint(TemplateFields& fields, const NamedPoint& point, std::size_t /*index*/) {
    fields["name"] = TemplateText{point.name};
    fields["x"] = numberValue(point.at.x);
    fields["y"] = numberValue(point.at.y);
    fields["angle"] = numberValue(point.angle);
    fields["behind"] = point.behind;
}

void describeEffects(TemplateFields& fields, const pack::StepEffects& effects) {
    const auto pieces = std::make_shared<std::vector<SpanPiece>>(effects.spans);
    addList(fields, "spans", "span_count", *pieces,
            [pieces](TemplateFields& item, const SpanPiece& piece, std::size_t) {
                item["name"] = TemplateText{piece.name};
                addTime(item, "from", piece.from);
                addTime(item, "to", piece.to);
            });
    fields["motion_x"] = numberValue(effects.motion.x);
    fields["motion_y"] = numberValue(effects.motion.y);
}

void describeFrame(TemplateFields& fields, const EngineExport& baked, const pack::BakedClip& clip,
                   std::size_t index) {
    const Frame& frame = clip.clip->frames[index];
    const pack::Picture& picture = clip.pictures[index];
    fields["frame"] = numberValue(index);
    fields["image"] = numberValue(picture.page);
    fields["path"] = TemplateText{baked.pages[picture.page].name};
    addRect(fields, picture.rect);
    fields["origin_x"] = numberValue(-picture.placed.x);
    fields["origin_y"] = numberValue(-picture.placed.y);
    fields["trim_x"] = numberValue(pack::cornerWithin(clip.canvas, picture).x);
    fields["trim_y"] = numberValue(pack::cornerWithin(clip.canvas, picture).y);
    const Size page = baked.pages[picture.page].size;
    fields["u0"] = numberValue(picture.rect.x / static_cast<double>(page.w));
    fields["v0"] = numberValue(picture.rect.y / static_cast<double>(page.h));
    fields["u1"] = numberValue(picture.rect.right() / static_cast<double>(page.w));
    fields["v1"] = numberValue(picture.rect.bottom() / static_cast<double>(page.h));
    addTime(fields, "duration", frame.duration);
    addList(fields, "boxes", "box_count", frame.boxes.items(), describeBox);
    addList(fields, "points", "point_count", frame.points.items(), describePoint);
    addList(fields, "events", "event_count", frame.events,
            [](TemplateFields& item, const std::string& event, std::size_t) {
                item["name"] = TemplateText{event};
            });
}

void describePlayback(TemplateFields& fields, const Clip& clip) {
    fields["mode"] = TemplateText{std::string(modeName(clip.playback.mode))};
    fields["reverse"] = clip.playback.reverse;
    fields["passes"] = numberValue(clip.playback.passes);
    fields["loop_start"] = numberValue(clip.playback.loopStart);
    fields["speed"] = numberValue(clip.playback.speed);
    fields["next"] = TemplateText{clip.next};
    fields["state"] = TemplateText{clip.state};
    fields["facing"] = TemplateText{std::string(facingName(clip.facing))};
}

void describeClip(TemplateFields& fields, const EngineExport& baked, const pack::BakedClip& clip) {
    describePlayback(fields, clip.clip);
    fields["loops"] = clip.shown.loops;
    fields["loop_from"] = numberValue(clip.shown.loopFrom);
    addTime(fields, "length", clip.shown.length());
    fields["canvas_w"] = numberValue(clip.canvas.w);
    fields["canvas_h"] = numberValue(clip.canvas.h);
    addList(fields, "frames", "frame_count", clip.pictures,
            [&](TemplateFields& item, const pack::Picture&, std::size_t index) {
                describeFrame(item, baked, clip, index);
                const Frame& frame = clip.clip->frames[index];
                describeEffects(item, {pack::piecesInEffect(frame), frame.motion});
            });
    addList(fields, "steps", "step_count", clip.shown.steps,
            [&](TemplateFields& item, const Step& step, std::size_t) {
                describeFrame(item, baked, clip, step.frame);
                addTime(item, "start", step.start);
                addTime(item, "duration", step.duration);
                const auto found = clip.effects.find(step.start);
                describeEffects(item, found != clip.effects.end() ? found->second : pack::StepEffects{});
            });
}

}  // namespace

TemplateFields templateData(const EngineExport& baked, const std::vector<NamedSound>& sounds) {
    TemplateFields fields;
    fields["stem"] = TemplateText{baked.stem};
    fields["game_rate"] = numberValue(baked.doc.gameRate);
    addList(fields, "images", "image_count", baked.pages,
            [](TemplateFields& item, const pack::BakedPage& page, std::size_t) {
                item["path"] = TemplateText{page.name};
                item["w"] = numberValue(page.size.w);
                item["h"] = numberValue(page.size.h);
            });
    addList(fields, "sounds", "sound_count", sounds,
            [](TemplateFields& item, const NamedSound& sound, std::size_t) {
                item["event"] = TemplateText{sound.event};
                item["path"] = TemplateText{sound.path};
            });
    const auto identifiers =
        std::make_shared<std::vector<std::string>>(pack::distinctNames(baked.doc.clips, {identifierFor}));
    addList(fields, "clips", "clip_count", baked.clips,
            [&baked, identifiers](TemplateFields& item, const pack::BakedClip& clip, std::size_t index) {
                item["name"] = item["clip"] = TemplateText{clip.name, (*identifiers)[index]};
                describeClip(item, baked, clip);
            });
    return fields;
}

}  // namespace flipsheet::formats
