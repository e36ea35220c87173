#include "core/project/exporting.hpp"

#include <fmt/core.h>

#include <map>
#include <mutex>
#include <new>
#include <set>
#include <unordered_map>

#include "core/base/limits.hpp"
#include "core/base/parallel.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/follow/follow_art.hpp"
#include "core/formats/pictures/pictures.hpp"
#include "core/formats/project/project.hpp"
#include "core/formats/table.hpp"
#include "core/image/codecs.hpp"
#include "core/io/atomic_write.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/io/text.hpp"
#include "core/model/used_art.hpp"
#include "core/model/validation.hpp"
#include "core/pack/scaling.hpp"
#include "core/project/outputs/image_names.hpp"
#include "core/project/outputs/image_users.hpp"
#include "core/project/outputs/own_files.hpp"
#include "core/project/outputs/replacing.hpp"
#include "core/project/outputs/sound_copies.hpp"
#include "core/project/outputs/target_series.hpp"
#include "core/project/outputs/variant_art.hpp"
#include "core/project/protected_files.hpp"

namespace flipsheet::project {
namespace {

bool writesProject(const ExportTarget& target) {
    return target.format == "project";
}

Result<Document> chosenClips(Document doc, const ExportTarget& target, const formats::Format& format) {
    const bool showsAll = formats::drawsAnimation(format) && target.picture.clips != ClipsShown::One;
    if (target.clip.empty() && (!format.holdsOneClip || showsAll)) return doc;
    Result<const Clip*> chosen = chooseClip(doc, target.clip);
    if (!chosen) return chosen.error();
    Clip clip = **chosen;
    clip.mirrorOf = {};
    if (clip.next != clip.name) clip.next.clear();
    doc.clips = {std::move(clip)};
    return doc;
}

// The images may have changed since the document noted their sizes.
Result<Document> withPresentSizes(Document doc, const SheetImages& images) {
    const std::unordered_set<SheetId> used = usedSheets(doc);
    for (Shared<Sheet>& sheet : doc.sheets) {
        if (!used.contains(sheet->id)) continue;
        const Result<ImageRef> image = images(sheet);
        if (!image) return image.error();
        sheet.update([&](Sheet& measured) { measured.size = (*image)->size(); });
    }
    return doc;
}

// Gives the warnings that matter to a game, or the first error.
Result<std::vector<std::string>> vetClips(const Document& doc) {
    std::vector<std::string> warnings;
    std::size_t vanished = 0;
    for (const Problem& problem :
         findProblems({.sheets = doc.sheets, .sprites = doc.sprites, .clips = doc.clips})) {
        if (problem.severity == Severity::Error) return Error{problem.message};
        if (problem.sheet != SheetId{} && ++vanished == 1) warnings.push_back(problem.message);
    }
    if (vanished > 1)
        warnings.back() +=
            fmt::format(" (and {})", counted(static_cast<std::int64_t>(vanished) - 1, "more frame"));
    return warnings;
}

// A definition cannot point at a source image that lacks its pixels.
ExportTarget withPackingSettled(ExportTarget target, const formats::Format& format, const Document& doc,
                                const Document& exported, std::vector<std::string>& warnings) {
    if (format.packing == formats::PackingUse::Optional && !target.pack && !target.strips) {
        const std::string reason = reasonToDraw(doc, exported);
        target.pack = target.packing.smooth || !reason.empty();
        if (target.pack && !target.packing.smooth)
            warnings.push_back(fmt::format("The pictures were packed into a new image, as {}.", reason));
    }
    if (target.packing.smooth) target.packing.padding = pack::paddingFor(target);
    return target;
}

Result<formats::Export> buildChecked(const Document& doc, const SingleExport& single, VariantArt& variants,
                                     NameInquiry& names, Progress& progress) {
    const ExportTarget& target = single.target;
    const ExportedArt art{doc, variants.imagesOf(target.variant), variants.imagesOfOthers(target.variant),
                          single.sharesFolder};
    const formats::Format* format = formats::findFormat(target.format);
    if (format == nullptr) return Error{fmt::format("there is no format {}", quotedBriefly(target.format))};
    if (format->write == nullptr)
        return Error{fmt::format("{} can be opened, but not written", format->title)};
    if (target.path.empty())
        return Error{fmt::format("the {} target has no file to write to", format->title)};

    Result<Document> chosen =
        chosenClips(writesProject(target) ? doc : variants.documentOf(target.variant), target, *format);
    if (!chosen) return chosen.error();
    if (writesProject(target)) return writeWithFreeImageNames(*format, *chosen, target, art, names, progress);

    if (frameCount(*chosen) == 0) return Error{"there are no frames to export"};
    chosen = withPresentSizes(*std::move(chosen), art.images);
    if (!chosen) return chosen.error();
    Result<std::vector<std::string>> warnings = vetClips(*chosen);
    if (!warnings) return warnings.error();
    if (const Clip* whole = doc.clipNamed(target.clip); whole != nullptr && !target.clip.empty() &&
                                                        !format->holdsOneClip &&
                                                        whole->next != chosen->clips.front()->next)
        warnings->push_back(
            fmt::format("The next clip, {}, is not in this export.", quotedBriefly(whole->next)));

    const ExportTarget settled = withPackingSettled(target, *format, doc, *chosen, *warnings);
    const SoundCopies sounds(doc, target);
    Result<formats::Export> built =
        writeWithFreeImageNames(*format, sounds.naming(*chosen), settled, art, names, progress);
    if (!built) return built;
    built->warnings.insert(built->warnings.begin(), warnings->begin(), warnings->end());
    sounds.addTo(*built, progress);
    return built;
}

// Builds exports whose own files `names` has planned, a few at a time, with the results of building them in
// turn. It learns of their other files as they are taken.
class ExportBuilder {
public:
    ExportBuilder(const Document& doc, const Document& asProject, std::span<const SingleExport> singles,
                  VariantArt& variants, OutputNames& names)
        : doc_(doc), asProject_(asProject), singles_(singles), variants_(variants), names_(names) {}

