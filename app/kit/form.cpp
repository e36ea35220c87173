#include "app/kit/form.hpp"

namespace flipsheet::kit {

Form::Form(Ui& ui, std::string_view name, const Area& area, double margin)
    : ui_(ui), list_(ui, name, area), margin_(margin) {
    list_.take(kGap);
}

Area Form::row(double height) {
    isAtTop_ = false;
    return list_.take(height + 5).inset(margin_, 0).takeTop(height);
}

Area Form::heading(std::string_view title) {
    if (!isAtTop_) ui_.fill(list_.take(11).centredRow(1), faded(ui_.theme.line, 0.5));
    Area rest = row(22);
    ui_.text(rest.takeLeft(std::min(ui_.textWidth(title, Font::Strong), rest.w), kGap), title,
             {ui_.theme.text, Font::Strong});
    return rest;
}

Area Form::labelled(std::string_view label) {
    Area rest = row();
    ui_.text(rest.takeLeft(std::clamp(rest.w * 0.33, 68.0, 104.0), 4), label, {ui_.theme.dim});
    return rest;
}

void Form::note(std::string_view text, std::optional<Rgba> color, std::string_view name) {
    const Area area = row(ui_.paragraphHeight(list_.width() - 2 * margin_, text, Font::Small));
    ui_.record(name, area, text);
    ui_.paragraph(area, text, {color.value_or(ui_.theme.dim), Font::Small});
}

void Form::pair(std::string_view label, const NumberField& first, const NumberField& second) {
    const Area area = labelled(label);
    const Ui::Scope scope(ui_, label);
    numberField(ui_, first.prefix, area.column(0, 2, 4), first);
    numberField(ui_, second.prefix, area.column(1, 2, 4), second);
}

void Form::check(std::string_view title, std::optional<bool> state, const Change<bool>& change) {
    if (const auto changed = checkbox(ui_, title, row(22), state)) change(*changed, Phase::Commit);
}

void Form::choice(std::string_view label, std::span<const Option> options, int chosen,
                  const Change<int>& change) {
    if (const auto picked = segments(ui_, label, labelled(label), options, chosen))
        change(*picked, Phase::Commit);
}

}  // namespace flipsheet::kit
