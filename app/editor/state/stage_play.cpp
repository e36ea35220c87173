#include "app/editor/state/stage_play.hpp"

#include "app/editor/stage/simulation.hpp"
#include "core/base/durations.hpp"

namespace flipsheet::editor {
namespace {

constexpr Ticks kLongestCatchUp = std::chrono::milliseconds{250};
constexpr Ticks kLongestRecording = std::chrono::minutes{1};
constexpr Ticks kWaitBeforeRound = std::chrono::milliseconds{250};
// After a recording's last input, for a move that takes very long.
constexpr Ticks kLongestWaitForRest = std::chrono::seconds{10};

// An earlier version among today's instances, so that a dummy placed or a key bound since serves both.
Document stagedLike(const Document& present, Document earlier) {
    const Stage& today = present.stage;
    earlier.gameRate = present.gameRate;
    earlier.stage.update([&](Stage& stage) {
        stage.instances = today.instances;
        stage.showsCharacter = today.showsCharacter;
        for (const KeyBinding& binding : today.bindings)
            if (std::ranges::count(stage.bindings, binding.key, &KeyBinding::key) == 0)
                stage.bindings.push_back(binding);
    });
    return earlier;
}

}  // namespace

StagePlay::StagePlay() : present_(std::make_unique<Simulation>(Document{}, Stance{})) {}

StagePlay::~StagePlay() = default;

const Document& StagePlay::doc() const {
    return present_->clips().doc();
}

Vec2 StagePlay::characterPosition() const {
    return present_->character().position();
}

std::vector<std::string> StagePlay::takeEvents() {
    return present_->events.take();
}

void StagePlay::follow(const Document& doc, const Document* compared) {
    const bool isRestaged = doc.stage != this->doc().stage;
    present_->follow(doc);
    if (compared == nullptr) {
        compared_.reset();
        comparedDoc_ = {};
    } else if (!compared_ || *compared != comparedDoc_ || doc.gameRate != compared_->clips().doc().gameRate) {
        comparedDoc_ = *compared;
        startComparing();
    } else if (isRestaged) {
        compared_->follow(stagedLike(doc, comparedDoc_));
    }
}

// Both start afresh, so that they are in step.
void StagePlay::startComparing() {
    const Stance stance = present_->character().stance();
    compared_ = std::make_unique<Simulation>(stagedLike(doc(), comparedDoc_), stance);
    if (input_ == Input::Looping) return startRound();
    if (input_ == Input::Recording) input_ = Input::Armed;
    restart(stance);
    send({.direction = direction_});
}

void StagePlay::restart(const Stance& stance) {
    present_->restart(stance);
    if (compared_) compared_->restart(stance);
}

void StagePlay::reset() {
    Stance stance;
    if (const Instance* dummy = present_->dummy()) {
        stance.facesLeft = dummy->home().x < 0;
        stance.facing = stance.facesLeft ? Facing::Left : Facing::Right;
    }
    present_ = std::make_unique<Simulation>(present_->clips(), stance);
    if (compared_) compared_ = std::make_unique<Simulation>(compared_->clips(), stance);
    owed_ = Ticks{0};
    goLive();
}

void StagePlay::advance(Ticks elapsed) {
    const Ticks frame = gameFrames(1, doc().gameRate);
    for (owed_ += std::min(elapsed, std::max(kLongestCatchUp, frame)); owed_ >= frame; owed_ -= frame) step();
}

void StagePlay::step() {
    if (!present_->isAtRest()) ++latestFrame_;
    if (input_ == Input::Recording || input_ == Input::Looping) ++frame_;
    if (input_ != Input::Looping || frame_ > 0) {
        present_->step();
        if (compared_) compared_->step();
    }
    if (input_ == Input::Looping) replay();
    if (input_ == Input::Recording && frame_ >= present_->clips().framesIn(kLongestRecording)) loop();
}

void StagePlay::steer(Point direction) {
    if (direction == direction_) return;
    receive({.direction = direction});
    direction_ = direction;
}

void StagePlay::press(const std::string& key) {
    if (!key.empty()) receive({.key = key});
}

void StagePlay::click(int instance) {
    present_->click(instance);
    if (compared_) compared_->click(instance);
}

void StagePlay::receive(const StageInput& input) {
    if (input_ == Input::Looping && yieldsToKeys_) {
        restart(recording_.start);
        goLive();
    }
    if (input_ == Input::Looping) return;
    if (input_ == Input::Live) remember(input);
    if (input_ == Input::Armed) {
        input_ = Input::Recording;
        frame_ = 0;
        recording_ = {present_->character().stance()};
        restart(recording_.start);
        if (direction_ != Point{}) receive({.direction = direction_});
    }
    if (input_ == Input::Recording) recording_.inputs.push_back({input.key, input.direction, frame_});
    send(input);
}

void StagePlay::remember(const StageInput& input) {
    if (latest_.inputs.empty() || present_->isAtRest() ||
        latestFrame_ > present_->clips().framesIn(kLongestRecording)) {
        if (input.key.empty()) return;
        latest_ = {present_->character().stance(), {{.direction = direction_}}};
        latestFrame_ = 0;
    }
    latest_.inputs.push_back({input.key, input.direction, latestFrame_});
}

void StagePlay::send(const StageInput& input) {
    present_->receive(input);
    if (compared_) compared_->receive(input);
}

void StagePlay::record() {
    goLive();
    input_ = Input::Armed;
}

void StagePlay::loop() {
    goLive();
    if (recording_.inputs.empty()) return;
    input_ = Input::Looping;
    startRound();
}

void StagePlay::loopLatestExchange() {
    if (input_ != Input::Live || !recording_.inputs.empty() || latest_.inputs.empty() ||
        present_->report().hits().empty())
        return;
    recording_ = std::exchange(latest_, {});
    recording_.inputs.push_back({.frame = recording_.inputs.back().frame});
    loop();
    yieldsToKeys_ = true;
}

void StagePlay::goLive() {
    if (std::exchange(yieldsToKeys_, false)) recording_ = {};
    if (input_ == Input::Recording && direction_ != Point{}) recording_.inputs.push_back({.frame = frame_});
    input_ = Input::Live;
    send({.direction = direction_});
}

void StagePlay::startRound() {
    restart(recording_.start);
    frame_ = -present_->clips().framesIn(kWaitBeforeRound);
    replayed_ = 0;
}

void StagePlay::replay() {
    const std::vector<StageInput>& inputs = recording_.inputs;
    for (; replayed_ < inputs.size() && inputs[replayed_].frame <= frame_; ++replayed_)
        send(inputs[replayed_]);
    const int since = frame_ - inputs.back().frame;
    const bool isAtRest = present_->isAtRest() && (!compared_ || compared_->isAtRest());
    if ((since > 0 && isAtRest) || since > present_->clips().framesIn(kLongestWaitForRest)) startRound();
}

}  // namespace flipsheet::editor
