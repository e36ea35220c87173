# Writes a page into MANUAL for each file of SOURCE/docs, and index.html for the README.
cmake_minimum_required(VERSION 3.22)

function(read_as_html file variable)
  execute_process(COMMAND ${LOWDOWN} --parse-no-metadata --parse-no-autolink --parse-no-super --out-no-smarty
                          --html-no-num-ent ${file}
                  OUTPUT_VARIABLE html ENCODING UTF-8 COMMAND_ERROR_IS_FATAL ANY)
  set(${variable} "${html}" PARENT_SCOPE)
endfunction()

# The sources are not installed, so a link into them becomes plain text.
function(write_page name html outside)
  string(REGEX REPLACE "<a href=\"(${outside})[^\"]*\">((<code>)?[^<]*(</code>)?)</a>" "\\2" html "${html}")
  string(REGEX REPLACE "(href|src)=\"docs/" "\\1=\"" html "${html}")
  string(REGEX REPLACE "(href=\"[a-z0-9-]+)\\.md" "\\1.html" BODY "${html}")
  string(REGEX MATCH "<h1[^>]*>([^<]*)" heading "${BODY}")
  set(TITLE "${CMAKE_MATCH_1}")
  string(REPLACE "href=\"${name}.html\"" "aria-current=\"page\"" CONTENTS "${contents}")
  configure_file(${CMAKE_CURRENT_LIST_DIR}/page.html ${MANUAL}/${name}.html @ONLY)
endfunction()

# The README's table of pages gives their order.
file(READ ${SOURCE}/README.md readme)
string(REGEX REPLACE ".*\n## Manual\n" "" table "${readme}")
string(REGEX MATCHALL "docs/[a-z0-9-]+\\.md" listed "${table}")
foreach(file IN LISTS listed)
  cmake_path(GET file STEM name)
  file(STRINGS ${SOURCE}/${file} title LIMIT_COUNT 1 ENCODING UTF-8)
  string(REGEX REPLACE "^# " "" title "${title}")
  string(APPEND contents "<a href=\"${name}.html\">${title}</a>\n")
endforeach()

file(COPY ${SOURCE}/docs/images ${SOURCE}/docs/examples ${CMAKE_CURRENT_LIST_DIR}/manual.css DESTINATION ${MANUAL})
file(GLOB pages ${SOURCE}/docs/*.md)
foreach(page IN LISTS pages)
  cmake_path(GET page STEM name)
  read_as_html(${page} html)
  write_page(${name} "${html}" "\\.\\./")
endforeach()
read_as_html(${SOURCE}/README.md html)
write_page(index "${html}" "LICENSE|third_party")
file(TOUCH ${MANUAL}/index.html)
