#pragma once

#include <functional>
#include <vector>

#include "app/editor/commands/commands.hpp"
#include "app/editor/state/editor.hpp"
#include "app/kit/widgets.hpp"
#include "app/ui/vocabulary.hpp"

namespace flipsheet::ui {

using IntentQueue = std::vector<std::function<void(Editor&)>>;

// How a panel changes things: it says what it wants, and the editor does that once drawing is over.
// A copy stays tied to its project, whatever is on show by then.
class Intents {
public:
    using OnTab = std::function<void(Editor&, Tab&)>;

    Intents(IntentQueue& queue, editor::TabId tab) : queue_(&queue), tab_(tab) {}

    void operator()(OnTab intent) const;
    void onEditor(std::function<void(Editor&)> intent) const { queue_->push_back(std::move(intent)); }
    void run(const editor::Command& command) const;
    void edit(std::string name, Phase phase, std::function<Document(Document)> change) const;

    // What a field does with its value.
    template <class Value>
    Change<Value> calling(const std::function<void(Editor&, Tab&, Value, Phase)>& intent) const {
        return [self = *this, intent](const Value& value, Phase phase) {
            self([=](Editor& editor, Tab& tab) { intent(editor, tab, value, phase); });
        };
    }
    template <class Value>
    Change<Value> editing(const char* name, const std::function<Document(Document, Value)>& change) const {
        return [self = *this, name, change](const Value& value, Phase phase) {
            self.edit(name, phase, [=](Document doc) { return change(std::move(doc), value); });
        };
    }

private:
    IntentQueue* queue_;
    editor::TabId tab_;
};

}  // namespace flipsheet::ui
