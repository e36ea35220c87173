#include "app/editor/actions/staging.hpp"

#include <random>
#include <ranges>

#include "app/editor/actions/selecting.hpp"
#include "app/editor/actions/viewing.hpp"
#include "app/editor/files/saving.hpp"
#include "app/editor/stage/guesses.hpp"
#include "core/edit/clips.hpp"
#include "core/formats/image_endings.hpp"
#include "core/io/paths.hpp"
#include "core/model/hits.hpp"
#include "core/model/placement.hpp"

namespace flipsheet::editor {
namespace {

// On the first frame that has one, and moved by the motion before it. Empty if there is none.
Rect firstBoxOf(const Clip* clip, std::string_view kind) {
    if (clip == nullptr) return {};
    double travelled = 0;
    for (const Frame& frame : clip->frames) {
        for (const Box& box : frame.boxes)
            if (box.kind == kind) return box.rect.moved({static_cast<int>(travelled), 0});
        travelled += frame.motion.x;
    }
    return {};
}

const Clip* firstAttack(const Document& doc, const Clip* preferred) {
    if (!firstBoxOf(preferred, kHitKind).empty()) {
        const auto opener = std::ranges::find_if(doc.clips, [&](const Clip& clip) {
            return hasCancelSpan(clip) &&
                   std::ranges::count(comboOf(doc, {.action = actionOf(clip)}), actionOf(*preferred)) > 0;
        });
        return opener != doc.clips.end() ? &**opener : preferred;
    }
    const auto found =
        std::ranges::find_if(doc.clips, [](const Clip& clip) { return !hitsOf(clip).empty(); });
    return found != doc.clips.end() ? &**found : nullptr;
}

}  // namespace

void addInstance(Workspace& workspace, Tab& tab) {
    const Document& doc = tab.session.committed();
    const int width = std::max(clipCanvas(doc, *tab.session.clip()).w, 8);
    const Vec2 character = tab.stage.characterPosition();
    Point position{static_cast<int>(character.x) + (doc.stage->showsCharacter ? width : 0),
                   static_cast<int>(character.y)};
    const auto isThere = [&](const StageInstance& other) { return other.position == position; };
    while (std::any_of(doc.stage->instances.begin(), doc.stage->instances.end(), isThere))
        position.x += width;

    tab.session.selectedInstance = static_cast<int>(doc.stage->instances.size());
    tab.session.commit("Add Instance", edit::updateStage(doc, [&](Stage& stage) {
                           stage.instances.push_back({tab.session.selection().clip, position});
                       }));
    showStage(workspace, true);
}

void addDummy(Workspace& workspace, Tab& tab) {
    const Document& doc = tab.session.committed();
    const Clip* standing = dummyClipOf(doc);
    const std::vector<KeyBinding>& bindings = doc.stage->bindings;
    const Clip* attack = bindings.empty() ? nullptr : clipOfAction(doc, bindings.front().action);
    if (firstBoxOf(attack, kHitKind).empty()) attack = firstAttack(doc, tab.session.clip());
    const Rect hit = firstBoxOf(attack != nullptr ? clipOfAction(doc, actionOf(*attack)) : nullptr, kHitKind);
    const int width = std::max(clipCanvas(doc, *standing).w, 8);
    // It is mirrored, so the right edge of its hurt box comes first. The hit gets half way in.
    Point position{hit.empty() ? width : hit.x + hit.w / 2 + firstBoxOf(standing, kHurtKind).right(), 0};
    const auto isInTheWay = [&](const StageInstance& other) {
        return other.isDummy
                   ? std::max(std::abs(other.position.x - position.x), std::abs(other.position.y)) < width / 2
                   : other.position == position;
    };
    while (std::ranges::any_of(doc.stage->instances, isInTheWay))
        position.x = position.x > 0 ? -position.x : width - position.x;

    tab.session.selectedInstance = static_cast<int>(doc.stage->instances.size());
    tab.session.commit(
        "Place Dummy", edit::updateStage(doc, [&](Stage& stage) {
            stage.instances.push_back({.clip = standing->id, .position = position, .isDummy = true});
            stage.showsCharacter = true;
            if (stage.bindings.empty() && attack != nullptr) bindFreeKey(stage, actionOf(*attack));
        }));
    tab.stage.follow(tab.session.doc());
    tab.stage.reset();
    showStage(workspace, true);
}

void addBoard(Workspace& workspace, EditSession& session) {
    const Document& doc = session.committed();
    const std::vector<ClipId> clips = inListOrder(doc, session.selection().clips);
    const Rect canvas = clipCanvas(doc, *session.clip());
    const Size counts = workspace.tools.boardCounts;
    const int gap = workspace.tools.boardGap;
    const Size pitch{std::max(canvas.w + gap, 1), std::max(canvas.h + gap, 1)};
    const Point first{(gap - counts.w * pitch.w) / 2 - canvas.x, (gap - counts.h * pitch.h) / 2 - canvas.y};

    session.selectedInstance = static_cast<int>(doc.stage->instances.size());
    session.commit(
        "Add Board", edit::updateStage(doc, [&](Stage& stage) {
            int board = 1;
            for (const StageInstance& other : stage.instances) board = std::max(board, other.board + 1);
            std::minstd_rand shuffle(static_cast<unsigned>(board));
            for (int cell = 0; cell < counts.area(); ++cell) {
                const Clip& clip = *doc.clip(clips[shuffle() % clips.size()]);
                const auto millis = static_cast<unsigned>(std::max(toMillis(authoredLength(clip)), 1.0));
                stage.instances.push_back(
                    {.clip = clip.id,
                     .position = first + Point{cell % counts.w * pitch.w, cell / counts.w * pitch.h},
                     .phase = std::chrono::milliseconds{shuffle() % std::min(millis, 60'000U)},
                     .board = board});
            }
            stage.showsCharacter = false;
        }));
    showStage(workspace, true);
}

std::vector<int> withItsBoard(const Stage& stage, int instance) {
    std::vector<int> members;
    if (instance < 0 || instance >= std::ssize(stage.instances)) return members;
    const int board = stage.instances[instance].board;
    for (int other = 0; other < std::ssize(stage.instances); ++other)
        if (other == instance || (board > 0 && stage.instances[other].board == board))
            members.push_back(other);
    return members;
}

Document moveInstances(Document doc, const std::vector<int>& instances, Point by) {
    return edit::updateStage(std::move(doc), [&](Stage& stage) {
        for (const int instance : instances)
            stage.instances[instance].position = stage.instances[instance].position + by;
    });
}

void removeSelectedInstance(EditSession& session) {
    const std::vector<int> doomed =
        withItsBoard(session.committed().stage, std::exchange(session.selectedInstance, -1));
    session.commit(doomed.size() > 1 ? "Remove Board" : "Remove Instance",
                   edit::updateStage(session.committed(), [&](Stage& stage) {
                       for (const int index : std::views::reverse(doomed))
                           stage.instances.erase(stage.instances.begin() + index);
                   }));
}

void bindFreeKey(Stage& stage, const std::string& action) {
    for (const char letter : std::string_view("JKLHIOZXCVBNM")) {
        const std::string key(1, letter);
        if (std::ranges::count(stage.bindings, key, &KeyBinding::key) == 0)
            return stage.bindings.push_back({key, action});
    }
}

Document setComboMove(Document doc, int binding, int place, const std::string& move) {
    if (binding >= std::ssize(doc.stage->bindings)) return doc;
    KeyBinding changed = doc.stage->bindings[binding];
    std::vector<std::string> combo = comboOf(doc, changed);
    if (place < std::ssize(combo))
        combo[place] = move;
    else
        combo.push_back(move);
    std::erase(combo, "");
    changed.combo.clear();
    // Or the guess would come back.
    if (combo.empty() && !comboOf(doc, changed).empty()) combo.emplace_back();
    changed.combo = std::move(combo);
    return edit::updateStage(std::move(doc), [&](Stage& stage) { stage.bindings[binding] = changed; });
}

Document renameKeepingCombos(const Document& doc, const edit::ClipNames& names) {
    const auto spellOut = [&](Stage& stage) {
        for (KeyBinding& binding : stage.bindings)
            if (binding.combo.empty()) binding.combo = comboOf(doc, binding);
    };
    const Document spelled = edit::renameClips(edit::updateStage(doc, spellOut), names);
    const Document renamed = edit::renameClips(doc, names);
    return edit::updateStage(renamed, [&](Stage& stage) {
        for (std::size_t index = 0; index < stage.bindings.size(); ++index)
            if (const KeyBinding& kept = spelled.stage->bindings[index];
                comboOf(renamed, stage.bindings[index]).size() < kept.combo.size())
                stage.bindings[index] = kept;
    });
}

void askForBackdrop(const Host& host, Messages& messages, const Tab& tab) {
    messages.askForFiles({FileQuestion::Kind::OpenFile,
                          "Choose a Backdrop",
                          folderOf(host, tab),
                          {std::begin(formats::kImageEndings), std::end(formats::kImageEndings)}},
                         [id = tab.id](Editor& answered, const std::vector<Path>& paths) {
                             Tab* open = answered.tabs.find(id);
                             if (open == nullptr) return;
                             open->session.commit(
                                 "Set Backdrop",
                                 edit::updateStage(open->session.committed(), [&](Stage& stage) {
                                     stage.backdrop = io::absolutePath(paths.front());
                                 }));
                         });
}

}  // namespace flipsheet::editor