    Result<formats::Export> next(Progress& progress) try {
        const std::size_t index = taken_++;
        const Path& path = singles_[index].target.path;
        const Result<std::string> ofName = vetNamedOutput(path);
        if (!ofName) return ofName.error();
        std::optional<Draft> draft = drafts_.next(progress);
        if (!draft) return cancelledError();
        Result<formats::Export> built =
            draft->names.stillHolds() ? std::move(draft->built) : draftOf(index, progress).built;
        if (!built) return built;
        std::string warning = ofName->empty() ? names_.warningOfTwin(path) : *ofName;
        // Unity's image is named by the user too.
        if (warning.empty() && !built->files.empty())
            warning = names_.warningOfTwin(built->files.front().path);
        if (!warning.empty()) built->warnings.push_back(std::move(warning));
        for (const OutputFile& file : built->files) names_.plan(file.path);
        return built;
    } catch (const std::bad_alloc&) {
        return notEnoughMemory();
    }

private:
    struct Draft {
        Result<formats::Export> built;
        NameInquiry names;
    };

    Draft draftOf(std::size_t index, Progress& progress) {
        NameInquiry inquiry(names_, guard_);
        const SingleExport& single = singles_[index];
        Result<formats::Export> built = buildChecked(writesProject(single.target) ? asProject_ : doc_, single,
                                                     variants_, inquiry, progress);
        return {std::move(built), std::move(inquiry)};
    }

