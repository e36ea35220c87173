#include <algorithm>
#include <array>
#include <cmath>

#include "app/editor/files/export_choices.hpp"
#include "app/editor/files/saving.hpp"
#include "app/editor/page/real_folders.hpp"
#include "app/ui/dialogs/export_parts.hpp"
#include "app/ui/inspector/inspector.hpp"
#include "core/formats/game_json/players.hpp"
#include "core/formats/pictures/pictures.hpp"
#include "core/formats/table.hpp"
#include "core/io/mounts.hpp"
#include "core/io/paths.hpp"
#include "core/model/used_art.hpp"
#include "core/pack/scaling.hpp"
#include "core/project/outputs/output_names.hpp"
#include "core/project/outputs/target_series.hpp"
#include "core/project/outputs/variant_art.hpp"

namespace flipsheet::ui {
namespace {

constexpr Rgba kFirstBackground{27, 40, 56, 255};

const editor::ExportDraft& draftOf(const Scene& scene) {
    return std::get<editor::ExportDialog>(scene.editor.workspace.dialog).draft;
}

template <class Value>
Change<Value> editingTarget(const Scene& scene, const std::function<void(ExportTarget&, Value)>& change) {
    return [act = scene.act, index = draftOf(scene).shown, change](const Value& value, Phase) {
        editDraft(act, [=](editor::ExportDraft& draft, const Tab&) {
            if (index < std::ssize(draft.targets)) change(draft.targets[index], value);
        });
    };
}

std::string pathAsTyped(const editor::Host& host, const Path& path, const Path& folder) {
    if (path.empty()) return "";
    const std::string relative = io::relativePath(path, folder);
    if (!host.page) return relative.starts_with("../..") ? io::textOfPath(path) : relative;
    return io::mountOf(path).root == io::mountOf(folder).root ? relative : io::displayPath(path);
}

// Typed paths start from the project's folder.
void drawPathField(const Scene& scene, Form& form, std::string_view label, const ExportTarget& target,
                   Path ExportTarget::* member, const editor::FileQuestion& question) {
    const Path folder = editor::folderOf(scene.editor.host, scene.tab);
    const bool isOutput = member == &ExportTarget::path;
    const auto setPath =
        editingTarget<Path>(scene, [member, isOutput](ExportTarget& edited, const Path& path) {
            edited.*member = isOutput ? project::portablePath(path) : path;
        });
    scene.ui.text(form.row(14), label, {scene.ui.theme.dim});
    Area row = form.row();
    // A download has no folder to be chosen.
    const bool browses = !scene.editor.host.page || !isOutput || editor::isOnDisk(target.path);
    const Area browser = browses ? row.takeRight(kRowHeight, 4) : Area{};
    textField(scene.ui, label, row,
              {pathAsTyped(scene.editor.host, target.*member, folder),
               [setPath, folder, isOutput](const std::string& typed, Phase phase) {
                   if (!typed.empty())
                       setPath(io::absolutePath(io::pathFrom(folder, typed, isOutput)), phase);
               }});
    const Ui::Scope scope(scene.ui, label);
    if (!browses || !iconButton(scene.ui, "Browse", browser, Icon::Open, true)) return;
    scene.act.onEditor([question, setPath, isOutput](Editor& editor) {
        editor.messages.askForFiles(question, [setPath](Editor&, const std::vector<Path>& paths) {
            setPath(io::absolutePath(paths.front()), Phase::Commit);
        });
        // A page can name no way to another folder, so this one is chosen within the open one.
        if (editor.host.page && isOutput) editor.messages.fileRequest = editor.messages.takeNewFileRequest();
    });
}

void drawDestinations(const Scene& scene, Form& form, const ExportTarget& target) {
    const std::array options{Option{"An engine"}, Option{"A picture"}, Option{"A colleague"}};
    form.heading("Where is it going?");
    if (const auto picked = segments(scene.ui, "Destination", form.row(32), options,
                                     static_cast<int>(editor::destinationOf(target))))
        editDraft(scene.act, [picked, &host = scene.editor.host](editor::ExportDraft& draft, const Tab& tab) {
            editor::setDestination(draft, host, tab, static_cast<editor::Destination>(*picked));
        });
}

// Those of the chosen destination come first.
std::vector<MenuItem> formatItems(const Scene& scene, const ExportTarget& target) {
    const Change<ExportTarget> change = [act = scene.act, index = draftOf(scene).shown](
                                            const ExportTarget& kind, Phase) {
        editDraft(act, [=](editor::ExportDraft& edited, const Tab& tab) {
            editor::setTargetFormat(edited, tab.session, index, kind.format, kind.strips);
        });
    };
    std::vector<ExportTarget> kinds;
    for (const formats::Format& format : formats::allFormats()) {
        if (format.write != nullptr && format.id != "project")
            kinds.push_back({.format = std::string(format.id)});
        if (format.id == "unity") kinds.push_back({.format = "sheet", .strips = true});
    }
    std::array order{editor::Destination::Engine, editor::Destination::Picture,
                     editor::Destination::Colleague};
    std::ranges::rotate(order, std::ranges::find(order, editor::destinationOf(target)));
    std::vector<MenuItem> items;
    for (const editor::Destination destination : order) {
        const std::size_t first = items.size();
        for (const ExportTarget& kind : kinds) {
            if (editor::destinationOf(kind) != destination) continue;
            items.push_back(
                choosing(formatTitle(kind), change, kind, formatTitle(kind) == formatTitle(target)));
            items.back().keys = editor::endingOf(kind);
        }
        items[first].afterGap = first > 0;
    }
    return items;
}

void drawVariantPick(const Scene& scene, Form& form, const ExportTarget& target) {
    const Document& doc = scene.doc();
    const bool isEvery = target.variant.empty() && project::hasMark(doc, target.path, project::kVariantMark);
    const std::string every = "Every variant";
    const std::string chosen =
        target.variant.empty() && !doc.variants.empty() ? doc.variants.front()->name : target.variant;
    form.pick("Variants", isEvery ? every : chosen, [&] {
        const auto change =
            editingTarget<std::string>(scene, [doc](ExportTarget& edited, const std::string& variant) {
                edited.variant = variant;
                if (variant.empty()) editor::setMark(edited, doc, project::kVariantMark, true);
            });
        std::vector items{choosing<std::string>(every, change, "", isEvery)};
        for (const Variant& variant : doc.variants)
            items.push_back(choosing(variant.name, change, variant.name, !isEvery && variant.name == chosen));
        return items;
    });
}

struct ClipsChoice {
    std::string title{};
    std::string clip{};
    bool isEach = false;
    ClipsShown shown = ClipsShown::One;
};

// Those that name no clip.
std::vector<ClipsChoice> waysToChooseClips(const Document& doc, const ExportTarget& target,
                                           const formats::Format& format) {
    std::vector<ClipsChoice> choices;
    if (!format.holdsOneClip) choices.push_back({"All clips"});
    if (doc.clips.size() > 1 && formats::drawsPictures(format) && !target.strips)
        choices.push_back(
            {.title = format.extension.empty() ? "A folder for each clip" : "A file for each clip",
             .isEach = true});
    if (doc.clips.size() > 1 && formats::drawsAnimation(format)) {
        choices.push_back({.title = "All clips together", .shown = ClipsShown::Together});
        choices.push_back({.title = "All clips in turn", .shown = ClipsShown::InTurn});
    }
    return choices;
}

std::string chosenClipsTitle(const Document& doc, const ExportTarget& target, const formats::Format& format) {
    if (!target.clip.empty()) return target.clip;
    const bool isEach = project::hasMark(doc, target.path, project::kClipMark);
    for (const ClipsChoice& choice : waysToChooseClips(doc, target, format))
        if (isEach ? choice.isEach : !choice.isEach && choice.shown == target.picture.clips)
            return choice.title;
    return isEach ? "A file for each clip" : doc.clips.empty() ? "" : doc.clips.front()->name;
}

void drawClipsPick(const Scene& scene, Form& form, const ExportTarget& target,
                   const formats::Format& format) {
    const Document& doc = scene.doc();
    const std::string chosen = chosenClipsTitle(doc, target, format);
    form.pick("Clips", chosen, [&] {
        const auto change =
            editingTarget<ClipsChoice>(scene, [doc](ExportTarget& edited, const ClipsChoice& choice) {
                // A picture that started again goes on doing so.
                const bool repeats =
                    choice.shown == ClipsShown::One && edited.picture.clips != ClipsShown::One;
                edited.clip = choice.clip;
                edited.picture.clips = repeats ? ClipsShown::InTurn : choice.shown;
                editor::setMark(edited, doc, project::kClipMark, choice.isEach);
            });
        std::vector<ClipsChoice> choices = waysToChooseClips(doc, target, format);
        const std::size_t firstClip = choices.size();
        for (const Clip& clip : doc.clips) choices.push_back({clip.name, clip.name});
        std::vector<MenuItem> items;
        for (const ClipsChoice& choice : choices) {
            items.push_back(choosing(choice.title, change, choice, choice.title == chosen));
            items.back().afterGap = firstClip > 0 && items.size() == firstClip + 1;
        }
        return items;
    });
}

void drawRepeatCheck(const Scene& scene, Form& form, const ExportTarget& target) {
    const Document& doc = scene.doc();
    const bool isEach = target.clip.empty() && project::hasMark(doc, target.path, project::kClipMark);
    const Result<const Clip*> only = chooseClip(doc, target.clip);
    const auto ends = [&](const Clip& clip) { return scene.look(clip).schedule.ends(); };
    if (!only || !showsOneClip(target, doc) ||
        !(isEach ? std::ranges::any_of(doc.clips, ends) : ends(**only)))
        return;
    form.check(
        "Repeat clips that end", target.picture.clips != ClipsShown::One,
        editingTarget<bool>(scene, [clip = isEach ? "" : (*only)->name](ExportTarget& edited, bool on) {
            edited.clip = clip;
            edited.picture.clips = on ? ClipsShown::InTurn : ClipsShown::One;
        }));
}

void drawPlayerPick(const Scene& scene, Form& form, const ExportTarget& target) {
    const formats::GamePlayer* chosen = formats::findPlayer(target.player);
    form.pick("Player", chosen != nullptr ? std::string(chosen->title) : "None", [&] {
        const auto change = editingTarget<std::string>(
            scene, [](ExportTarget& edited, const std::string& player) { edited.player = player; });
        std::vector items{choosing<std::string>("None", change, "", chosen == nullptr)};
        for (const formats::GamePlayer& player : formats::allPlayers())
            items.push_back(
                choosing(std::string(player.title), change, std::string(player.id), &player == chosen));
        return items;
    });
}

// `field` gives the setting within a target.
template <class Field>
NumberField wholeSetting(const Scene& scene, Field field, int value, const PackLimit& limit,
                         std::string_view unit, std::string_view tooltip) {
    return {.value = static_cast<double>(value),
            .change = editingTarget<double>(
                scene, [field](ExportTarget& edited, double typed) { field(edited) = whole(typed); }),
            .least = static_cast<double>(limit.least),
            .most = static_cast<double>(limit.most),
            .unit = unit,
            .tooltip = tooltip};
}

void drawPackingCheck(const Scene& scene, Form& form, std::string_view title, const ExportTarget& target,
                      bool PackSettings::* member) {
    form.check(
        title, target.packing.*member,
        editingTarget<bool>(scene, [member](ExportTarget& edited, bool on) { edited.packing.*member = on; }));
}

// Painted art is scaled smoothly, and pixel art only by whole numbers.
void drawScale(const Scene& scene, Form& form, const PackSettings& packing) {
    const bool isFree = packing.smooth || scene.tab.art.isSmooth();
    form.number("Scale",
                {.value = packing.scale,
                 .change = editingTarget<double>(scene,
                                                 [isFree](ExportTarget& edited, double scale) {
                                                     edited.packing.scale = scale;
                                                     edited.packing.smooth =
                                                         edited.packing.smooth || (isFree && scale != 1);
                                                 }),
                 .least = isFree ? pack::kLeastSmoothScale : kScaleLimit.least,
                 .most = kScaleLimit.most,
                 .decimals = isFree ? 3 : 0,
                 .step = isFree ? 0.05 : 1,
                 .unit = "×",
                 .tooltip = isFree ? "Origins, boxes, points and motion scale too"
                                   : "A whole number keeps pixels sharp; with Smooth it may be 0.5"});
    form.check("Smooth, for painted art", packing.smooth,
               editingTarget<bool>(scene, [](ExportTarget& edited, bool on) {
                   edited.packing.smooth = on;
                   if (!on) edited.packing.scale = std::max(std::round(edited.packing.scale), 1.0);
               }));
}

void drawPackSettings(const Scene& scene, Form& form, const ExportTarget& target) {
    const PackSettings& packing = target.packing;
    const auto number = [&](auto member, int value, const PackLimit& limit, std::string_view tooltip) {
        return wholeSetting(
            scene, [member](ExportTarget& edited) -> auto& { return edited.packing.*member; }, value, limit,
            " px", tooltip);
    };
    drawScale(scene, form, packing);
    const std::array layouts{Option{"Atlas"}, Option{"Grid"}, Option{"Strip"}};
    if (!target.strips)
        form.choice("Layout", layouts, static_cast<int>(packing.layout),
                    editingTarget<int>(scene, [](ExportTarget& edited, int layout) {
                        edited.packing.layout = static_cast<PackLayout>(layout);
                    }));
    form.number("Padding", number(&PackSettings::padding, pack::paddingFor(target), kPaddingLimit,
                                  "Empty pixels between pictures"));
    form.number("Extrude", number(&PackSettings::extrude, packing.extrude, kExtrudeLimit,
                                  "Repeats each picture's edge, against bleeding when it is filtered"));
    form.number("Max. size", number(&PackSettings::maxSize, packing.maxSize, kPageSizeLimit,
                                    "What does not fit goes on further pages"));
    if (target.format != "text")
        drawPackingCheck(scene, form, "Trim empty edges", target, &PackSettings::trim);
    if (!target.strips)
        drawPackingCheck(scene, form, "Merge duplicates", target, &PackSettings::shareIdentical);
    drawPackingCheck(scene, form, "Power-of-two size", target, &PackSettings::powerOfTwo);
}

void drawCell(const Scene& scene, Form& form, const ExportTarget& target) {
    const editor::ExportPreview* preview = draftOf(scene).preview.get();
    const Size fitted = preview != nullptr ? preview->built.cell.size() : Size{};
    const auto side = [&](int Size::* member, std::string_view prefix) {
        return NumberField{.value = static_cast<double>(target.picture.cell.*member),
                           .change = editingTarget<double>(
                               scene,
                               [=](ExportTarget& edited, double length) {
                                   Size& cell = edited.picture.cell;
                                   if (cell.empty())
                                       cell = fitted.empty() ? Size{whole(length), whole(length)} : fitted;
                                   cell.*member = whole(length);
                                   if (cell.empty()) cell = {};
                               }),
                           .least = 0,
                           .most = kMaxImageSide,
                           .prefix = prefix,
                           .zero = "Fit",
                           .tooltip = "0 fits the cell to the frames"};
    };
    form.pair("Cell", side(&Size::w, "W"), side(&Size::h, "H"));
}

void drawPictureSettings(const Scene& scene, Form& form, const ExportTarget& target) {
    const PictureSettings& picture = target.picture;
    form.heading("Picture");
    drawScale(scene, form, target.packing);
    if (target.format == "sheet") drawCell(scene, form, target);
    if (target.format == "sheet" ? !target.strips : picture.clips == ClipsShown::Together) {
        NumberField columns = wholeSetting(
            scene, [](ExportTarget& edited) -> int& { return edited.picture.columns; }, picture.columns,
            formats::kColumnsLimit, "", "Cells in a row; 0 fits them to the clips");
        columns.least = 0;
        columns.zero = "Fit";
        form.number("Columns", columns);
    }
    form.number("Margin",
                wholeSetting(
                    scene, [](ExportTarget& edited) -> int& { return edited.picture.margin; }, picture.margin,
                    formats::kMarginLimit, " px", "Around each frame, after scaling"));
    const std::array backgrounds{Option{"Clear"}, Option{"Solid"}};
    form.choice("Background", backgrounds, picture.background ? 1 : 0,
                editingTarget<int>(scene, [](ExportTarget& edited, int solid) {
                    std::optional<Rgba>& color = edited.picture.background;
                    color = solid == 1 ? std::optional(color.value_or(kFirstBackground)) : std::nullopt;
                }));
    if (picture.background)
        colorField(scene.ui, "Colour", form.labelled("Colour"), *picture.background,
                   editingTarget<Rgba>(
                       scene, [](ExportTarget& edited, Rgba color) { edited.picture.background = color; }));
}

}  // namespace

bool showsOneClip(const ExportTarget& target, const Document& doc) {
    return target.picture.clips == ClipsShown::One || !target.clip.empty() || doc.clips.size() == 1 ||
           project::hasMark(doc, target.path, project::kClipMark);
}

void drawExportSettings(const Scene& scene, const editor::ExportDraft& draft, const Area& area) {
    const ExportTarget& target = draft.targets[draft.shown];
    Form form(scene.ui, "Settings", area, 14);
    drawDestinations(scene, form, target);
    form.pick("Format", formatTitle(target), [&] { return formatItems(scene, target); });
    const formats::Format* format = formats::findFormat(target.format);
    if (format == nullptr) return;
    if (!formats::drawsPictures(*format)) form.note("Holds " + std::string(format->summary) + ".");
    if ((scene.doc().variants.size() > 1 || !target.variant.empty()) && format->id != "moves")
        drawVariantPick(scene, form, target);
    if (scene.doc().clips.size() > 1 || !target.clip.empty()) drawClipsPick(scene, form, target, *format);
    if (formats::drawsAnimation(*format)) drawRepeatCheck(scene, form, target);
    if (format->id == "json") drawPlayerPick(scene, form, target);
    if (format->id == "text")
        form.check("One image for each clip", target.strips,
                   editingTarget<bool>(scene, [](ExportTarget& edited, bool on) { edited.strips = on; }));
    const bool isFolder = editor::endingOf(target).empty();
    drawPathField(scene, form, isFolder ? "Folder" : "File", target, &ExportTarget::path,
                  {isFolder ? editor::FileQuestion::Kind::OpenFolder : editor::FileQuestion::Kind::Save,
                   "Export To", isFolder ? target.path.parent_path() : target.path});
    if (format->id == "template")
        drawPathField(scene, form, "Template", target, &ExportTarget::templateFile,
                      {editor::FileQuestion::Kind::OpenFile, "Choose a Template",
                       scene.editor.host.samplesFolder.parent_path() / "templates"});

    if (formats::drawsPictures(*format)) {
        drawPictureSettings(scene, form, target);
        if (format->id == "gif" || format->id == "webp") return;
    } else {
        if (format->packing == formats::PackingUse::Never) return;
        form.heading("Packing");
        const bool mayPoint = format->packing == formats::PackingUse::Optional && !target.strips &&
                              project::reasonToDraw(scene.doc(), scene.doc()).empty();
        const bool packs = !mayPoint || target.pack || target.packing.smooth;
        if (mayPoint)
            form.check("Pack into a new image", packs,
                       editingTarget<bool>(scene, [](ExportTarget& edited, bool on) {
                           edited.pack = on;
                           if (!on && std::exchange(edited.packing.smooth, false)) edited.packing.scale = 1;
                       }));
        if (!packs) return form.note("The data file points at the sheets as they are.");
        drawPackSettings(scene, form, target);
    }
    drawPackingCheck(scene, form, "Indexed PNG, if the colours fit", target, &PackSettings::indexed);
}

}  // namespace flipsheet::ui
