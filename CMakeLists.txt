cmake_minimum_required(VERSION 3.25)
project(covscope VERSION 0.3.0 LANGUAGES CXX
        DESCRIPTION "Fails a change whose code no coverage report measures")

option(COVSCOPE_TESTS "Build the tests" OFF)
option(COVSCOPE_COVERAGE "Instrument the library and the program for gcov" OFF)
option(COVSCOPE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(COVSCOPE_FUZZ "Instrument for libFuzzer and build the fuzz targets (needs clang)" OFF)

# Default to a Release build, since people who run a plain `cmake -B build` want to install the program.
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT COVSCOPE_TESTS)
  set(CMAKE_BUILD_TYPE Release)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
# g++ treats the sources that a unity file includes as headers, and would warn about their file-local types.
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options(-Wno-subobject-linkage)
endif()

if(COVSCOPE_COVERAGE)
  add_link_options(--coverage)
endif()
if(COVSCOPE_SANITIZE OR COVSCOPE_FUZZ)
  add_compile_options(-g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(COVSCOPE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
elseif(COVSCOPE_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # Compile ASan's checks as function calls instead of inline code, which shortens the build.
  add_compile_options(--param=asan-instrumentation-with-call-threshold=0)
endif()

# Write a query for CMake's File API, through which covscope audits its own build. CMake reads queries before it reads
# this file, so a second configure run is needed. The glob triggers that run in the first build, because its result
# changes once the query exists.
if(PROJECT_IS_TOP_LEVEL)
  set(query "${PROJECT_BINARY_DIR}/.cmake/api/v1/query/codemodel-v2")
  file(GLOB answered_queries CONFIGURE_DEPENDS "${query}")
  file(CONFIGURE OUTPUT "${query}" CONTENT "")
endif()

# With CMAKE_UNITY_BUILD, each folder is one translation unit, so its headers are parsed once.
function(covscope_group_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder)
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
  endforeach()
endfunction()

if(COVSCOPE_STATIC)
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
endif()
include(src/packaging/dependencies.cmake)
add_subdirectory(src)

if(COVSCOPE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(COVSCOPE_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