    const Document &doc_, &asProject_;
    std::span<const SingleExport> singles_;
    VariantArt& variants_;
    OutputNames& names_;
    std::mutex guard_;
    std::size_t taken_ = 0;
    MadeAhead<Draft> drafts_{singles_.size(), std::bind_front(&ExportBuilder::draftOf, this)};
};

Status mayWrite(const ProtectedFiles& guarded, const OutputFile& file, const ExportTarget& target) {
    const Path& path = file.path;
    // Two atlases may share a timing file, which is an input when one is made from the other.
    if (path.filename().string().ends_with(".timing.json") && path != target.path &&
        io::holds(path, file.bytes))
        return {};
    if (const Status allowed = path == target.path ? guarded.allow(path) : guarded.allowBeside(path);
        !allowed)
        return allowed;
    if (!writesProject(target) && formats::isProjectText(io::decodeText(io::readHead(path, 4096))))
        return Error{"it is a project, which an export never overwrites; choose another name"}.within(
            io::displayPath(path));
    return mayReplaceArt(file);
}

// Of shared images that take new art, where the other definition is not being written too.
void warnOfOutdated(formats::Export& built, const ExportTarget& target,
                    const std::vector<SingleExport>& together) {
    ImageUsers users(target.path);
    for (const OutputFile& file : built.files) {
        if (!isOwnPng(file.bytes) || !isOwnPicture(file.path) || io::holds(file.path, file.bytes)) continue;
        for (const Path& other : users.othersOf(file.path))
            if (std::ranges::count(together, other,
                                   [](const SingleExport& single) { return single.target.path; }) == 0 &&
                std::ranges::count(built.files, other, &OutputFile::path) == 0)
                built.warnings.push_back(fmt::format("{} uses {} too, and has to be exported again.",
                                                     other.filename().string(),
                                                     file.path.filename().string()));
    }
}

// Some engines are told an atlas's image in the game's code, and would go on loading the old one.
void warnOfOtherImage(formats::Export& built, const Document& doc, const ExportTarget& target) {
    if (built.pages.empty() || !io::stampOf(target.path).exists) return;
    const Path& page = built.files.front().path;
    if (io::stampOf(page).exists) return;
    const std::string text = earlierText(target.path);
    if (isSigned(text)) return;
    const std::set<Path> named = imagesNamedIn(text, target.path.parent_path());
    const auto old =
        std::ranges::find_if(doc.sheets, [&](const Sheet& sheet) { return named.contains(sheet.path); });
    if (old != doc.sheets.end())
        built.warnings.push_back(
            fmt::format("Its frames now lie in {}. A game that loads {} by name must load that instead.",
                        page.filename().string(), (*old)->path.filename().string()));
}

// A depfile's first line ends its list of outputs.
bool replacesOtherThanDepfile(const OutputFile& file) {
    const std::string text = earlierText(file.path);
    return io::stampOf(file.path).bytes > 0 && !text.substr(0, text.find('\n')).ends_with(": \\");
}

ProtectedFiles guardedFiles(Document doc, const std::vector<ExportTarget>& targets, const Origin& origin) {
    doc.targets.insert(doc.targets.end(), targets.begin(), targets.end());
    return ProtectedFiles(filesReadBy(doc, origin));
}

// The files of all targets. Two may share a file, such as an atlas, only if they agree on it.
class OutputBatch {
public:
    OutputBatch(ProtectedFiles guarded, const ExportExtras& extras)
        : guarded_(std::move(guarded)), extras_(extras) {}

    Status add(OutputFile file, const ExportTarget& target) {
        if (const Status allowed = mayWrite(guarded_, file, target); !allowed) return allowed;
        const auto [entry, isNew] = places_.emplace(io::fileKey(file.path), files_.size());
        if (isNew) {
            files_.push_back(std::move(file));
        } else if (files_[entry->second].bytes != file.bytes) {
            return Error{"two outputs would write this file differently; give one another name or folder"}
                .within(io::displayPath(file.path));
        }
        return {};
    }

    void keep(Irreplaceable file) {
        if (std::ranges::count(kept_, file.path, &Irreplaceable::path) == 0) kept_.push_back(std::move(file));
    }

