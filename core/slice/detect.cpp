#include "core/slice/detect.hpp"

#include <cmath>

#include "core/base/strings.hpp"
#include "core/slice/box_index.hpp"
#include "core/slice/cut.hpp"
#include "core/slice/detection/background.hpp"
#include "core/slice/detection/boxes.hpp"
#include "core/slice/detection/rivals.hpp"
#include "core/slice/rows.hpp"

namespace flipsheet::slice {
namespace {

constexpr std::size_t kMostProposals = 5;
constexpr double kPoorScore = -4;  // below it, the best explanation is wrong about half the time

std::vector<Rect> picturesOf(const ArtMask& art, const std::vector<Rect>& frames) {
    std::vector<Rect> pictures;
    pictures.reserve(frames.size());
    for (const Rect& frame : frames) pictures.push_back(art.visible().bounds(frame));
    std::ranges::sort(pictures, {}, [](const Rect& box) { return std::pair(box.y, box.x); });
    return pictures;
}

// Whether the same pictures would also play the same.
bool sameSteps(const Rival& a, const Rival& b) {
    if (a.loose() || b.loose()) return a.loose() && b.loose();
    for (std::size_t i = 1; i < a.frames.size(); ++i)
        if (a.frames[i].corner() - a.frames[0].corner() != b.frames[i].corner() - b.frames[0].corner())
            return false;
    return true;
}

struct Choice {
    std::vector<const Rival*> rivals{};
    double confidence = 1;  // the chance that the first is right, if any rival is
};

// If two proposals of one kind are wrong, a third of that kind is less likely than its score says.
void varyFirstThree(std::vector<const Rival*>& rivals) {
    constexpr double kWorthOfVariety = 4;
    if (rivals.size() < 4) return;
    const auto differs = [&](const Rival* rival) {
        return rival->loose() != rivals[0]->loose() ||
               rival->terms[Term::Stacks] != rivals[0]->terms[Term::Stacks];
    };
    const auto third = rivals.begin() + 2, other = std::ranges::find_if(rivals, differs);
    if (other > third && other != rivals.end() && (*other)->score + kWorthOfVariety > (*third)->score)
        std::rotate(third, other, other + 1);
}

// The best rivals that differ from one another, with a grid and loose sprites among them if possible.
Choice chooseRivals(const ArtMask& art, const std::vector<Rival>& rivals) {
    Choice choice;
    std::vector<std::vector<Rect>> shown;
    double odds = 1;
    for (const Rival& rival : rivals) {
        const auto sameMethod = [&](const Rival* other) {
            return other->slicing.method == rival.slicing.method;
        };
        const bool newMethod =
            rival.slicing.method != SliceMethod::Given && std::ranges::none_of(choice.rivals, sameMethod);
        if (choice.rivals.size() >= kMostProposals && !newMethod) continue;
        // Nobody wants to look through thousands of shreds.
        if (rival.score < rivals[0].score - 8 && rival.frames.size() > 8 * rivals[0].frames.size() + 64)
            continue;

        std::vector<Rect> pictures = picturesOf(art, rival.frames);
        int alike = 0;
        bool repeats = false;
        for (std::size_t i = 0; i < shown.size(); ++i) {
            if (shown[i] != pictures) continue;
            ++alike;
            repeats = repeats || sameSteps(*choice.rivals[i], rival);
        }
        if (repeats || (alike >= 2 && !newMethod)) continue;
        if (!shown.empty()) odds += std::exp(rival.score - rivals[0].score);
        choice.rivals.push_back(&rival);
        shown.push_back(std::move(pictures));
    }
    choice.confidence = 1 / odds;
    varyFirstThree(choice.rivals);
    return choice;
}

Proposal givenProposal(const ArtMask& art, std::vector<Slice> slices, Slicing slicing, std::string title) {
    if (const std::optional<Grid> grid = gridThrough(art, rectsOf(slices)))
        slicing = {.method = SliceMethod::Grid, .grid = *grid};
    Groups groups = groupSlices(art, slices, Grouping::Auto);
    return {.slicing = std::move(slicing),
            .slices = std::move(slices),
            .groups = std::move(groups),
            .title = std::move(title)};
}

Result<Proposal> proposalOf(const ArtMask& art, const Rival& rival) {
    if (rival.loose()) return looseProposal(art, rival.frames, rival.slicing);
    if (rival.slicing.method == SliceMethod::Given) {
        std::vector<Slice> slices;
        slices.reserve(rival.frames.size());
        for (const Rect& frame : rival.frames) slices.push_back({frame, bottomCentre(frame.size())});
        return givenProposal(art, std::move(slices), rival.slicing, rival.title);
    }
    Result<Proposal> proposal = cut(art, rival.slicing);
    if (proposal && proposal->slices.size() > rival.frames.size() && !rival.leftOut.empty()) {
        Slicing aroundLabels = rival.slicing;
        aroundLabels.excluded = rival.leftOut;
        proposal = cut(art, aroundLabels);
    }
    if (proposal && proposal->slices.size() == 1) proposal->title = "One picture";
    return proposal;
}

bool holdsAllAndMore(const std::vector<Slice>& found, const std::vector<Slice>& defined) {
    const BoxIndex index(rectsOf(found));
    return found.size() > defined.size() && std::ranges::all_of(defined, [&](const Slice& slice) {
               bool isFound = false;
               index.forEachIn(slice.rect,
                               [&](int other) { isFound = isFound || index[other] == slice.rect; });
               return isFound;
           });
}

void addDefinedFrames(const ArtMask& art, const std::vector<Slice>& defined, Detection& detection) {
    std::vector<Slice> slices;
    for (const int i : readingOrder(rectsOf(defined))) {
        const Slice& slice = defined[i];
        const bool repeated = !slices.empty() && slices.back().rect == slice.rect;
        if (!repeated && !slice.rect.empty() && rectOf(art.size()).contains(slice.rect))
            slices.push_back(slice);
    }
    if (slices.empty()) return;
    std::string title = counted(std::ssize(slices), "frame") + " as defined";
    Proposal proposal = givenProposal(art, std::move(slices), {}, std::move(title));
    std::vector<Proposal>& proposals = detection.proposals;
    // A definition that uses only some of the frames found bears them out.
    const bool bearsOut = !proposals.empty() && holdsAllAndMore(proposals[0].slices, proposal.slices);
    proposal.score = proposals.empty() ? 0 : proposals[0].score + (bearsOut ? -1 : 1);
    std::erase_if(proposals, [&](const Proposal& other) { return other.slices == proposal.slices; });
    proposals.insert(proposals.begin() + (bearsOut ? 1 : 0), std::move(proposal));
    detection.unsure = false;
    detection.message.clear();
}

void judgeDoubt(const ArtMask& art, const Choice& choice, Detection& detection) {
    const Rival& best = *choice.rivals[0];
    const Terms& terms = best.terms;
    const bool opaque = art.visible().count(rectOf(art.size())) == art.size().area();
    // The best of several poor explanations is still poor.
    const bool poor = terms[Term::Twins] > 0.7 || terms[Term::Interlocked] > 0.4 ||
                      terms[Term::Blind] > 0.5 || (terms[Term::Single] == 0 && best.score < kPoorScore) ||
                      (terms[Term::Single] > 0 && terms[Term::Waist] > 0.5);
    detection.unsure = choice.confidence < 0.8 || poor;
    if (detection.unsure)
        detection.message = "The frames are hard to tell apart. Check the cuts, or try another proposal.";
    else if (opaque && best.frames.size() == 1)
        detection.message = "No background or grid was found, so the image is one frame.";
}

}  // namespace

Keying detectBackground(const Image& source) {
    const Keying outer = outerBackground(source);
    return findGuides(source, ArtMask(source, outer), outer).keying;
}

Detection detect(const Image& source, const Hints& hints, Progress& progress) {
    Detection detection{.keying = hints.keying ? *hints.keying : outerBackground(source)};
    ArtMask art(source, detection.keying);
    if (!progress.report(0.3)) return detection;
    const Guides guides = findGuides(source, art, detection.keying);
    if (!hints.keying && guides.keying != detection.keying) {
        detection.keying = guides.keying;
        art = ArtMask(source, detection.keying);
    }
    if (art.pieces().empty()) {
        detection.message = "The image is blank: it has nothing but background.";
        return detection;
    }

    const std::vector<Rival> rivals = findRivals(source, art, guides.boxes, hints, progress);
    if (!progress.report(0.8)) return detection;
    const Choice choice = chooseRivals(art, rivals);
    for (const Rival* rival : choice.rivals) {
        Result<Proposal> proposal = proposalOf(art, *rival);
        if (!proposal) continue;
        proposal->leftOut = rival->leftOut;
        proposal->score = rival->score;
        detection.proposals.push_back(*std::move(proposal));
    }
    judgeDoubt(art, choice, detection);
    addDefinedFrames(art, hints.definedFrames, detection);
    if (!progress.report(1)) detection.proposals.clear();
    return detection;
}

}  // namespace flipsheet::slice
