# The program for the .tar.gz: the same objects, linked to need only the C and C++ runtimes.
add_executable(covscope_portable EXCLUDE_FROM_ALL "$<TARGET_OBJECTS:covscope>")
set_target_properties(covscope_portable PROPERTIES
  LINKER_LANGUAGE CXX OUTPUT_NAME covscope INSTALL_RPATH "$ORIGIN/../lib/covscope" BUILD_WITH_INSTALL_RPATH ON)

# Debian has no static archives of these three, so they travel in lib/covscope.
set(bundled fmt::fmt PkgConfig::covscope_jsoncpp tinyxml2::tinyxml2)
pkg_check_modules(archived QUIET expat libarchive libpcre2-8 yaml-cpp)
# No part of glibc may be linked statically beside the rest of it.
list(REMOVE_ITEM archived_STATIC_LIBRARIES dl m pthread rt)

# Naming the library's file rather than its target leaves its shared dependencies out.
add_dependencies(covscope_portable covscope_library)
target_link_libraries(covscope_portable PRIVATE
  "$<TARGET_FILE:covscope_library>" ${bundled} Threads::Threads
  -Wl,-Bstatic boost_filesystem ${archived_STATIC_LIBRARIES} -Wl,-Bdynamic)

set(portable COMPONENT portable EXCLUDE_FROM_ALL)
covscope_install_program(covscope_portable site-functions ${portable})
install(TARGETS covscope_portable RUNTIME_DEPENDENCY_SET bundled_files RUNTIME ${portable})
install(RUNTIME_DEPENDENCY_SET bundled_files PRE_EXCLUDE_REGEXES "^ld-" "^lib(c|m|gcc_s|pthread|stdc\\+\\+)\\."
        LIBRARY DESTINATION lib/covscope ${portable})

# The notices of the libraries that it carries, where the system has them.
file(GLOB boost_notice /usr/share/doc/libboost-filesystem[0-9]*-dev)
cmake_path(GET boost_notice FILENAME boost_package)
foreach(package ${boost_package} libarchive-dev libbz2-dev libexpat1-dev libfmt-dev libjsoncpp-dev liblz4-dev
        liblzma-dev libpcre2-dev libtinyxml2-dev libtomlplusplus-dev libyaml-cpp-dev libzstd-dev nettle-dev zlib1g-dev)
  install(FILES /usr/share/doc/${package}/copyright
          DESTINATION "${CMAKE_INSTALL_DOCDIR}/third-party" RENAME ${package} OPTIONAL ${portable})
endforeach()
