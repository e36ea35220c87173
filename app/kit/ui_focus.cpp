#include <imgui_internal.h>

#include <utility>

#include "app/kit/compat.hpp"
#include "app/kit/pixels.hpp"
#include "app/kit/ui.hpp"

namespace flipsheet::kit {
namespace {

// ImGui takes this long to put the caret in a field, and input waits meanwhile.
constexpr int kFramesToTakeCaret = 3;

int growText(ImGuiInputTextCallbackData* data) {
    auto& text = *static_cast<std::string*>(data->UserData);
    text.resize(data->BufTextLen);
    data->Buf = text.data();
    return 0;
}

}  // namespace

void Ui::focusPath(std::string path) {
    finishTyping(true);
    pathToFocus_ = std::move(path);
    framesToFindPath_ = 2;
    queue.holdForAFrame();
}

void Ui::followFocus(Touch& touch, std::string_view name, const Area& area) {
    tabOrder_.push_back(touch.id);
    touch.focusArrived =
        focusArriving_ == touch.id || (!pathToFocus_.empty() && pathToFocus_ == path_ + std::string(name));
    if (touch.focusArrived) {
        focused_ = touch.id;
        focusArriving_ = 0;
        pathToFocus_.clear();
        wantsInView = area;
    }
    touch.focused = focused_ == touch.id;
    touch.clicked = touch.focused && !typing && (takeKey("Enter") || takeKey("Space"));
}

void Ui::moveFocus() {
    const auto count = std::ssize(tabOrder_);
    const auto place = std::find(tabOrder_.begin(), tabOrder_.end(), focused_) - tabOrder_.begin();
    if (place == count && layer_ == 0) focused_ = 0;
    focusArriving_ = 0;
    if (count == 0) return;
    if (takeKey("Tab")) focusArriving_ = tabOrder_[place == count ? 0 : (place + 1) % count];
    if (takeKey("Shift+Tab")) focusArriving_ = tabOrder_[(place + count - 1) % count];
}

void Ui::startTyping(Typing started) {
    finishTyping(true);
    typing = std::move(started);
    typing->original = typing->text;
    typing->serial = ++typingSerial_;
    queue.holdForAFrame();
}

void Ui::finishTyping(bool commits) {
    if (!typing) return;
    const Typing finished = *std::exchange(typing, std::nullopt);
    if (!isDragging()) ImGui::ClearActiveID();
    if (commits && !finished.isLive && finished.text != finished.original) finished.commit(finished.text);
}

void Ui::drawTyping(const Area& area, const Area& textArea) {
    typing->area = area;
    typing->wasDrawn = true;
    fonts().need(typing->text);
    const ImVec2 from = firstCorner(textArea, scale());
    const ImVec2 to = lastCorner(textArea, scale());
    compat::pushFont(fonts().face(Font::Body), fonts().size(Font::Body));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {1, std::floor((to.y - from.y - fonts().size(Font::Body) + 1) / 2)});
    ImGui::PushStyleColor(ImGuiCol_FrameBg, 0U);
    ImGui::PushStyleColor(ImGuiCol_Text, packed(theme.text));
    ImGui::PushStyleColor(ImGuiCol_TextSelectedBg, packed(faded(theme.accent, 0.35)));
    compat::styleCaret(packed(theme.text));
    ImGui::PushID(typing->serial);
    ImGui::SetCursorScreenPos(from);
    ImGui::SetNextItemWidth(std::max(to.x - from.x, 1.0F));
    if (typing->age == 0) ImGui::SetKeyboardFocusHere();
    std::string& text = typing->text;
    ImGui::InputText("##typing", text.data(), text.capacity() + 1,
                     ImGuiInputTextFlags_CallbackResize | ImGuiInputTextFlags_AutoSelectAll, growText, &text);
    if (++typing->age < kFramesToTakeCaret) queue.holdForAFrame();
    // A click on the field's border takes the caret from ImGui.
    if (typing->age > kFramesToTakeCaret && !ImGui::IsItemActive() && !input.isDown(Button::Left))
        typing->age = 0;
    ImGui::PopID();
    ImGui::PopStyleColor(3);
    ImGui::PopStyleVar();
    ImGui::PopFont();
    if (area.contains(pointer())) cursor = Cursor::Text;
}

}  // namespace flipsheet::kit
