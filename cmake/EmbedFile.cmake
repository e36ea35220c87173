# Writes OUTPUT, a source whose function flipsheet::kit::embedded::NAME() gives the bytes of INPUT.
file(READ ${INPUT} bytes HEX)
string(REGEX REPLACE "(................................................................)" "\\1\n" bytes "${bytes}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" bytes "${bytes}")
string(REPLACE "\n" "\"\n\"" bytes "${bytes}")
file(WRITE ${OUTPUT} "#include <string_view>
namespace flipsheet::kit::embedded {
std::string_view ${NAME}() {
    static constexpr char kBytes[] = \"${bytes}\";
    return {kBytes, sizeof kBytes - 1};
}
}
")
