#include <fmt/core.h>

#include <map>
#include <set>
#include <unordered_map>

#include "core/formats/project/clashing_ids.hpp"
#include "core/formats/project/free_ids.hpp"
#include "core/formats/project/merge_notes.hpp"

namespace flipsheet::formats {
namespace {

constexpr int kNoBranch = -1;

// A merge lists one branch's entries and then the other's. So the first entry with an id is of branch 0 and
// the second of branch 1, and a higher id that only one branch reached follows that branch's entries.
template <class Entries>
std::vector<int> branchesOf(const Entries& entries, auto idOf) {
    std::map<decltype(idOf(entries.front())), int> counts, seen;
    for (const auto& entry : entries) ++counts[idOf(entry)];
    std::vector<int> branches;
    for (std::size_t place = 0; place < entries.size(); ++place) {
        const auto id = idOf(entries[place]);
        const bool continues = place > 0 && id == following(idOf(entries[place - 1]));
        branches.push_back(counts[id] > 1 ? seen[id]++ : continues ? branches.back() : kNoBranch);
    }
    return branches;
}

// 0 if the sprite looks cut from that sheet.
int misfit(const Sprite& sprite, const Sheet& sheet) {
    if (!sheet.size.empty() && !rectOf(sheet.size).contains(sprite.rect)) return 4;
    const Slicing& slicing = sheet.slicing;
    return slicing.method == SliceMethod::Grid && slicing.grid.cell != sprite.rect.size() && !sprite.pinned;
}

class PictureParting {
public:
    explicit PictureParting(StoredProject& project) : project_(project) {}

    void run() && {
        listPictures();
        for (const Clip& clip : project_.clips) choices_.push_back(likeliestFor(clip));
        for (std::size_t clip = 0; clip < choices_.size(); ++clip)
            for (const Choice& choice : choices_[clip])
                for (Picture* picture : choice)
                    (choice.size() == 1 ? picture->shownBy : picture->wantedBy).insert(clip);
        const std::vector<int> branches =
            branchesOf(project_.clips, [](const Clip& clip) { return clip.id; });
        for (std::size_t clip = 0; clip < choices_.size(); ++clip) breakTies(clip, branches[clip]);
        noteUnshownPictures();
        renumber();
    }

private:
    // One reading of a sprite's id: an entry of the list of sprites, on an entry of the list of sheets.
    struct Picture {
        std::size_t sprite = 0;
        std::size_t sheet = 0;
        int branch = kNoBranch;
        std::set<std::size_t> shownBy{};   // clips
        std::set<std::size_t> wantedBy{};  // clips for which it is one of several as likely
        SpriteId newId{};
    };
    using Choice = std::vector<Picture*>;  // what a frame may show

    const Sheet& sheetOf(const Picture& picture) const { return project_.sheets[picture.sheet]; }
    const Rect& areaOf(const Picture& picture) const { return project_.sprites[picture.sprite].rect; }

    void listPictures() {
        std::unordered_map<SheetId, std::vector<std::size_t>> sheets;
        for (std::size_t place = 0; place < project_.sheets.size(); ++place)
            sheets[project_.sheets[place]->id].push_back(place);
        const std::vector<Sprite>& sprites = project_.sprites;
        const std::vector<int> branches = branchesOf(sprites, [](const Sprite& sprite) { return sprite.id; });
        const auto ownSheet = [&](std::size_t place, bool reversed) {
            const std::vector<std::size_t>& namesakes = sheets[sprites[place].sheet];
            const std::size_t branch = std::min<std::size_t>(branches[place], namesakes.size() - 1);
            return namesakes[reversed ? namesakes.size() - 1 - branch : branch];
        };
        // Whoever kept both sides by hand may have listed the sheets the other way round.
        std::unordered_map<SheetId, int> gainOfReversing;
        for (std::size_t place = 0; place < sprites.size(); ++place)
            if (branches[place] != kNoBranch)
                gainOfReversing[sprites[place].sheet] +=
                    misfit(sprites[place], project_.sheets[ownSheet(place, false)]) -
                    misfit(sprites[place], project_.sheets[ownSheet(place, true)]);

        for (std::size_t place = 0; place < sprites.size(); ++place) {
            const Sprite& sprite = sprites[place];
            std::vector<std::size_t> homes = sheets[sprite.sheet];
            if (branches[place] != kNoBranch) homes = {ownSheet(place, gainOfReversing[sprite.sheet] > 0)};
            keepBest(homes, [&](std::size_t sheet) { return -misfit(sprite, project_.sheets[sheet]); });
            std::vector<Picture>& pictures = pictures_[sprite.id];
            for (const std::size_t sheet : homes) {
                const auto isSame = [&](const Picture& other) {
                    return other.sheet == sheet && sprites[other.sprite] == sprite;
                };
                if (std::ranges::none_of(pictures, isSame))
                    pictures.push_back({place, sheet, branches[place]});
            }
        }
    }

