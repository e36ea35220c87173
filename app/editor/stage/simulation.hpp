#pragma once

#include <vector>

#include "app/editor/stage/character.hpp"
#include "app/editor/stage/instance.hpp"

namespace flipsheet::editor {

// One version of the project as a small game, played through the games' runtime a game frame at a time.
class Simulation {
public:
    static constexpr int kNobody = -1;

    Simulation(const Document& doc, const Stance& stance) : Simulation(StageClips(doc), stance) {}
    Simulation(StageClips clips, const Stance& stance);
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;

    // Everyone keeps their place and time through an edit.
    void follow(const Document& doc);
    // Everyone starts again. The strip and the report stay until something happens.
    void restart(const Stance& stance);

    void step();
    // It is answered in the game frame on show.
    void receive(const StageInput& input);
    // Plays its clip for a click. After a click on its neighbour on a board, the two change places.
    void click(int instance);

    const StageClips& clips() const { return clips_; }
    const Character& character() const { return character_; }
    const std::vector<Instance>& instances() const { return instances_; }
    int awaitingNeighbour() const { return awaitingNeighbour_; }
    // The one that the strip and the report tell of; null if there is none.
    const Instance* dummy() const { return watched_ >= 0 ? &instances_[watched_] : nullptr; }
    const PhaseStrip& strip() const { return strip_; }
    const HitReport& report() const { return report_; }
    // The latest clip of the exchange whose hit boxes met nothing.
    const std::string& missedMove() const { return missedMove_; }
    // Whether the clips have been edited since the report's last hit.
    bool isReportOutdated() const { return isReportOutdated_; }
    // Whether everyone has been free for so long that the exchange is over.
    bool isAtRest() const { return freeFrames_ > longestPause(); }

    EventQueue events;

private:
    int longestPause() const;
    void placeInstances();
    void decide();
    void landHits(const runtime::Sweep& sweep);
    void land(const runtime::LandedHit& hit, int instance);
    void watchForMiss(FightPhase phase);
    void returnToPlaces();

    StageClips clips_;
    Character character_;
    std::vector<Instance> instances_;
    int awaitingNeighbour_ = kNobody;
    int watched_ = kNobody;
    PhaseStrip strip_;
    HitReport report_;
    std::int64_t frame_ = 0;
    std::int64_t freeFrames_ = 0;
    bool hasHit_ = false;         // since everyone was in their place
    bool reportIsStale_ = false;  // it tells of the exchange before this one
    bool isReportOutdated_ = false;
    std::string activeMove_, missedMove_;
    bool activeMoveHasHit_ = false;
};

}  // namespace flipsheet::editor
