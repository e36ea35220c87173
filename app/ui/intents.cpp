#include "app/ui/intents.hpp"

#include "app/editor/jobs/upkeep.hpp"

namespace flipsheet::ui {

void Intents::operator()(OnTab intent) const {
    queue_->push_back(editor::finishIn(tab_, std::move(intent)));
}

void Intents::run(const editor::Command& command) const {
    onEditor([&command](Editor& editor) { editor::runCommand(editor, command); });
}

void Intents::edit(std::string name, Phase phase, std::function<Document(Document)> change) const {
    (*this)([name = std::move(name), phase, change = std::move(change)](Editor&, Tab& tab) {
        tab.session.apply(name, phase, change(tab.session.committed()));
    });
}

}  // namespace flipsheet::ui