    static void keepBest(auto& candidates, const auto& score) {
        auto best = score(candidates.front());
        for (const auto& candidate : candidates) best = std::max(best, score(candidate));
        std::erase_if(candidates, [&](const auto& candidate) { return score(candidate) < best; });
    }

    // Judges by the clip's frames that are beyond doubt, and by its name.
    std::vector<Choice> likeliestFor(const Clip& clip) {
        std::vector<Choice> choices;
        std::set<std::size_t> sheets;
        std::set<int> branches;
        const Picture* neighbour = nullptr;
        for (const Frame& frame : clip.frames) {
            Choice& choice = choices.emplace_back();
            for (Picture& picture : pictures_[frame.sprite]) choice.push_back(&picture);
            if (choice.size() > 1) continue;
            if (neighbour == nullptr) neighbour = choice.front();
            sheets.insert(choice.front()->sheet);
            branches.insert(choice.front()->branch);
        }
        branches.erase(kNoBranch);
        for (Choice& choice : choices) {
            if (choice.size() == 1) {
                neighbour = choice.front();
                continue;
            }
            keepBest(choice, [&](const Picture* picture) {
                const Sheet& sheet = sheetOf(*picture);
                const std::string stem = sheet.path.stem().string();
                const bool inRow = neighbour != nullptr && neighbour->sheet == picture->sheet &&
                                   areaOf(*neighbour).y < areaOf(*picture).bottom() &&
                                   areaOf(*picture).y < areaOf(*neighbour).bottom();
                return std::tuple(sheets.contains(picture->sheet), branches.contains(picture->branch),
                                  sheet.id == clip.slicedFrom, clip.name.starts_with(stem) ? stem.size() : 0,
                                  inRow);
            });
        }
        return choices;
    }

    void breakTies(std::size_t clip, int branch) {
        std::map<std::pair<FrameId, SpriteId>, const Picture*> earlier;
        for (std::size_t index = 0; index < choices_[clip].size(); ++index) {
            Choice& choice = choices_[clip][index];
            if (choice.size() == 1) continue;
            // Frames with the same ids in one clip are one from each branch.
            const Frame& frame = project_.clips[clip]->frames[index];
            const Picture*& twin = earlier[{frame.id, frame.sprite}];
            const auto isSpare = [&](const Picture* picture) {
                return picture->shownBy.size() == picture->shownBy.count(clip);
            };
            const Choice tied = choice;
            const bool isLastOne =
                std::ranges::count_if(tied, isSpare) == 1 && tied.front()->wantedBy.size() == 1;
            keepBest(choice, [&](const Picture* picture) {
                return std::tuple(picture != twin || frame.id == FrameId{},
                                  !isLastOne && branch != kNoBranch && picture->branch == branch,
                                  isSpare(picture));
            });
            choice.resize(1);
            choice.front()->shownBy.insert(clip);
            twin = choice.front();
            if (!isLastOne) doubts_.try_emplace(clip, index, tied[tied.front() == twin ? 1 : 0]);
        }
    }

