#include "core/formats/syntax/xml_writer.hpp"

#include <new>

#include "core/formats/syntax/escaping.hpp"

namespace flipsheet::formats {
namespace {

// Spells three things as exports always have, so that none changes in a user's repository: `/>` with no
// space before it, and within a value `&gt;` and `&#39;`. pugixml has no option for these.
struct ExportSpelling final : pugi::xml_writer {
    std::string text;
    bool inValue = false;

    void write(const void* data, std::size_t size) override {
        for (const char c : std::string_view(static_cast<const char*>(data), size)) {
            if (c == '"') inValue = !inValue;
            if (c == '/' && !inValue && text.ends_with("\" ")) text.pop_back();
            if (inValue && (c == '>' || c == '\''))
                text += c == '>' ? "&gt;" : "&#39;";
            else
                text += c;
        }
    }
};

}  // namespace

XmlAttribute::XmlAttribute(const char* key, std::string_view text) : name(key), value(xmlSafe(text)) {}

pugi::xml_node addElement(pugi::xml_node parent, const char* name,
                          std::initializer_list<XmlAttribute> attributes) {
    pugi::xml_node element = parent.append_child(name);
    for (const XmlAttribute& attribute : attributes)
        if (!element.append_attribute(attribute.name).set_value(attribute.value.c_str()))
            throw std::bad_alloc();
    if (element.empty()) throw std::bad_alloc();
    return element;
}

std::string xmlText(pugi::xml_document& xml, const char* indent) {
    pugi::xml_node declaration = xml.prepend_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    ExportSpelling out;
    xml.save(out, indent, pugi::format_indent, pugi::encoding_utf8);
    return std::move(out.text);
}

}  // namespace flipsheet::formats
