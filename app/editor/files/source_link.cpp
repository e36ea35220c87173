#include "app/editor/files/source_link.hpp"

#include <fmt/core.h>

#include "app/editor/files/new_art.hpp"
#include "app/editor/files/saving.hpp"
#include "app/editor/jobs/upkeep.hpp"
#include "core/io/paths.hpp"
#include "core/project/sources/linking.hpp"

namespace flipsheet::editor {
namespace {

Choice choiceOfSource(std::string label, TabId id, FileQuestion::Kind kind) {
    return {std::move(label), finishIn(id, [id, kind](Editor& editor, Tab& tab) {
                editor.messages.askForFiles(
                    {kind, "Link to Source", folderOf(editor.host, tab), project::openableExtensions()},
                    [id](Editor& answered, const std::vector<Path>& paths) {
                        if (const Tab* open = answered.tabs.find(id))
                            linkToSource(answered.jobs, *open, io::absolutePath(paths.front()));
                    });
            })};
}

}  // namespace

std::string describeSources(const Document& doc) {
    const std::vector<const Source*> sources = project::linkedSources(doc);
    if (sources.empty()) return {};
    const std::string first = project::nameOfSource(*sources.front());
    if (sources.size() > 2) return fmt::format("{}, and {} more", first, sources.size() - 1);
    return sources.size() == 1 ? first : first + ", and " + project::nameOfSource(*sources.back());
}

void askAboutSource(Messages& messages, const Tab& tab) {
    const std::string sources = describeSources(tab.session.committed());
    Prompt prompt{"Link to Source",
                  sources.empty()
                      ? "Choose the definition, numbered image or folder that this project came from. It is "
                        "then read again whenever it changes, and what you have set stays."
                      : "This project follows " + sources + ". What you have set wins over it.",
                  {choiceOfSource("File…", tab.id, FileQuestion::Kind::OpenFile),
                   choiceOfSource("Folder…", tab.id, FileQuestion::Kind::OpenFolder)}};
    if (!sources.empty())
        prompt.choices.push_back({"Unlink", finishIn(tab.id, [](Editor&, Tab& owner) {
                                      owner.session.commit("Unlink",
                                                           project::unlinked(owner.session.committed()));
                                  })});
    prompt.choices.push_back({"Cancel"});
    messages.prompts.push_back(std::move(prompt));
}

}  // namespace flipsheet::editor
