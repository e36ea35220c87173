add_library(flipsheet_runtime INTERFACE)
add_library(Flipsheet::runtime ALIAS flipsheet_runtime)
target_compile_features(flipsheet_runtime INTERFACE cxx_std_17)
target_include_directories(flipsheet_runtime INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
