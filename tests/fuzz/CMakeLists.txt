add_executable(fuzz main.cpp ../support/fuzz_targets.cpp ../support/memory.cpp)
target_include_directories(fuzz PRIVATE .. "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(fuzz PRIVATE covscope_library Boost::filesystem)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
