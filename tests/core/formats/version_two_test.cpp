#include <nlohmann/json.hpp>

#include <map>
#include <typeindex>

#include "core/formats/project/schema.hpp"
#include "core/io/paths.hpp"
#include "core/project/saving.hpp"
#include "tests/core/formats/helpers.hpp"

namespace flipsheet::test {
namespace {

const Path& knightFolder() {
    static const Path folder = io::absolutePath("/game/knight");
    return folder;
}

std::string fixtureText(const std::string& name) {
    return contentsOf(sourceDir() / "tests/core/formats/fixtures" / (name + ".flipsheet"));
}

Document fixture(const std::string& name) {
    return must(project::readProjectText(fixtureText(name), knightFolder()));
}

// What a member holds, within any lists and wrappers.
template <class T>
struct Innermost : std::type_identity<T> {};
template <template <class...> class Holder, class T, class... Rest>
struct Innermost<Holder<T, Rest...>> : Innermost<T> {};

// For each kind of object, whether each of its keys has been met.
using KeysMet = std::map<std::type_index, std::map<std::string_view, bool>>;

// Walks a project's JSON beside the schema.
struct KeyWalk {
    const nlohmann::json& object;
    KeysMet& met;

    template <class T, class Value>
    void optional(std::string_view name, Value T::* /*member*/, auto&&... /*range*/) {
        const auto found = object.find(name);
        met[typeid(T)][name] |= found != object.end();
        using Part = typename Innermost<Value>::type;
        if constexpr (formats::Described<Part>)
            if (found != object.end())
                for (const nlohmann::json& item :
                     found->is_array() ? *found : nlohmann::json::array({*found})) {
                    KeyWalk inner{item, met};
                    formats::describe(inner, formats::Keys<Part>{});
                }
    }
    void required(std::string_view name, auto&&... rest) { optional(name, rest...); }
    template <class T, class Part>
    void within(Part T::* /*member*/) {
        formats::describe(*this, formats::Keys<Part>{});
    }
};

TEST(VersionTwoFixture, UsesEveryKey) {
    const nlohmann::json project = nlohmann::json::parse(fixtureText("version2"));
    KeysMet met;
    KeyWalk walk{project, met};
    formats::describe(walk, formats::Keys<formats::StoredProject>{});
    EXPECT_TRUE(met.contains(typeid(SourceFrame)));
    for (const auto& [type, keys] : met)
        for (const auto& [name, isMet] : keys) EXPECT_TRUE(isMet) << type.name() << " lacks " << name;
}

TEST(VersionTwoFixture, HasItsLayersAndVariants) {
    const Document doc = fixture("version2");
    const Path art = knightFolder() / "art";
    EXPECT_TRUE(doc.sheets[0]->layers == (std::vector<Layer>{{"body", art / "knight.psd", "Figure/Body"},
                                                             {"cape", art / "cape.png", "", true}}));
    const Variant red{"red",
                      {{SheetId{1}, "body", {}, true},
                       {SheetId{1}, "cape", art / "red cape.png", false},
                       {SheetId{2}, "", art / "bay.png"}},
                      {{{0, 0, 255, 255}, {255, 0, 0, 255}}}};
    EXPECT_TRUE(doc.variants == (std::vector<Shared<Variant>>{Variant{"default"}, red}));
}

TEST(VersionTwoFixture, HasItsAttachmentsAndPictureSettings) {
    const Document doc = fixture("version2");
    const NamedPoint& hand = doc.clips[0]->frames[0]->points.at(0);
    EXPECT_EQ(hand.angle, -22.5);
    EXPECT_TRUE(hand.behind);
    EXPECT_TRUE(
        doc.attachments ==
        (std::vector<Attachment>{{"hand", "burn", knightFolder().parent_path() / "torch/torch.flipsheet"},
                                 {"head", "attack"}}));
    const ExportTarget& target = doc.targets.at(0);
    EXPECT_EQ(target.variant, "red");
    EXPECT_EQ(target.packing.scale, 0.5);
    EXPECT_TRUE(target.packing.smooth);
    EXPECT_TRUE(target.picture ==
                (PictureSettings{{40, 48}, 6, Rgba{16, 32, 48, 255}, 4, ClipsShown::InTurn}));
}

TEST(VersionTwoFixture, IsSavedByteForByte) {
    EXPECT_EQ(project::writeProjectText(fixture("version2"), knightFolder()), fixtureText("version2"));
}

TEST(Migration, VersionOneBecomesTwoWithAVariantAndLosesNothing) {
    Document doc = fixture("version1");
    doc.variants.emplace_back(Variant{"red"});
    const std::string text = project::writeProjectText(doc, knightFolder());
    EXPECT_HAS(text, "\"version\": 2,");
    Document read = must(project::readProjectText(text, knightFolder()));
    read.variants.clear();
    EXPECT_EQ(project::writeProjectText(read, knightFolder()), fixtureText("version1"));
}

}  // namespace
}  // namespace flipsheet::test
