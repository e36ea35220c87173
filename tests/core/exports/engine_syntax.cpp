#include "tests/core/exports/engine_syntax.hpp"

#include <sstream>
#include <stdexcept>

#include "core/base/strings.hpp"

namespace flipsheet::test {
namespace {

using nlohmann::json;

class Scanner {
public:
    explicit Scanner(std::string_view text) : rest_(text) {}

    bool atEnd() {
        rest_ = trimmed(rest_);
        return rest_.empty();
    }
    bool sees(char c) { return !atEnd() && rest_.front() == c; }
    bool takes(char c) {
        const bool found = sees(c);
        if (found) rest_.remove_prefix(1);
        return found;
    }
    void needs(char c) {
        if (!takes(c)) fail();
    }
    [[noreturn]] void fail() const {
        throw std::runtime_error("bad syntax at: " + std::string(rest_.substr(0, 40)));
    }

    std::string until(std::string_view stops) {
        if (atEnd()) fail();
        const std::string word(rest_.substr(0, rest_.find_first_of(stops)));
        if (word.empty()) fail();
        rest_.remove_prefix(word.size());
        return word;
    }

    // JSON's escapes, and YAML's \UXXXXXXXX.
    std::string quoted() {
        needs('"');
        std::string body;
        for (std::size_t length = 1; rest_.at(0) != '"'; rest_.remove_prefix(length)) {
            length = rest_.starts_with("\\U") ? 10 : rest_.starts_with('\\') ? 2 : 1;
            body += length == 10 ? surrogatePair(rest_.substr(2, 8)) : std::string(rest_.substr(0, length));
        }
        rest_.remove_prefix(1);
        return json::parse('"' + body + '"');
    }

    template <class Item>
    void listUpTo(char closer, const Item& item) {
        for (bool first = true; !takes(closer); first = false) {
            if (!first) needs(',');
            item();
        }
    }

private:
    static std::string surrogatePair(std::string_view hex) {
        const int above = std::stoi(std::string(hex), nullptr, 16) - 0x10000;
        std::ostringstream pair;
        pair << std::hex << "\\u" << 0xD800 + above / 1024 << "\\u" << 0xDC00 + above % 1024;
        return pair.str();
    }

    std::string_view rest_;
};

json godotValue(Scanner& in) {
    json value = json::array();
    const auto append = [&] { value.push_back(godotValue(in)); };
    if (in.takes('&') || in.sees('"')) return in.quoted();
    if (in.takes('[')) {
        in.listUpTo(']', append);
        return value;
    }
    if (in.takes('{')) {
        value = json::object();
        in.listUpTo('}', [&] {
            const std::string key = in.quoted();
            in.needs(':');
            value[key] = godotValue(in);
        });
        return value;
    }
    const std::string word = in.until("(),]} \n");
    if (!in.takes('(')) return json::parse(word);
    in.listUpTo(')', append);
    return {{word, value}};
}

json yamlScalar(Scanner& in, std::string_view stops) {
    if (in.atEnd()) return "";
    if (in.sees('"')) return in.quoted();
    if (in.takes('[')) {
        in.needs(']');
        return json::array();
    }
    if (!in.takes('{')) return in.until(stops);
    json map = json::object();
    in.listUpTo('}', [&] {
        const std::string key = in.until(":");
        in.needs(':');
        map[key] = yamlScalar(in, ",}");
    });
    return map;
}

struct YamlLines {
    std::vector<std::string> lines;
    std::size_t at = 0;

    int indent() const { return at < lines.size() ? static_cast<int>(lines[at].find_first_not_of(' ')) : -1; }
    bool startsItem(int depth) const { return indent() == depth && lines[at][depth] == '-'; }
};

json yamlBlock(YamlLines& text) {
    const int depth = text.indent();
    json block;
    if (text.startsItem(depth)) {
        while (text.startsItem(depth)) {
            text.lines[text.at][depth] = ' ';
            block.push_back(yamlBlock(text));
        }
        return block;
    }
    while (text.indent() == depth) {
        Scanner in(text.lines[text.at++]);
        if (in.sees('{')) return yamlScalar(in, "");
        const std::string key = in.sees('"') ? in.quoted() : in.until(":");
        in.needs(':');
        if (block.contains(key)) in.fail();
        const bool nests = in.atEnd() && (text.indent() > depth || text.startsItem(depth));
        block[key] = nests ? yamlBlock(text) : yamlScalar(in, ":#");
        if (!in.atEnd()) in.fail();
    }
    return block;
}

}  // namespace

json parseGodotResource(const std::string& text) {
    Scanner in(text);
    json sections;
    const auto assignment = [&] {
        const std::string key = in.until(" =");
        in.needs('=');
        sections.back()[key] = godotValue(in);
    };
    while (!in.atEnd()) {
        in.needs('[');
        sections.push_back({{"section", in.until(" ]")}});
        while (!in.takes(']')) assignment();
        while (!in.atEnd() && !in.sees('[')) assignment();
    }
    return sections;
}

json parseUnityYaml(const std::string& text) {
    YamlLines yaml;
    std::istringstream in(text);
    for (std::string line; std::getline(in, line);)
        if (!line.starts_with('%') && !line.starts_with("--- ")) yaml.lines.push_back(line);
    json root = yamlBlock(yaml);
    if (yaml.at < yaml.lines.size()) throw std::runtime_error("bad indentation at: " + yaml.lines[yaml.at]);
    return root;
}

}  // namespace flipsheet::test
