#include "app/ui/intents.hpp"

#include "app/editor/jobs/upkeep.hpp"

namespace flipsheet::ui {

void Intents::operator()(OnProject intent) const {
    queue_->push_back(editor::finishIn(project_, std::move(intent)));
}

void Intents::run(const editor::Command& command) const {
    onEditor([&command](Editor& editor) { editor::runCommand(editor, command); });
}

void Intents::edit(std::string name, Phase phase, std::function<Document(Document)> change) const {
    (*this)([name = std::move(name), phase, change = std::move(change)](Editor& editor, Project& project) {
        editor.edit(project, name, phase, change(project.committed()));
    });
}

}  // namespace flipsheet::ui
