#include "app/platform/web/page_files.hpp"

#include <emscripten.h>
#include <unistd.h>

#include <cstdlib>
#include <limits>
#include <map>

#include "app/editor/page/page.hpp"
#include "app/editor/page/receiving.hpp"
#include "core/formats/syntax/json_value.hpp"
#include "core/formats/syntax/json_writer.hpp"

namespace flipsheet::platform {

// clang-format off
EM_JS_DEPS(pageFiles, "$UTF8ToString,$stringToNewUTF8");
EM_JS(bool, filesOpenRealFolders, (), { return Module["files"].opensRealFolders; });
EM_JS(void, filesAsk, (const char* request), { Module["files"].ask(JSON.parse(UTF8ToString(request))); });
EM_JS(void, filesAskBeforeLeaving, (bool asks), { Module["files"].askBeforeLeaving(Boolean(asks)); });
EM_JS(void, filesDownload, (const char* name, const char* bytes, std::size_t size), {
    Module["files"].download(UTF8ToString(name), HEAPU8.slice(bytes >>> 0, (bytes >>> 0) + size));
});
EM_JS(char*, filesTakeNews, (), {
    const news = Module["files"].takeNews();
    return news ? stringToNewUTF8(JSON.stringify(news)) : 0;
});
EM_JS(bool, openManualPage, (const char* page), { return window.open("docs/" + UTF8ToString(page)) !== null; });
// clang-format on

namespace {

// The other side is files/files.js, which describes the requests and the news.
class BrowserPage final : public editor::Page {
public:
    BrowserPage() : Page("/page") {}

    bool opensRealFolders() const override { return filesOpenRealFolders(); }

    void pick(const editor::FileQuestion& question, Answer answer) override {
        using Kind = editor::FileQuestion::Kind;
        ask(question.kind == Kind::OpenFolder  ? "pickFolder"
            : question.kind == Kind::OpenFiles ? "pickFiles"
                                               : "pickFile",
            {question.start}, std::move(answer), question.extensions);
    }

    void reach(const Path& root, Answer answer) override { ask("reach", {root}, std::move(answer)); }
    void write(Answer answer) override { ask("write", {}, std::move(answer)); }
    void store(const std::vector<Path>& paths, Answer answer) override {
        ask("store", paths, std::move(answer));
    }
    void askBeforeLeaving(bool asks) override { filesAskBeforeLeaving(asks); }

    void download(const OutputFile& file) override {
        filesDownload(file.path.c_str(), file.bytes.data(), file.bytes.size());
    }

    bool deliver(editor::Editor& editor) override {
        bool hadNews = false;
        while (const std::unique_ptr<char, decltype(&std::free)> text{filesTakeNews(), std::free}) {
            hadNews = true;
            if (const auto news = formats::JsonDocument::parse(text.get())) take(editor, news->root());
        }
        return hadNews;
    }

private:
    void ask(std::string_view verb, const std::vector<Path>& paths, Answer answer,
             const std::vector<std::string>& extensions = {}) {
        waiting_[++lastId_] = std::move(answer);
        formats::JsonWriter json;
        json.beginObject().field("id", lastId_).field("verb", verb).key("extensions").list(extensions);
        json.key("paths").beginList();
        for (const Path& path : paths) json.value(path.string());
        json.end().end();
        filesAsk(std::move(json).finish().c_str());
    }

    void take(editor::Editor& editor, const formats::JsonValue& news) {
        if (news["note"].exists())
            return editor.messages.notify(editor::Tone::Info, std::string(news["note"].text()));
        std::vector<Path> paths;
        for (const formats::JsonValue path : news["paths"]) paths.emplace_back(path.text());
        Result<std::vector<Path>> result = paths;
        if (news["error"].exists()) result = Error{std::string(news["error"].text())};
        if (auto asked = waiting_.extract(news["id"].integerOr(0, 0, std::numeric_limits<int>::max())))
            asked.mapped()(editor, result);
        else if (!result)
            editor.messages.report(result.error());
        else if (news["isPasted"].exists())
            editor::pasteOnPage(editor, paths);
        else if (!paths.empty())
            editor::dropOnPage(editor, paths);
    }

    std::map<int, Answer> waiting_;
    int lastId_ = 0;
};

}  // namespace

editor::Host hostOfThisPage(const Path& samplesFolder) {
    // Messages name a file from the working folder, so a sample's art is "samples/hero/hero.png".
    ::chdir(samplesFolder.parent_path().c_str());
    editor::Host host = editor::hostOf(std::make_shared<BrowserPage>(), samplesFolder);
    host.showManual = [](const std::string& page) -> Status {
        if (openManualPage(page.c_str())) return {};
        return Error{"The browser blocked the manual's tab. Allow pop-ups for this page, and try again."};
    };
    return host;
}

}  // namespace flipsheet::platform
