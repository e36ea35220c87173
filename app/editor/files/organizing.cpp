#include "app/editor/files/organizing.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "app/editor/actions/selecting.hpp"
#include "app/editor/files/opening.hpp"
#include "app/editor/jobs/upkeep.hpp"
#include "app/editor/layers/layer_actions.hpp"
#include "core/base/strings.hpp"
#include "core/io/paths.hpp"

namespace flipsheet::editor {
namespace {

// More tabs than these are not opened unasked.
constexpr std::size_t kMostCharacterTabs = 8;

void showCharacters(Workspace& workspace, const Document& doc,
                    const std::vector<project::Character>& characters) {
    CharactersDialog dialog;
    for (const auto& [name, sheets] : characters) {
        CharactersDialog::Entry& entry = dialog.entries.emplace_back(CharactersDialog::Entry{
            .name = name, .sheets = sheets, .isChosen = characters.size() <= kMostCharacterTabs});
        const std::set<SheetId> own(sheets.begin(), sheets.end());
        bool showsIdle = false;
        for (const Clip& clip : doc.clips) {
            if (clip.frames.empty() || !own.contains(doc.spriteOf(clip.frames.front()).sheet)) continue;
            const bool isIdle = clip.name.find("idle") != std::string::npos;
            if (entry.clips++ == 0 || (isIdle && !showsIdle)) entry.shown = clip.id;
            showsIdle = showsIdle || isIdle;
        }
    }
    workspace.dialog = std::move(dialog);
}

Choice offerOfCharacters(TabId tab, const std::vector<project::Character>& characters) {
    if (characters.size() > kMostCharacterTabs)
        return {"Choose…",
                finishIn(tab, [](Editor& editor, Tab& pack) { askForCharacters(editor.jobs, pack); })};
    return {fmt::format("Open as {} Projects", characters.size()),
            finishIn(tab, [characters](Editor& editor, Tab& pack) {
                openCharacters(editor.jobs, pack, characters);
            })};
}

void startOrganizing(Jobs& jobs, const Tab& tab, const std::optional<std::set<SheetId>>& added) {
    jobs.start(
        {JobKind::Organize, tab.id}, "Organizing",
        [doc = tab.session.committed(), images = tab.art.images(), id = tab.id, added](Progress& progress) {
            const project::Organized organized =
                added ? project::organizeAdded(doc, *added, images, progress, added->size() > 1)
                      : project::organize(doc, images, progress);
            return finishIn(id, [=](Editor& editor, Tab& owner) {
                // What was edited or undone meanwhile must not be lost.
                if (owner.session.committed() != doc) return startOrganizing(editor.jobs, owner, added);
                if (!added && organized.summary.empty() && organized.characters.empty() &&
                    organized.stacks.empty())
                    editor.messages.notify(Tone::Info, "There is nothing more to organize.");
                takeOrganized(editor.messages, owner, organized);
            });
        });
}

// Doubts about the cut of a preview no longer matter once it is left out.
void forgetProblemsOfDroppedSheets(Tab& tab, const Document& after) {
    for (const Sheet& sheet : tab.session.committed().sheets)
        if (after.sheet(sheet.id) == nullptr)
            std::erase_if(tab.findings.problemsOfOpening,
                          [name = io::displayPath(sheet.path) + ": "](const Problem& problem) {
                              return problem.message.starts_with(name);
                          });
}

struct CharacterTab {
    std::string title{};
    project::Organized organized{};
    ProjectArt art{};
};

void addCharacterTabs(Editor& editor, Tab& pack, const std::vector<CharacterTab>& tabs) {
    std::vector<TabId> ids;
    for (const auto& [title, organized, art] : tabs) {
        if (organized.doc.clips.empty()) continue;
        Tab& tab = editor.add(organized.doc, art);
        ids.push_back(tab.id);
        pickClip(editor.workspace.panes, tab.session, organized.doc.clips.front()->id);
        tab.file.title = title;
        tab.file.isSample = pack.file.isSample;
        tab.file.definitions = pack.file.definitions;
        for (const auto& [sheet, detection] : pack.findings.detections)
            if (organized.doc.sheet(sheet) != nullptr) tab.findings.detections.emplace(sheet, detection);
        for (const std::string& warning : organized.warnings)
            editor.messages.notify(Tone::Warning, fmt::format("{}: {}", title, warning));
        // What the user has done to the pack is now this project's to save.
        if (pack.session.hasUnsavedWork()) tab.session.markSaved({});
    }
    if (ids.empty()) return;
    if (pack.file.path.empty() && !pack.session.hasUnsavedWork()) editor.remove(pack.id);
    editor.show(ids.front());
    editor.workspace.panes.showsGallery = true;
}

}  // namespace

void takeOrganized(Messages& messages, Tab& tab, const project::Organized& organized) {
    edit::Selection selection = tab.session.selection();
    // The clip on show may have become a variant of another.
    if (organized.doc.clip(selection.clip) == nullptr && !organized.doc.clips.empty()) {
        const Clip& first = organized.doc.clips.front();
        selection = {.clip = first.id};
        if (!first.frames.empty()) selection.sheet = organized.doc.spriteOf(first.frames.front()).sheet;
    }
    forgetProblemsOfDroppedSheets(tab, organized.doc);
    tab.session.commit(kOrganizeStep, organized.doc, selection);
    std::string text = organized.summary.empty() ? "" : "Organized: " + organized.summary + ".";
    Choice action;
    if (!organized.characters.empty()) {
        const auto named =
            std::ranges::count_if(organized.characters, [](const auto& one) { return !one.name.empty(); });
        text += fmt::format("{}There seem to be {} characters.", text.empty() ? "" : "\n", named);
        action = offerOfCharacters(tab.id, organized.characters);
    }
    constexpr std::size_t kMostWarnings = 3;
    if (!organized.warnings.empty())
        messages.notify(Tone::Warning, firstLinesOf(organized.warnings, kMostWarnings).substr(1));
    if (!text.empty()) messages.notify(Tone::Info, text, action);
    offerStacks(messages, tab, organized.stacks);
}

void organizeProject(Jobs& jobs, const Tab& tab) {
    startOrganizing(jobs, tab, std::nullopt);
}

void organizeAddedSheets(Jobs& jobs, const Tab& tab, const std::set<SheetId>& added) {
    if (!added.empty() && tab.session.committed().sheets.size() > 1) startOrganizing(jobs, tab, added);
}

void askForCharacters(Jobs& jobs, const Tab& tab) {
    jobs.start({JobKind::Organize, tab.id}, "Looking for characters",
               [doc = tab.session.committed(), images = tab.art.images(), id = tab.id](Progress& progress) {
                   return finishIn(id, [characters = project::charactersOf(doc, images, progress)](
                                           Editor& editor, Tab& pack) {
                       if (characters.empty())
                           return editor.messages.notify(
                               Tone::Info, "The names of the files tell of only one character.");
                       editor.show(pack.id);
                       showCharacters(editor.workspace, pack.session.committed(), characters);
                   });
               });
}

void openCharacters(Jobs& jobs, const Tab& tab, const std::vector<project::Character>& characters) {
    jobs.start({JobKind::Organize, tab.id}, "Opening " + counted(std::ssize(characters), "project"),
               [doc = tab.session.committed(), images = tab.art.images(), id = tab.id,
                characters](Progress& progress) {
                   std::vector<CharacterTab> tabs;
                   for (const project::Character& character : characters) {
                       CharacterTab& made = tabs.emplace_back(CharacterTab{
                           character.title(), project::projectOfCharacter(doc, character, images, progress)});
                       prepareAllArt(made.organized.doc, made.art, progress);
                   }
                   return finishIn(
                       id, [tabs](Editor& editor, Tab& pack) { addCharacterTabs(editor, pack, tabs); });
               });
}

}  // namespace flipsheet::editor
