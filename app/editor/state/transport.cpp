#include "app/editor/state/transport.hpp"

#include <unordered_map>

namespace flipsheet::editor {
namespace {

constexpr Ticks kEventAfterglow = std::chrono::milliseconds{600};
constexpr std::size_t kMostEventsShown = 6;

Ticks shareOf(Ticks time, double share) {
    return roundToTicks(static_cast<double>(time.count()) * share);
}

double ratio(Ticks part, Ticks whole) {
    return whole > Ticks{0} ? std::clamp(toSeconds(part) / toSeconds(whole), 0.0, 1.0) : 0;
}

Shared<Clip> clipWhere(const Document& doc, const std::function<bool(const Clip&)>& wanted) {
    const auto found = std::find_if(doc.clips.begin(), doc.clips.end(), wanted);
    return found != doc.clips.end() ? *found : Shared<Clip>{};
}

// All that the playhead needs of a clip.
runtime::Clip timingOf(const Clip& clip) {
    runtime::Clip timing{.playback = clip.playback};
    timing.frames.reserve(clip.frames.size());
    for (const Frame& frame : clip.frames)
        timing.frames.push_back({.duration = frame.duration, .events = frame.events});
    return timing;
}

}  // namespace

int frameWhenRepeating(const Schedule& schedule, Ticks time) {
    return schedule.frameAt(schedule.ends() ? time % (schedule.length() + kRestBeforeRepeat) : time);
}

Transport::Chain Transport::chainAfter(const Document& doc, const Clip& first) {
    Chain chain;
    if (first.next.empty() || first.frames.empty()) return chain;
    std::unordered_map<std::string_view, const Shared<Clip>*> byName;
    for (const Shared<Clip>& clip : doc.clips) byName.emplace(clip->name, &clip);
    std::unordered_map<ClipId, int> places{{first.id, 0}};
    for (auto found = byName.find(first.next); found != byName.end();
         found = byName.find((*found->second)->next)) {
        const Shared<Clip>& clip = *found->second;
        const int count = static_cast<int>(chain.clips.size()) + 1;
        if (const auto [met, isNew] = places.emplace(clip->id, count); !isNew) {
            if (met->second < count) chain.ringFrom = met->second;
            break;
        }
        if (!clip->frames.empty()) chain.clips.push_back(clip);
    }
    return chain;
}

// A loop at the chain's end shows once, and a ring twice, so that it is seen to be one.
Ticks Transport::lengthBeforeReplay() const {
    Ticks length{0};
    for (const runtime::Clip& clip : animations_.clips()) {
        if (!clip.schedule.ends())
            return &clip == animations_.clips().data() ? kForever : length + clip.schedule.firstRunLength();
        length = std::min(length + clip.schedule.length(), kForever);
    }
    const Ticks ring = animations_.clips().back().ringLength;
    if (chain_.ringFrom < 0 || ring == Ticks{0}) return length + kRestBeforeRepeat;
    return chain_.ringFrom == 0 ? kForever : length + ring;
}

ClipId Transport::shownClip() const {
    return isInNextClip() ? chain_.clips[player_.clip() - animations_.clips().data() - 1]->id : clip_->id;
}

void Transport::follow(const Document& doc, ClipId clip) {
    const Shared<Clip> now = clipWhere(doc, [&](const Clip& candidate) { return candidate.id == clip; });
    Chain chain = chainAfter(doc, now);
    if (player_.clip() != nullptr && now == clip_ && chain == chain_) return;

    const bool keepsPlace = now->id == clip_->id && frameIndex() >= 0 && !now->frames.empty();
    const int index = frameIndex();
    const FrameId frame = keepsPlace ? clip_->frames[index]->id : FrameId{};
    const std::int64_t number =
        keepsPlace && !isInNextClip() ? schedule().stepAt(player_.time()) : Schedule::kEndless;
    const bool inStep = keepsPlace && number < schedule().stepCount();
    const Step step = inStep ? schedule().step(number) : Step{};
    const double share = ratio(player_.time() - step.start, step.duration);
    const Ticks pastEnd = keepsPlace && isInNextClip() ? runTime_ - schedule().length() : Ticks{-1};
    if (!keepsPlace || now->frames.size() != clip_->frames.size()) range_.reset();

    if (now->id != clip_->id) fired_.clear();
    clip_ = now;
    chain_ = std::move(chain);
    rebuild();
    if (!keepsPlace) return;
    const int found = indexOf(clip_, frame);
    const int moved = found >= 0 ? found : std::min(index, static_cast<int>(clip_->frames.size()) - 1);
    if (inStep && number < schedule().stepCount() && schedule().step(number).frame + firstPlayed() == moved) {
        const Step same = schedule().step(number);
        seek(same.start + std::min(shareOf(same.duration, share), same.duration - Ticks{1}));
    } else if (inStep || !playing_) {
        seekInto(moved, 0);
    } else if (pastEnd >= Ticks{0} && schedule().ends()) {
        seek(schedule().length() + pastEnd);
        player_.update(Ticks{0});
    }
    if (!playing_) parked_ = moved;
}

void Transport::rebuild() {
    std::vector<runtime::Clip> clips;
    runtime::Clip& own = clips.emplace_back(timingOf(clip_));
    if (range_) {
        own.frames = {own.frames.begin() + range_->first, own.frames.begin() + range_->last + 1};
        if (own.playback.mode == Mode::Once) own.playback.mode = Mode::Loop;
        own.playback.passes = own.playback.loopStart = 0;
    }
    for (const Clip& next : chain_.clips) clips.push_back(timingOf(next));
    for (int place = 0; place < std::ssize(clips); ++place) {
        const int next = place + 1 < std::ssize(clips) ? place + 1 : chain_.ringFrom;
        clips[place].name = std::to_string(place);
        clips[place].next = next < 0 ? "" : std::to_string(next);
    }
    animations_ = runtime::Animations({}, std::move(clips));
    replaysAt_ = lengthBeforeReplay();
    startOver();
}

void Transport::startOver() {
    player_ = runtime::Player(animations_);
    player_.play(animations_.clips().data());
    runTime_ = Ticks{0};
    parked_ = -1;
}

void Transport::seek(Ticks played) {
    startOver();
    runTime_ = std::max(played, Ticks{0});
    if (runTime_ > Ticks{0}) player_.seek(runTime_);
}

void Transport::run(Ticks played) {
    parked_ = -1;
    runTime_ += played;
    player_.update(played, [&](const std::string& name) {
        std::erase_if(fired_, [&](const FiredEvent& earlier) { return earlier.name == name; });
        if (fired_.size() == kMostEventsShown) fired_.erase(fired_.begin());
        fired_.push_back({name});
        unheard_.add(name);
    });
    if (chain_.ringFrom == 0 && !isInNextClip()) runTime_ = player_.time();
}

void Transport::advance(Ticks elapsed) {
    for (FiredEvent& event : fired_) event.age += elapsed;
    std::erase_if(fired_, [](const FiredEvent& event) { return event.age > kEventAfterglow; });
    if (!playing_ || player_.clip() == nullptr) return;
    const Ticks played = shareOf(elapsed, rate);
    clock_ += played;
    run(played);

    if (repeats && runTime_ >= replaysAt_)
        startOver();
    else if (!repeats && player_.finished())
        playing_ = false;
}

void Transport::play() {
    if (player_.finished()) startOver();
    playing_ = true;
    parked_ = -1;
}

void Transport::pause() {
    const int index = frameIndex();
    if (isInNextClip()) seekInto(index, 0);
    playing_ = false;
}

void Transport::stepTime(Ticks by) {
    pause();
    if (player_.clip() == nullptr) return;
    Ticks target = player_.time() + by;
    if (target < Ticks{0}) target += schedule().firstRunLength();
    if (target >= schedule().length()) target = Ticks{0};
    if (target <= player_.time()) {
        const int from = frameIndex();
        seek(target);
        return hearArrival(from);
    }
    // The first frame was heard on arrival.
    const EventQueue earlier = unheard_;
    run(Ticks{0});
    unheard_ = earlier;
    run(target - player_.time());
}

bool Transport::runsBackwards(int stepIndex) const {
    return clip_->playback.reverse != (stepIndex >= std::ssize(animations_.clips().front().frames));
}

void Transport::seekInto(int index, double share) {
    const int count = static_cast<int>(animations_.clips().front().frames.size());
    if (count == 0) return;
    const int played = std::clamp(index - firstPlayed(), 0, count - 1);
    const Step step = schedule().steps()[clip_->playback.reverse ? count - 1 - played : played];
    seek(step.start +
         std::clamp(shareOf(step.duration, share), Ticks{0}, std::max(step.duration - Ticks{1}, Ticks{0})));
    if (!playing_) parked_ = index;
}

void Transport::hearArrival(int from) {
    const bool willFire = playing_ && runTime_ == Ticks{0};
    if (frameIndex() == from || willFire) return;
    for (const std::string& name : clip_->frames[frameIndex()]->events) unheard_.add(name);
}

void Transport::goTo(int index) {
    const int from = frameIndex();
    moveTo(index);
    hearArrival(from);
}

void Transport::moveTo(int index) {
    if (index >= 0 && index < std::ssize(clip_->frames)) seekInto(index, 0);
}

void Transport::scrub(Ticks authored) {
    playing_ = false;
    const int from = frameIndex();
    for (int index = 0; index < std::ssize(clip_->frames); ++index) {
        const Ticks duration = clip_->frames[index]->duration;
        if (authored < duration || index + 1 == std::ssize(clip_->frames)) {
            const double share = ratio(authored, duration);
            seekInto(index, clip_->playback.reverse ? 1 - share : share);
            return hearArrival(from);
        }
        authored -= duration;
    }
}

int Transport::frameIndex() const {
    if (player_.clip() == nullptr || clip_->frames.empty()) return -1;
    if (parked_ >= 0) return parked_;
    return firstPlayed() + (isInNextClip() ? schedule().heldFrame() : player_.frameIndex());
}

Ticks Transport::authoredTime() const {
    const int index = frameIndex();
    if (index < 0) return Ticks{0};
    Ticks start{0};
    for (int earlier = 0; earlier < index; ++earlier) start += clip_->frames[earlier]->duration;
    const std::int64_t last = schedule().stepCount() - 1;
    const std::int64_t number = isInNextClip() ? last : std::min(schedule().stepAt(player_.time()), last);
    const Step step = schedule().step(number);
    if (step.frame + firstPlayed() != index) return start;
    const double share = isInNextClip() ? 1 : ratio(player_.time() - step.start, step.duration);
    return start + shareOf(clip_->frames[index]->duration,
                           runsBackwards(schedule().indexOf(number)) ? 1 - share : share);
}

void Transport::loopRange(std::optional<Range> range) {
    if (range && (range->first < 0 || range->first > range->last || range->last >= std::ssize(clip_->frames)))
        return;
    if (range == range_) return;
    const int index = frameIndex();
    range_ = range;
    rebuild();
    moveTo(range ? std::clamp(index, range->first, range->last) : index);
}

}  // namespace flipsheet::editor