    // Each branch had a use for its picture, so clips that all chose the same one cannot all be right.
    void noteUnshownPictures() {
        for (std::size_t clip = 0; clip < choices_.size(); ++clip)
            for (std::size_t index = 0; index < choices_[clip].size(); ++index) {
                const Picture& shown = *choices_[clip][index].front();
                for (const Picture& other : pictures_[project_.sprites[shown.sprite].id])
                    if (other.shownBy.empty() && shown.shownBy.size() > 1)
                        doubts_.try_emplace(clip, index, &other);
            }
    }

    std::string wordsFor(const Picture& picture) const {
        return fmt::format("the one at {}, {} of {}", areaOf(picture).x, areaOf(picture).y,
                           repairedUtf8(sheetOf(picture).path.filename().string()));
    }

    void renumberSheets() {
        FreeIds ids;
        for (const Sheet& sheet : project_.sheets) ids.markTaken(static_cast<int>(sheet.id));
        std::unordered_set<SheetId> seen;
        for (Shared<Sheet>& sheet : project_.sheets)
            if (!seen.insert(sheet->id).second)
                sheet.update([&](Sheet& later) { later.id = SheetId{ids.next()}; });
    }

    std::vector<Sprite> renumberedSprites() {
        FreeIds ids;
        for (const Sprite& sprite : project_.sprites) ids.markTaken(static_cast<int>(sprite.id));
        std::vector<Sprite> sprites;
        for (auto& [id, pictures] : pictures_)
            for (Picture& picture : pictures) {
                // Ids give the sprites their order, so a later branch's are all numbered anew.
                const bool keepsId = &picture == &pictures.front() && picture.branch <= 0;
                picture.newId = keepsId ? id : SpriteId{ids.next()};
                Sprite& sprite = sprites.emplace_back(project_.sprites[picture.sprite]);
                sprite.id = picture.newId;
                sprite.sheet = sheetOf(picture).id;
            }
        return sprites;
    }

    void renumber() {
        renumberSheets();
        std::vector<Sprite> sprites = renumberedSprites();
        for (std::size_t place = 0; place < choices_.size(); ++place)
            project_.clips[place].update([&](Clip& clip) {
                const std::vector<Choice>& choices = choices_[place];
                for (std::size_t index = 0; index < choices.size(); ++index)
                    clip.frames[index].update(
                        [&](Frame& frame) { frame.sprite = choices[index].front()->newId; });
                if (!choices.empty() && project_.sprites[choices[0][0]->sprite].sheet == clip.slicedFrom)
                    clip.slicedFrom = sheetOf(*choices[0][0]).id;
                if (const auto doubt = doubts_.find(place); doubt != doubts_.end()) {
                    const auto [index, other] = doubt->second;
                    addMergeNote(
                        clip.unknownKeys,
                        fmt::format("two pictures had one id, so its pictures are a guess: frame {} shows "
                                    "{}, and may be meant to show {}",
                                    index + 1, wordsFor(*choices[index].front()), wordsFor(*other)));
                }
            });
        project_.sprites = std::move(sprites);
    }

    StoredProject& project_;
    std::map<SpriteId, std::vector<Picture>> pictures_;
    std::vector<std::vector<Choice>> choices_;                              // by clip and frame
    std::map<std::size_t, std::pair<std::size_t, const Picture*>> doubts_;  // by clip: a frame, and its other
};

}  // namespace

void partClashingPictures(StoredProject& project) {
    // A sheet that both branches added is one sheet.
    std::unordered_multimap<SheetId, Shared<Sheet>> seen;
    for (const Shared<Sheet>& sheet : std::exchange(project.sheets, {})) {
        const auto [first, last] = seen.equal_range(sheet->id);
        if (std::any_of(first, last, [&](const auto& other) { return other.second == sheet; })) continue;
        seen.emplace(sheet->id, sheet);
        project.sheets.push_back(sheet);
    }
    PictureParting(project).run();
}

}  // namespace flipsheet::formats
