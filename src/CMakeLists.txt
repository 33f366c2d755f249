find_package(CLI11 REQUIRED)
find_path(COVSCOPE_TOML_HEADERS toml++/toml.h REQUIRED)

if(COVSCOPE_COVERAGE)
  add_compile_options(--coverage -fprofile-update=atomic)
endif()

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM library_sources "${CMAKE_CURRENT_SOURCE_DIR}/main.cpp")
if(WIN32)
  list(FILTER library_sources EXCLUDE REGEX "/io/posix/[^/]*$")
else()
  list(FILTER library_sources EXCLUDE REGEX "/io/windows/[^/]*$")
endif()

add_library(covscope_library STATIC ${library_sources})
add_library(covscope::covscope ALIAS covscope_library)
set_target_properties(covscope_library PROPERTIES OUTPUT_NAME covscope EXPORT_NAME covscope)
covscope_group_by_folder(covscope_library)
# CLI11 and toml++ are by far the slowest headers, so the two files that compile them stay out of the unity build.
set_source_files_properties(cli/arguments.cpp io/toml.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(covscope_library
  PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
  PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(covscope_library PRIVATE COVSCOPE_VERSION="${PROJECT_VERSION}")
# From version 11, fmt declares fmt::format in fmt/core.h only if this macro is defined.
if(fmt_VERSION VERSION_GREATER_EQUAL 11)
  target_compile_definitions(covscope_library PUBLIC $<BUILD_INTERFACE:FMT_DEPRECATED_HEAVY_CORE>)
endif()
target_compile_features(covscope_library PUBLIC cxx_std_20)
target_link_libraries(covscope_library PRIVATE
  Boost::filesystem $<BUILD_INTERFACE:CLI11::CLI11> fmt::fmt PkgConfig::covscope_jsoncpp
  LibArchive::LibArchive PkgConfig::covscope_pcre2 pugixml::pugixml Threads::Threads tinyxml2::tinyxml2 PkgConfig::covscope_yaml)
# io/toml.cpp compiles toml++ from its headers, since the library that distributions build accepts only TOML 1.0.
target_include_directories(covscope_library SYSTEM PRIVATE "${COVSCOPE_TOML_HEADERS}")

# `covscope init` prints the sample pipelines, and the HTML report holds its style and script. So each of those files
# becomes a string literal.
file(GLOB embedded CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/samples/pipelines/*" writers/html/report.*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${embedded})
foreach(path IN LISTS embedded)
  cmake_path(GET path FILENAME name)
  file(READ "${path}" text)
  file(CONFIGURE OUTPUT "embedded/${name}.inc" CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
endforeach()
target_include_directories(covscope_library PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/embedded")

add_executable(covscope main.cpp)
set_target_properties(covscope PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_libraries(covscope PRIVATE covscope_library)
# Link pugixml statically if possible. Reading a large report makes tens of millions of calls into it, and is a tenth
# faster without the indirection of a shared library.
find_library(COVSCOPE_STATIC_PUGIXML libpugixml.a PATHS "${pugixml_DIR}/../.." NO_DEFAULT_PATH)
if(COVSCOPE_STATIC_PUGIXML)
  target_link_libraries(covscope PRIVATE "${COVSCOPE_STATIC_PUGIXML}")
endif()

# The toolchain files in `packaging` set this variable to the libraries that a static libarchive depends on.
target_link_libraries(covscope_library PRIVATE ${COVSCOPE_ARCHIVE_LIBRARIES})
if(COVSCOPE_STATIC)
  target_compile_definitions(covscope_library PRIVATE COVSCOPE_STATIC)
  target_link_options(covscope PRIVATE -Wl,--wrap=nl_langinfo)
endif()
if(WIN32)
  enable_language(RC)
  target_sources(covscope PRIVATE io/windows/covscope.rc)
else()
  add_subdirectory(packaging)
endif()
