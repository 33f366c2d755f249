# CPack reads this once for each generator.
if(CPACK_GENERATOR STREQUAL "DEB")
  set(CPACK_COMPONENTS_ALL debian library)
  set(CPACK_DEB_COMPONENT_INSTALL ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The covscope authors")
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

  set(CPACK_DEBIAN_DEBIAN_PACKAGE_NAME covscope)
  set(CPACK_DEBIAN_DEBIAN_PACKAGE_DEPENDS git)
  set(CPACK_DEBIAN_DEBIAN_DESCRIPTION
      "Compares what the build manifests ship with what the coverage reports measured.")

  set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libcovscope-dev)
  set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
  string(JOIN ", " CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS
         git libarchive-dev libboost-filesystem-dev libexpat1-dev libfmt-dev libjsoncpp-dev libpcre2-dev
         libtinyxml2-dev libyaml-cpp-dev pkg-config)
  set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The static library, its headers and its CMake package.")
else()
  set(CPACK_COMPONENTS_ALL portable)
  set(CPACK_ARCHIVE_COMPONENT_INSTALL ON)
  set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
  set(CPACK_COMPONENT_INCLUDE_TOPLEVEL_DIRECTORY ON)
endif()
