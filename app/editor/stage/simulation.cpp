#include "app/editor/stage/simulation.hpp"

#include "app/editor/stage/board.hpp"

namespace flipsheet::editor {
namespace {

constexpr Ticks kLongestPause = std::chrono::milliseconds{500};
constexpr Ticks kPauseBeforeReturn = std::chrono::seconds{1};

}  // namespace

Simulation::Simulation(StageClips clips, const Stance& stance)
    : clips_(std::move(clips)), character_(clips_, stance) {
    restart(stance);
}

int Simulation::longestPause() const {
    return clips_.framesIn(kLongestPause);
}

void Simulation::placeInstances() {
    instances_.clear();
    awaitingNeighbour_ = watched_ = kNobody;
    for (const StageInstance& placed : clips_.doc().stage->instances) {
        if (placed.isDummy && watched_ == kNobody) watched_ = static_cast<int>(instances_.size());
        instances_.emplace_back(clips_, placed);
    }
}

void Simulation::follow(const Document& doc) {
    if (doc == clips_.doc()) return;
    const StageClips earlier = std::exchange(clips_, StageClips(doc, &clips_));
    character_.follow();
    isReportOutdated_ = isReportOutdated_ || (doc.clips != earlier.doc().clips && !report_.hits().empty());
    if (doc.stage->instances != earlier.doc().stage->instances)
        placeInstances();
    else
        for (Instance& instance : instances_) instance.follow();
    // An edit is not heard.
    const EventQueue before = events;
    decide();
    events = before;
}

void Simulation::restart(const Stance& stance) {
    if (std::exchange(reportIsStale_, true)) report_ = {};
    activeMove_.clear();
    character_ = Character(clips_, stance);
    placeInstances();
    frame_ += longestPause() + 2;
    freeFrames_ = 0;
    hasHit_ = false;
    decide();
}

void Simulation::step() {
    ++frame_;
    ++freeFrames_;
    for (Instance& instance : instances_) instance.advance(events);
    if (clips_.doc().stage->showsCharacter) landHits(character_.advance(events));
    decide();
    if (freeFrames_ == clips_.framesIn(kPauseBeforeReturn)) returnToPlaces();
}

void Simulation::receive(const StageInput& input) {
    character_.receive(input);
    decide();
}

void Simulation::decide() {
    if (!clips_.doc().stage->showsCharacter) return;
    for (Instance& instance : instances_) instance.face(character_.position());
    landHits(character_.decide(events));
    const PhaseStrip::Column column{character_.cell(), dummy() != nullptr ? dummy()->cell() : PhaseCell{}};
    strip_.set(frame_, column, longestPause());
    watchForMiss(column.character.phase);
    if (column.character.phase == FightPhase::Free && column.dummy.phase == FightPhase::Free) return;
    reportIsStale_ = reportIsStale_ || isAtRest();
    freeFrames_ = 0;
}

void Simulation::watchForMiss(FightPhase phase) {
    if (phase == FightPhase::Active) activeMove_ = character_.player().clip()->name;
    if (phase == FightPhase::Active || phase == FightPhase::HitStop) return;
    if (!activeMove_.empty() && !activeMoveHasHit_) {
        missedMove_ = activeMove_;
        if (std::exchange(reportIsStale_, false)) report_ = {};
        isReportOutdated_ = false;
    }
    activeMove_.clear();
    activeMoveHasHit_ = false;
}

void Simulation::landHits(const runtime::Sweep& sweep) {
    const Vec2 at = character_.position();
    for (int index = 0; index < std::ssize(instances_); ++index) {
        Instance& target = instances_[index];
        if (!target.placed().isDummy) continue;
        sweep.forEachHit({at.x, at.y}, target.player().pose(), {target.position().x, target.position().y},
                         target.hitLog, [&](const runtime::LandedHit& hit) { land(hit, index); });
    }
}

void Simulation::land(const runtime::LandedHit& hit, int instance) {
    const auto isInExchange = [&](const Instance& one) { return one.stunLeft() >= -longestPause(); };
    Instance& target = instances_[instance];
    const HitValues values = hitValuesOf(*hit.box);
    character_.stopFor(values.hitStop);
    if (!isInExchange(*dummy())) watched_ = instance;
    if (instance == watched_)
        report_.add({.move = hit.clip->name,
                     .values = values,
                     .advantage = values.stun - character_.framesLeft(),
                     .spare = isInExchange(target) ? target.stunLeft() : std::nullopt});
    target.takeHit(values, character_.ahead(), character_.position(), events);
    hasHit_ = activeMoveHasHit_ = true;
    if (std::exchange(reportIsStale_, false)) missedMove_.clear();
    isReportOutdated_ = false;
    freeFrames_ = 0;
}

// The character goes back too, or a lunge would leave it standing in the dummy's place.
void Simulation::returnToPlaces() {
    if (!std::exchange(hasHit_, false)) return character_.stay();
    character_.slideBack();
    for (Instance& instance : instances_)
        if (instance.placed().isDummy) instance.slideHome();
}

void Simulation::click(int instance) {
    const int first = std::exchange(awaitingNeighbour_, kNobody);
    if (instance < 0 || instance >= std::ssize(instances_)) return;
    if (first >= 0 && areNeighbours(instances_, first, instance))
        return instances_[instance].swapWith(instances_[first]);
    if (instances_[instance].placed().board > 0 && first != instance) awaitingNeighbour_ = instance;
    instances_[instance].click();
}

}  // namespace flipsheet::editor