    Result<ExportReport> write(std::vector<std::string> warnings, std::vector<std::string> notes) {
        if (const Status claimed = claim(); !claimed) return claimed.error();
        if (extras_.inMemory != nullptr) *extras_.inMemory = std::exchange(files_, {});
        Result<std::vector<Path>> written =
            extras_.isTrial ? differingFiles() : writeWithBackups(files_, kept_, warnings);
        if (!written) return written.error();
        if (extras_.claims != nullptr && !extras_.isTrial)
            std::ranges::copy(*written, std::back_inserter(extras_.claims->written));
        ExportReport report{
            .written = *std::move(written), .warnings = std::move(warnings), .notes = std::move(notes)};
        auto next = report.written.begin();
        for (const OutputFile& file : files_) {
            if (next != report.written.end() && *next == file.path)
                ++next;
            else
                report.unchanged.push_back(file.path);
        }
        return report;
    }

private:
    std::vector<Path> differingFiles() const {
        std::vector<Path> differing;
        for (const OutputFile& file : files_)
            if (!io::holds(file.path, file.bytes)) differing.push_back(file.path);
        return differing;
    }

    Status claim() const {
        if (extras_.claims == nullptr) return {};
        auto& claimed = extras_.claims->hashes;
        std::unordered_map<std::string, std::size_t> own;
        for (const auto& [place, index] : places_) {
            const std::size_t hash = own[place] = std::hash<std::string>()(files_[index].bytes);
            if (const auto earlier = claimed.find(place); earlier != claimed.end() && earlier->second != hash)
                return Error{"an earlier input was exported to this file; give one another name or folder"}
                    .within(io::displayPath(files_[index].path));
        }
        claimed.merge(own);
        return {};
    }

    ProtectedFiles guarded_;
    const ExportExtras& extras_;
    std::vector<OutputFile> files_;
    std::vector<Irreplaceable> kept_;
    std::unordered_map<std::string, std::size_t> places_;
};

// Says once what holds for several variants or clips of one target.
class SeriesWarnings {
public:
    void add(const SingleExport& single, const std::string& warning) {
        std::string kind = warning;
        const std::string clip = quotedBriefly(single.target.clip);
        if (const std::size_t at = kind.find(clip); at != std::string::npos) kind.erase(at, clip.size());
        const auto [place, isNew] = places_.try_emplace({single.series, kind}, told_.size());
        if (isNew || single.series == nullptr)
            told_.push_back({io::displayPath(single.target.path), warning});
        else
            ++told_[place->second].others;
    }

    void appendTo(std::vector<std::string>& warnings) const {
        for (const auto& [file, text, others] : told_)
            warnings.push_back(others == 0 ? fmt::format("{}: {}", file, text)
                                           : fmt::format("{}, and likewise {} more: {}", file, others, text));
    }

private:
    struct Told {
        std::string file{}, text{};
        int others = 0;
    };

