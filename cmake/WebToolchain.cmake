# Compiles to WebAssembly with the Clang of conda-forge's Emscripten, whose folder is FLIPSHEET_TOOLS.
# em++ only links: it takes longer to start than most C files take to compile.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(EMSCRIPTEN ON)
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES FLIPSHEET_TOOLS)
file(GLOB EMSCRIPTEN_ROOT ${FLIPSHEET_TOOLS}/lib/emscripten-*)
set(CMAKE_C_COMPILER ${FLIPSHEET_TOOLS}/bin/clang)
set(CMAKE_CXX_COMPILER ${FLIPSHEET_TOOLS}/bin/clang++)
set(CMAKE_AR ${FLIPSHEET_TOOLS}/bin/llvm-ar)
set(CMAKE_RANLIB ${FLIPSHEET_TOOLS}/bin/llvm-ranlib)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
foreach(language C CXX)
  set(CMAKE_${language}_COMPILER_TARGET wasm32-unknown-emscripten)
  # What `em++ --cflags -fwasm-exceptions` gives, less its stand-in for SDL. C needs the same for setjmp.
  set(CMAKE_${language}_FLAGS_INIT "--sysroot=${EMSCRIPTEN_ROOT}/cache/sysroot -iwithsysroot/include/compat \
-fwasm-exceptions -mllvm -wasm-enable-sjlj -mllvm -wasm-use-legacy-eh -mllvm -disable-lsr \
-mllvm -combiner-global-alias-analysis=false -fvisibility=hidden -msimd128")
endforeach()
set(CMAKE_CXX_LINK_EXECUTABLE
    "${FLIPSHEET_TOOLS}/bin/python3 ${EMSCRIPTEN_ROOT}/em++.py <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
