#pragma once

#include "app/kit/fields.hpp"
#include "app/kit/scroller.hpp"

namespace flipsheet::kit {

// A scrolling column of dim labels and bright values. Each field goes by its label.
class Form {
public:
    Form(Ui& ui, std::string_view name, const Area& area, double margin = 12);
    ~Form() { list_.take(margin_); }
    Form(const Form&) = delete;
    Form& operator=(const Form&) = delete;

    // Gives the rest of its row, for small buttons.
    Area heading(std::string_view title);
    Area row(double height = kRowHeight);
    // Gives the room for the value.
    Area labelled(std::string_view label);
    void note(std::string_view text, std::optional<Rgba> color = {}, std::string_view name = "Note");

    void text(std::string_view label, const TextField& field) {
        textField(ui_, label, labelled(label), field);
    }
    void number(std::string_view label, const NumberField& field) {
        numberField(ui_, label, labelled(label), field);
    }
    void duration(std::string_view label, const DurationField& field) {
        durationField(ui_, label, labelled(label), field);
    }
    // Side by side, each named by its prefix: "Cell/W".
    void pair(std::string_view label, const NumberField& first, const NumberField& second);
    void check(std::string_view title, std::optional<bool> state, const Change<bool>& change);
    void choice(std::string_view label, std::span<const Option> options, int chosen,
                const Change<int>& change);
    void pick(std::string_view label, std::string_view shown,
              const std::function<std::vector<MenuItem>()>& items) {
        dropdown(ui_, label, labelled(label), shown, items);
    }

private:
    Ui& ui_;
    Scroller list_;
    double margin_;
    bool isAtTop_ = true;
};

}  // namespace flipsheet::kit
