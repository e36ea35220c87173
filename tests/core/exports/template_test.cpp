#include "tests/core/exports/scene.hpp"

namespace flipsheet::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

Result<formats::Export> throughTemplate(const std::string& source, const std::vector<Clip>& clips) {
    const TempFolder folder;
    return exportScene(sceneOf(clips),
                       {.format = "template", .templateFile = folder.write("mine.mustache", source)});
}

std::string renderedFor(const std::string& source, const std::vector<Clip>& clips) {
    const formats::Export exported = must(throughTemplate(source, clips));
    EXPECT_THAT(exported.warnings, testing::IsEmpty());
    return exported.files.back().bytes;
}

TEST(Template, GivesAuthoredFramesAndPlayedSteps) {
    const std::vector<Clip> clips{clipOf("swing", {100, 200, 300}, {.mode = Mode::Oscillate, .speed = 2})};
    EXPECT_EQ(
        renderedFor("{{#clips}}{{mode}} {{loops.json}} {{reverse.json}} {{length_s}}{{^next}}!{{/next}}\n"
                    "{{#frames}}{{number}}={{duration_ms}}@{{origin_x}},{{origin_y}} {{/frames}}\n"
                    "{{#steps}}{{frame}}:{{start_ms}}+{{duration_ms}}{{^last}},{{/last}}{{/steps}}{{/clips}}",
                    clips),
        "oscillate true false 0.4!\n1=100@4,8 2=200@1,10 3=300@5,5 \n0:0+50,1:50+100,2:150+150,1:300+100");
    EXPECT_EQ(renderedFor(manualCode("templates.md", "Templates"), clips),
              "{\n  \"swing\": [50, 100, 150, 100]\n}\n");
}

TEST(Template, OffersEscapingsAndNeverRunsANameAsATemplate) {
    const std::vector<Clip> clips{clipOf("<\"é\">\n{{stem}}", {100})};
    const auto rendered = [&](const std::string& tag) {
        return renderedFor("{{#clips}}" + tag + "{{/clips}}", clips);
    };
    EXPECT_EQ(rendered("{{name}}"), "&lt;&quot;é&quot;&gt;&#10;{{stem}}");
    EXPECT_EQ(rendered("{{#name}}{{.}}{{/name}}"), rendered("{{name.xml}}"));
    EXPECT_EQ(rendered("{{{name}}}"), clips[0].name);
    EXPECT_EQ(rendered("{{name.json}}"), R"("<\"é\">\n{{stem}}")");
    EXPECT_EQ(rendered("{{name.c}}"), R"("<\"\303\251\">\012{{stem}}")");
    EXPECT_EQ(rendered("{{name.lua}}"), R"("<\"é\">\010{{stem}}")");
    EXPECT_EQ(rendered("{{name.csv}}"), "\"<\"\"é\"\">\n{{stem}}\"");
    EXPECT_EQ(renderedFor("{{#clips}}{{name.identifier}} {{/clips}}",
                          {clipOf("a b", {1}), clipOf("a_b", {1}), clipOf("7", {1})}),
              "a_b_2 a_b n7 ");

    const formats::Export odd =
        must(throughTemplate("{{#clips}}{{>name}}{{nmae}}{{name.rust}}{{/clips}}", clips));
    EXPECT_EQ(odd.files.back().bytes, "");
    EXPECT_THAT(odd.warnings, ElementsAre(HasSubstr("\">name\", \"name.rust\" and \"nmae\"")));
}

TEST(Template, ReachesBoxesPointsAndEvents) {
    Clip clip = clipOf("jab", {100});
    clip.frames[0].update([](Frame& frame) {
        frame.boxes = {{"fist", "hit", {1, -2, 3, 4}, {{"damage", "7"}}}};
        frame.points = {{"hand", {5, -6}, -22.5, true}};
        frame.events = {"swish"};
    });
    EXPECT_EQ(renderedFor("{{#clips}}{{#frames}}{{#boxes}}{{clip}} {{name}} {{y}} "
                          "{{#data}}{{key}}={{value}}{{/data}}{{/boxes}}"
                          "{{#points}} {{name}} {{y}} {{angle}}{{#behind}} behind{{/behind}}{{/points}}"
                          "{{#events}} {{name}}{{/events}}{{/frames}}{{/clips}}",
                          {clip}),
              "jab fist -2 damage=7 hand -6 -22.5 behind swish");
}

TEST(Template, AFaultNamesTheFileAndTheCause) {
    EXPECT_THAT(errorOf(throughTemplate("a\nb\n{{#clips}}", variedClips())),
                AllOf(HasSubstr("mine.mustache: line 3"), HasSubstr("Unclosed section \"clips\"")));
    EXPECT_THAT(errorOf(exportScene(sceneOf(variedClips()), {.format = "template"})),
                HasSubstr("needs a Mustache file"));

    std::string nested;
    for (int count = 0; count < 1000; ++count) nested += "{{^reverse}}{{/reverse}}";
    for (int depth = 0; depth < 12; ++depth) nested.insert(0, "{{#clips}}").append("{{/clips}}");
    EXPECT_THAT(errorOf(throughTemplate(nested, variedClips())), HasSubstr("past the limit"));
}

TEST(Template, TheCsvExampleWorks) {
    EXPECT_THAT(renderedFor(contentsOf(sourceDir() / "assets/templates/frames.csv.mustache"),
                            {clipOf("a,\"b", {40})}),
                testing::EndsWith("origin_y\n\"a,\"\"b\",0,0,40,\"hero.png\",0,0,7,9,4,8\n"));
}

}  // namespace
}  // namespace flipsheet::test
