find_package(GTest REQUIRED)

# Optimising test code costs far more build time than it saves in running.
add_compile_options(-O0)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
covscope_group_by_folder(test_support)
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/src")
target_compile_definitions(test_support PRIVATE
  COVSCOPE_BINARY="$<TARGET_FILE:covscope>" COVSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC
  covscope_library Boost::filesystem fmt::fmt GTest::gmock_main PkgConfig::covscope_jsoncpp PkgConfig::covscope_yaml
  tinyxml2::tinyxml2)

foreach(suite unit e2e)
  file(GLOB_RECURSE suite_sources CONFIGURE_DEPENDS ${suite}/*.cpp)
  add_executable(${suite}_tests ${suite_sources})
  covscope_group_by_folder(${suite}_tests)
  target_link_libraries(${suite}_tests PRIVATE test_support)
  add_dependencies(${suite}_tests covscope)
  # Two shards, so that ctest keeps two cores busy.
  foreach(shard 0 1)
    set(name ${suite}-${shard})
    add_test(NAME ${name}
             COMMAND ${suite}_tests --gtest_brief=1 "--gtest_output=xml:${PROJECT_BINARY_DIR}/results/${name}.xml")
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "GTEST_TOTAL_SHARDS=2;GTEST_SHARD_INDEX=${shard}")
  endforeach()
endforeach()

# Helper programs for the scripts in tests/accuracy, which compare covscope with real parsers.
foreach(program print_imports print_outline)
  add_executable(${program} accuracy/${program}.cpp)
  target_include_directories(${program} PRIVATE "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(${program} PRIVATE covscope_library fmt::fmt)
endforeach()
