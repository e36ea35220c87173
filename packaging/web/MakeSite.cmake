# Installs BUILD into the folder SITE, and fills in what its page and its service worker know of the other files.
cmake_minimum_required(VERSION 3.22)
file(REMOVE_RECURSE ${SITE})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix ${SITE} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)

file(GLOB_RECURSE SAMPLES RELATIVE ${SITE} ${SITE}/samples/*)
configure_file(${SITE}/page/samples.js ${SITE}/page/samples.js @ONLY)

file(GLOB_RECURSE FILES RELATIVE ${SITE} ${SITE}/*)
list(FILTER FILES EXCLUDE REGEX "^(docs/|licences/|LICENSE|service-worker)")
file(SIZE ${SITE}/editor.wasm WASM_BYTES)
# Or each script would be asked for only once the one that imports it had come.
set(PRELOADS ${FILES})
list(FILTER PRELOADS INCLUDE REGEX "\\.js$")
list(TRANSFORM PRELOADS REPLACE ".+" "<link rel=\"modulepreload\" href=\"\\0\">")
list(JOIN PRELOADS "\n" PRELOADS)
configure_file(${SITE}/index.html ${SITE}/index.html @ONLY)

set(DIGESTS)
foreach(file IN LISTS FILES)
  file(SHA256 ${SITE}/${file} digest)
  list(APPEND DIGESTS ${digest})
endforeach()
string(SHA256 HASH "${DIGESTS}")
configure_file(${SITE}/service-worker.js ${SITE}/service-worker.js @ONLY)
