#pragma once

#include <initializer_list>
#include <pugixml.hpp>
#include <string>
#include <string_view>

namespace flipsheet::formats {

struct XmlAttribute {
    // What XML cannot hold becomes an underscore.
    XmlAttribute(const char* key, std::string_view text);
    XmlAttribute(const char* key, int number) : name(key), value(std::to_string(number)) {}

    const char* name;
    std::string value;
};

pugi::xml_node addElement(pugi::xml_node parent, const char* name,
                          std::initializer_list<XmlAttribute> attributes = {});

// A document of elements and attributes as a file, an element a line.
std::string xmlText(pugi::xml_document& xml, const char* indent);

}  // namespace flipsheet::formats
