#include "app/kit/modal.hpp"

namespace flipsheet::kit {

Modal::Modal(Ui& ui, const char* name, std::string_view title, const Layout& layout)
    : ui_(ui), scope_(ui, name) {
    ui.beginLayer(name);
    const Area window = ui.window();
    // A status bar stays clear, for what it has to say meanwhile.
    body = window.centred(std::min(layout.width, window.w - 32), std::min(layout.height, window.h - 52));
    if (layout.dims)
        ui.fill(window, faded(kBlack, 0.5));
    else
        body = {std::min(120.0, body.x), std::min(64.0, body.y), body.w, body.h};
    ui.record("", body, title);
    ui.shadow(body, 10);
    ui.fill(body, ui.theme.panel, 10);
    ui.outline(body, ui.theme.line, 10);
    isClosed_ = layout.closesOnClickOutside && ui.hasKeys() && ui.input.pressed && ui.isPointerIn(window) &&
                !body.contains(ui.pointer());

    if (!title.empty()) {
        Area header = body.takeTop(52).inset(20, 0);
        isClosed_ =
            iconButton(ui, "Close", header.takeRight(20, kGap).centred(28, 28), Icon::Close) || isClosed_;
        label(ui, "Title", header, title, {ui.theme.text, Font::Title});
    }
    if (layout.hasFooter) footer = body.takeBottom(60).inset(20, 15);
}

bool Modal::action(std::string_view title, Look look, std::string_view whyDisabled) {
    const bool pressed = button(ui_, title, footer.takeRight(std::max(buttonWidth(ui_, title), 84.0), kGap),
                                {.look = look, .whyDisabled = whyDisabled});
    return pressed ||
           (look == Look::Primary && whyDisabled.empty() && !ui_.hasFocus() && ui_.takeKey("Enter"));
}

bool Modal::isDismissed() {
    return ui_.takeKey("Escape") || isClosed_;
}

}  // namespace flipsheet::kit