    std::vector<Told> told_;
    std::map<std::pair<const ExportTarget*, std::string>, std::size_t> places_;
};

Result<std::vector<SingleExport>> allSingleExports(const Document& doc,
                                                   const std::vector<ExportTarget>& targets) {
    std::vector<SingleExport> all;
    for (const ExportTarget& target : targets) {
        const Result<std::vector<SingleExport>> singles = singleExportsOf(doc, target);
        if (!singles) return singles.error().within(io::displayPath(target.path) + " was not written");
        all.insert(all.end(), singles->begin(), singles->end());
    }
    return all;
}

}  // namespace

std::string describeCell(const Rect& cell) {
    return fmt::format("cells of {}x{} px, with the origin at {},{} in each", cell.w, cell.h, -cell.x,
                       -cell.y);
}

Result<formats::Export> buildExport(const Document& doc, const ExportTarget& target,
                                    const SheetImages& images, Progress& progress) {
    const Result<std::vector<SingleExport>> singles = singleExportsOf(doc, target);
    return singles ? buildSingleExport(doc, singles->front(), images, progress) : singles.error();
}

Result<formats::Export> buildSingleExport(const Document& doc, const SingleExport& single,
                                          const SheetImages& images, Progress& progress) {
    OutputNames names;
    VariantArt variants(doc, images);
    names.plan(single.target.path);
    return ExportBuilder(doc, doc, {&single, 1}, variants, names).next(progress);
}

Status checkOutputs(const Document& doc, const ExportTarget& target, const formats::Export& built,
                    const Origin& origin) {
    const ProtectedFiles guarded = guardedFiles(doc, {target}, origin);
    for (const OutputFile& file : built.files)
        if (const Status allowed = mayWrite(guarded, file, target); !allowed) return allowed;
    return {};
}

Result<ExportReport> exportTargets(const Document& doc, const std::vector<ExportTarget>& targets,
                                   const SheetImages& images, Progress& progress,
                                   const ExportExtras& extras) {
    OutputBatch batch(guardedFiles(doc, targets, extras.origin), extras);
    OutputNames ownNames;
    OutputNames& names = extras.claims != nullptr ? extras.claims->names : ownNames;
    const Result<std::vector<SingleExport>> singles = allSingleExports(doc, targets);
    if (!singles) return singles.error();
    for (const SingleExport& single : *singles) names.plan(single.target.path);
    std::vector<std::string> warnings, notes;
    if (const std::optional<OutputFile>& depfile = extras.depfile) {
        const Result<std::string> ofName = vetNamedOutput(depfile->path);
        if (!ofName) return ofName.error().within(io::displayPath(depfile->path));
        if (!ofName->empty()) warnings.push_back(*ofName);
        if (const Status added = batch.add(*depfile, {}); !added) return added.error();
        if (replacesOtherThanDepfile(*depfile)) batch.keep({depfile->path, "no depfile"});
    }
    const bool isOfPicturesAlone =
        extras.origin.definitions.empty() && extras.origin.projectFile.empty() && doc.targets.empty();
    VariantArt variants(doc, images);
    const Document asProject =
        std::ranges::any_of(targets, writesProject) ? follow::withFingerprints(doc, images) : Document{};
    ExportBuilder builder(doc, asProject, *singles, variants, names);
    SeriesWarnings ofExports;
    for (const SingleExport& single : *singles) {
        const ExportTarget& target = single.target;
        const std::string name = io::displayPath(target.path);
        Result<formats::Export> built = builder.next(progress);
        if (progress.cancelled()) return cancelledError();
        if (!built) return name.empty() ? built.error() : built.error().within(name + " was not written");
        std::ranges::for_each(built->files, keepCheckoutLineEnds);
        if (!extras.isTrial) {
            const Document shown = variants.documentOf(target.variant);
            const SheetImages shownImages = variants.imagesOf(target.variant);
            warnOfOtherImage(*built, shown, target);
            warnOfOutdated(*built, target, *singles);
            std::vector<Irreplaceable> kept = irreplaceableFiles(
                *built,
                {shown, target, shownImages, extras.origin, isOfPicturesAlone, extras.isNamedAfterInput});
            SoundCopies(doc, target).judge(*built, kept);
            for (Irreplaceable& file : kept) batch.keep(std::move(file));
        }
        for (OutputFile& file : built->files)
            if (const Status added = batch.add(std::move(file), target); !added) return added.error();
        for (const std::string& warning : built->warnings) ofExports.add(single, warning);
        if (!built->cell.empty())
            notes.push_back(
                fmt::format("{}: {}", target.strips ? "strips" : name, describeCell(built->cell)));
    }
    ofExports.appendTo(warnings);
    notes.erase(std::unique(notes.begin(), notes.end()), notes.end());
    return batch.write(std::move(warnings), std::move(notes));
}

}  // namespace flipsheet::project
