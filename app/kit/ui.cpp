#include "app/kit/ui.hpp"

#include <utility>

#include <imgui_internal.h>

#include "app/kit/compat.hpp"
#include "app/kit/pixels.hpp"
#include "app/kit/text/typesetter.hpp"

namespace flipsheet::kit {
namespace {

constexpr double kDragThreshold = 3;

void beginWindow(const char* name, const Area& area, double scale) {
    const ImVec2 from = firstCorner(area, scale);
    const ImVec2 to = lastCorner(area, scale);
    ImGui::SetNextWindowPos(from);
    ImGui::SetNextWindowSize({to.x - from.x, to.y - from.y});
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoFocusOnAppearing |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
}

}  // namespace

Ui::Scope::Scope(Ui& ui, std::string_view name, int identity)
    : ui_(ui), pathLength_(ui.path_.size()), seed_(ui.seed_) {
    ui.seed_ = ui.idOf(name, identity);
    ui.path_.append(name).push_back('/');
}

Ui::Scope::~Scope() {
    ui_.path_.resize(pathLength_);
    ui_.seed_ = seed_;
}

Ui::Ui(Platform& platform) : Painter(platform), platform_(platform) {
    compat::setUp(platform);
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigMacOSXBehaviors = false;
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {0, 0};
    style.WindowBorderSize = 0;
    style.WindowMinSize = {1, 1};
    style.AntiAliasedLinesUseTex = false;
}

void Ui::beginFrame(Size pixels, double scale, Ticks now) {
    beginPainting(scale);
    window_ = {0, 0, pixels.w / scale, pixels.h / scale};
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {static_cast<float>(pixels.w), static_cast<float>(pixels.h)};
    io.DeltaTime = static_cast<float>(std::clamp(toSeconds(now - std::exchange(now_, now)), 1e-4, 1.0));
    queue.nextFrame(input, typing.has_value());
    routeInput();
    compat::passPointer(input);
    ImGui::NewFrame();
    beginWindow("Window", window_, scale);
    passKeysToField();

    cursor = Cursor::Arrow;
    hint.clear();
    isAnimating = spaceWouldPan = false;
    layer_ = 0;
    widgets.clear();
    tabOrder_.clear();
    drag_.wasDrawn = tooltip_.isAsked = false;
    if (typing) typing->wasDrawn = false;
}

void Ui::routeInput() {
    const std::string key = input.key ? input.key->key : "";
    entered = typing && key == "Enter" ? typing->id : 0;
    if (input.pressed) {
        if (typing && !typing->area.contains(pointer())) finishTyping(true);
        focused_ = 0;
    }
    if (isDragging() && key == "Escape") {
        drag_.isCancelled = true;
        input.key.reset();
    } else if (typing && (key == "Enter" || key == "Escape" || key == "Tab")) {
        if (key != "Tab" && !typing->isLive) input.key.reset();
        focused_ = key == "Tab" ? typing->id : 0;
        finishTyping(key != "Escape");
    } else if (key == "Escape" && focused_ != 0 && lastLayerCount_ == 1) {
        focused_ = 0;
        input.key.reset();
    }
}

void Ui::beginLayer(const char* name) {
    ImGui::End();
    beginWindow(name, window_, scale());
    ++layer_;
    tabOrder_.clear();
    hint.clear();
    for (Widget& widget : widgets) widget.isOnTop = false;
}

void Ui::beginOverlay(const char* name, const Area& area) {
    ImGui::End();
    beginWindow(name, area, scale());
}

void Ui::endFrame() {
    moveFocus();
    drawTooltip();
    ImGui::End();
    if (typing && !typing->wasDrawn) finishTyping(true);
    if (!drag_.wasDrawn) drag_ = {};
    framesToFindPath_ = std::max(framesToFindPath_ - 1, 0);
    if (framesToFindPath_ == 0) pathToFocus_.clear();
    if (std::exchange(lastLayerCount_, layer_ + 1) != lastLayerCount_) queue.holdForAFrame();
    wantsInView.reset();
    ImGui::Render();
    if (!platform_.renders) compat::finishWithoutRenderer();
}

bool Ui::isUnsettled() const {
    return queue.isWaiting() || isAnimating || hasRoughTiles() || lacksGlyphs() ||
           (tooltip_.isAsked && !tooltip_.isShown);
}

bool Ui::lacksGlyphs() const {
    return typesetter().fonts.isStale();
}

bool Ui::isPointerIn(const Area& area) const {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    return context.HoveredWindow == context.CurrentWindow && !isDragging() &&
           intersect(area, visibleArea()).contains(pointer());
}

WidgetId Ui::idOf(std::string_view name, int identity) const {
    return identity != 0 ? ImHashData(&identity, sizeof identity, seed_ + 1)
                         : ImHashData(name.data(), name.size(), seed_ + 2);
}

void Ui::record(std::string_view name, const Area& area, std::string_view text) {
    if (!recordsWidgets) return;
    const auto scaled = [&](const Area& a) {
        return Area{a.x * scale(), a.y * scale(), a.w * scale(), a.h * scale()};
    };
    std::string path = path_ + std::string(name);
    if (name.empty() && !path.empty()) path.pop_back();
    widgets.push_back({std::move(path), scaled(area), scaled(visibleArea()), std::string(text)});
}

Touch Ui::touch(std::string_view name, const Area& area, const TouchOptions& options) {
    record(name, area, options.text);
    Touch touch{.id = idOf(name, options.identity)};
    if (options.takesFocus) followFocus(touch, name, area);

    const ImRect box(firstCorner(area, scale()), lastCorner(area, scale()));
    if (!ImGui::ItemAdd(box, touch.id, nullptr) && drag_.id != touch.id) return touch;
    ImGui::KeepAliveID(touch.id);
    const bool isOtherButton = options.button != Button::Left;
    // A widget for another button must not hide those beneath it from the left one.
    if (isOtherButton && drag_.id != touch.id && input.pressed != options.button) return touch;
    const ImGuiButtonFlags flags = options.button == Button::Middle ? ImGuiButtonFlags_MouseButtonMiddle
                                                                    : ImGuiButtonFlags_MouseButtonLeft;
    ImGui::ButtonBehavior(box, touch.id, &touch.hovered, &touch.held, flags);

    touch.pressed = touch.hovered && input.pressed == options.button && !isDragging();
    touch.doubleClicked = touch.pressed && input.clicks == 2;
    touch.rightClicked = touch.hovered && input.pressed == Button::Right && !isDragging();
    if (touch.pressed) drag_ = {touch.id, pointer(), pointer(), input.modifiers};
    if (drag_.id == touch.id) followDrag(touch, !input.isDown(options.button));
    if ((touch.hovered || touch.held) && options.cursor != Cursor::Arrow) cursor = options.cursor;
    return touch;
}

void Ui::followDrag(Touch& touch, bool released) {
    drag_.wasDrawn = true;
    touch.from = drag_.from;
    touch.delta = pointer() - drag_.from;
    drag_.hasMoved = drag_.hasMoved || std::hypot(touch.delta.x, touch.delta.y) >= kDragThreshold;
    const bool moved = std::exchange(drag_.last, pointer()) != pointer();
    const bool keysChanged = std::exchange(drag_.modifiers, input.modifiers) != input.modifiers;
    if (drag_.isCancelled) {
        if (drag_.hasMoved) touch.drag = Phase::Cancel;
        ImGui::ClearActiveID();
    } else if (released) {
        touch.clicked = !drag_.hasMoved;
        touch.dropped = drag_.hasMoved;
        if (drag_.hasMoved) touch.drag = Phase::Commit;
    } else {
        touch.dragging = drag_.hasMoved;
        if (drag_.hasMoved && (moved || keysChanged)) touch.drag = Phase::Preview;
        return;
    }
    touch.held = false;
    drag_ = {};
}

bool Ui::takeKey(std::string_view chord) {
    if (!input.key || !hasKeys()) return false;
    const bool isAlias =
        !input.keyAlias.empty() && chordName({input.keyAlias, input.key->modifiers}) == chord;
    if (chordName(*input.key) != chord && !isAlias) return false;
    input.key.reset();
    return true;
}

std::optional<Chord> Ui::takeAnyKey() {
    return hasKeys() ? std::exchange(input.key, std::nullopt) : std::nullopt;
}

}  // namespace flipsheet::kit
