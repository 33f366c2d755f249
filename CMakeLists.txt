cmake_minimum_required(VERSION 3.25)
project(covscope VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Fails a change whose component has no coverage classes")

option(COVSCOPE_TESTS "Build the tests" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)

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

add_subdirectory(src)

if(COVSCOPE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
