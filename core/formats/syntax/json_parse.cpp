#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/formats/syntax/json_tidy.hpp"
#include "core/formats/syntax/json_tree.hpp"

namespace flipsheet::formats {
namespace {

// nlohmann's message without its code and position, and without a long quotation.
std::string syntaxCause(std::string_view message) {
    if (message.find("end of input;") != std::string_view::npos)
        return "the file ends too early; is it cut short?";
    if (message.find("number overflow") != std::string_view::npos) return "a number is too large";
    if (message.find("control character U+000") != std::string_view::npos ||
        message.find("missing closing quote") != std::string_view::npos)
        return "a text lacks its closing quote, or holds a raw tab or line break";
    if (message.find("after backslash") != std::string_view::npos)
        return R"(a backslash in a text must be written as \\)";
    if (message.find("invalid literal") != std::string_view::npos)
        return "not valid JSON: a text needs double quotes, and NaN and Infinity are not numbers";
    if (const std::size_t dash = message.find(" - "); dash != std::string_view::npos)
        message.remove_prefix(dash + 3);
    return "not valid JSON: " + std::string(message.substr(0, message.find("; last read")));
}

class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    TreeBuilder(JsonTree& tree, const std::vector<std::uint32_t>& lines) : tree_(tree), lines_(lines) {}

    bool null() override { return add(JsonKind::Null, "null"); }
    bool boolean(bool value) override { return add(JsonKind::Flag, value ? "true" : "false"); }
    bool number_integer(std::int64_t value) override { return add(JsonKind::Number, std::to_string(value)); }
    bool number_unsigned(std::uint64_t value) override {
        return add(JsonKind::Number, std::to_string(value));
    }
    bool number_float(double /*value*/, const std::string& spelling) override {
        std::string pointed = spelling;  // it comes with the locale's decimal mark
        std::replace(pointed.begin(), pointed.end(), ',', '.');
        return add(JsonKind::Number, pointed);
    }
    bool string(std::string& value) override { return add(JsonKind::Text, value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool key(std::string& name) override {
        tree_.letters += name;
        keyLength_ = narrowed(name.size());
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return open(JsonKind::Object); }
    bool start_array(std::size_t /*size*/) override { return open(JsonKind::List); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        errorPosition = position;
        errorCause = syntaxCause(error.what());
        return false;
    }

    std::size_t errorPosition = 0;
    std::string errorCause;

private:
    static std::uint32_t narrowed(std::size_t size) { return static_cast<std::uint32_t>(size); }

    bool add(JsonKind kind, std::string_view spelling) {
        const std::size_t index = tree_.nodes.size();
        if (!open_.empty()) ++tree_.nodes[open_.back()].length;
        tree_.nodes.push_back({.start = narrowed(tree_.letters.size()) - keyLength_,
                               .keyLength = keyLength_,
                               .length = narrowed(spelling.size()),
                               .after = narrowed(index + 1),
                               .line = index < lines_.size() ? lines_[index] : 0,
                               .kind = kind});
        tree_.letters += spelling;
        keyLength_ = 0;
        return true;
    }

    bool open(JsonKind kind) {
        add(kind, {});
        open_.push_back(tree_.nodes.size() - 1);
        return true;
    }

    bool close() {
        tree_.nodes[open_.back()].after = narrowed(tree_.nodes.size());
        open_.pop_back();
        return true;
    }

    JsonTree& tree_;
    const std::vector<std::uint32_t>& lines_;
    std::vector<std::size_t> open_;
    std::uint32_t keyLength_ = 0;
};

}  // namespace

Result<JsonDocument> JsonDocument::parse(std::string_view text) {
    const Result<TidyJson> tidy = tidyJson(text);
    if (!tidy) return tidy.error();

    JsonDocument document;
    document.tree_ = std::make_shared<JsonTree>();
    document.tree_->nodes.reserve(tidy->lines.size());
    document.tree_->letters.reserve(tidy->text.size());
    TreeBuilder builder(*document.tree_, tidy->lines);
    if (nlohmann::json::sax_parse(tidy->text, &builder)) return document;
    return Error{
        fmt::format("line {}: {}", tidyJson(text, builder.errorPosition)->lastLine, builder.errorCause)};
}

Status JsonDocument::status() const {
    return tree_->error ? Status(*tree_->error) : Status();
}

}  // namespace flipsheet::formats
