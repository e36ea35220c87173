#include "core/slice/detect.hpp"

#include <algorithm>

#include "core/base/strings.hpp"
#include "core/slice/box_index.hpp"
#include "core/slice/clips.hpp"
#include "core/slice/clips/continued_rows.hpp"
#include "core/slice/cut.hpp"
#include "core/slice/detect/background.hpp"
#include "core/slice/detect/candidates/candidates.hpp"
#include "core/slice/detect/features/finalist_features.hpp"
#include "core/slice/detect/grid_fit.hpp"
#include "core/slice/detect/measured_cuts.hpp"
#include "core/slice/detect/ranking/choice.hpp"
#include "core/slice/layouts.hpp"
#include "core/slice/rows.hpp"

namespace flipsheet::slice {
namespace {

Proposal givenProposal(const ArtMask& art, std::vector<Slice> slices, Slicing slicing, std::string title) {
    if (const std::optional<Grid> grid = gridThrough(art, rectsOf(slices)))
        slicing = {.method = SliceMethod::Grid, .grid = *grid, .grouping = slicing.grouping};
    return {.slicing = std::move(slicing), .slices = std::move(slices), .title = std::move(title)};
}

Result<Proposal> proposalOf(const ArtMask& art, const Candidate& candidate, RowOrigins& origins) {
    if (candidate.loose()) return looseProposal(art, candidate.frames, candidate.slicing, origins);
    if (candidate.slicing.method == SliceMethod::Given) {
        std::vector<Slice> slices;
        slices.reserve(candidate.frames.size());
        for (const Rect& frame : candidate.frames) slices.push_back({frame, bottomCentre(frame.size())});
        return givenProposal(art, std::move(slices), candidate.slicing, candidate.title);
    }
    Result<Proposal> proposal = cutFrames(art, candidate.slicing);
    if (proposal && proposal->slices.size() > candidate.frames.size() && !candidate.leftOut.empty()) {
        Slicing aroundLabels = candidate.slicing;
        aroundLabels.excluded = candidate.leftOut;
        proposal = cutFrames(art, aroundLabels);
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

// Comparing frames takes longer than cutting them, so it is saved where a proposal is unlikely.
void groupProposals(const ArtMask& art, bool listsGroupings, Detection& detection) {
    constexpr double kLikelyWithin = 2.5;
    for (Proposal& proposal : detection.proposals) {
        const Proposal& first = detection.proposals.front();
        const std::vector<Rect> rects = rectsOf(proposal.slices);
        if (proposal.score <= first.score - kLikelyWithin) {
            proposal.groups = continuedRowsOf(art.visible(), rects);
            continue;
        }
        if (listsGroupings && &proposal == &first && !rects.empty()) {
            const std::vector<ScoredGroups> ranked = rankGroupings(art, rects);
            detection.groupings = offerLayouts(art, rects, ranked);
            proposal.groups = ranked.front().groups;
        } else {
            proposal.groups = groupRects(art, rects, Grouping::Auto);
        }
        adoptLayout(art, proposal);
    }
}

struct MaskedSheet {
    Keying keying;
    ArtMask art;
    std::vector<Rect> guideBoxes{};
};

// Guide lines are keyed out too, unless the user has chosen the keying.
MaskedSheet maskSheet(const Image& source, const std::optional<Keying>& chosen) {
    const Keying outer = chosen ? *chosen : outerBackground(source);
    ArtMask art(source, outer);
    Guides guides = findGuides(source, art, outer);
    if (chosen || guides.keying == outer) return {outer, std::move(art), std::move(guides.boxes)};
    return {guides.keying, ArtMask(source, guides.keying), std::move(guides.boxes)};
}

void noteDoubt(const ArtMask& art, const Choice& choice, Detection& detection) {
    const Candidate& best = *choice.chosen[0].candidate;
    const bool opaque = art.visible().count(rectOf(art.size())) == art.size().area();
    detection.unsure = choice.unsure;
    if (detection.unsure)
        detection.message = "The frames are hard to tell apart. Check the cuts.";
    else if (opaque && best.frames.size() == 1)
        detection.message = "No background or grid was found, so the image is one frame.";
}

}  // namespace

Keying detectBackground(const Image& source) {
    const Keying outer = outerBackground(source);
    return findGuides(source, ArtMask(source, outer), outer).keying;
}

Detection detect(const Image& source, const Hints& hints, Progress& progress) {
    const auto [keying, art, guideBoxes] = maskSheet(source, hints.keying);
    Detection detection{.keying = keying};
    if (!progress.report(0.3)) return detection;
    if (art.pieces().empty()) {
        detection.message = "The image is blank: it has nothing but background.";
        return detection;
    }

    const std::vector<Candidate> candidates = findCandidates(source, art, guideBoxes, hints, progress);
    if (!progress.report(0.8)) return detection;
    const Choice choice = chooseCandidates(art, candidates);
    RowOrigins origins(art);
    for (const auto& [candidate, score] : choice.chosen) {
        Result<Proposal> proposal = proposalOf(art, *candidate, origins);
        if (!proposal) continue;
        proposal->leftOut = candidate->leftOut;
        proposal->score = score;
        detection.proposals.push_back(*std::move(proposal));
    }
    noteDoubt(art, choice, detection);
    addDefinedFrames(art, hints.definedFrames, detection);
    groupProposals(art, hints.listsGroupings, detection);
    // A definition's origins are no guess.
    for (Proposal& proposal : detection.proposals)
        if (hints.definedFrames.empty() && proposal.slicing.method != SliceMethod::Grid)
            standReorderedClips(art, proposal.groups, proposal.slices);
    if (!progress.report(1)) detection.proposals.clear();
    return detection;
}

std::vector<MeasuredCut> measureCuts(const Image& source) {
    const auto [keying, art, guideBoxes] = maskSheet(source, {});
    if (art.pieces().empty()) return {};
    Progress progress;
    const std::vector<Candidate> candidates = findCandidates(source, art, guideBoxes, {}, progress);
    const std::vector<Finalist> finalists = finalistsOf(art, candidates);
    const std::vector<NetworkInputs> inputs = measureFinalists(art, finalists);
    std::vector<MeasuredCut> cuts;
    RowOrigins origins(art);
    for (std::size_t i = 0; i < finalists.size(); ++i) {
        const Candidate& candidate = *finalists[i].candidate;
        if (Result<Proposal> proposal = proposalOf(art, candidate, origins))
            cuts.push_back({std::move(proposal->slices), inputs[i], candidate.features[Feature::Hinted]});
    }
    return cuts;
}

}  // namespace flipsheet::slice
