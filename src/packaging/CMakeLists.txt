# Install components. A plain `cmake --install` takes `program` and `library`.
#   program   the program with its manual and completions
#   library   the static library, its headers and the CMake package
#   debian    the program as the .deb holds it
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# The built program generates its own man page and shell completions.
foreach(kind man bash zsh fish)
  add_custom_command(OUTPUT manual.${kind}
    COMMAND covscope manual ${kind} > manual.${kind}
    DEPENDS covscope VERBATIM)
  list(APPEND manuals manual.${kind})
endforeach()
add_custom_target(manual ALL DEPENDS ${manuals})

# The arguments after `zsh_folder` go to each install().
function(covscope_install_program target zsh_folder)
  set(manual "${CMAKE_CURRENT_BINARY_DIR}/manual")
  set(share "${CMAKE_INSTALL_DATADIR}")
  install(TARGETS ${target} RUNTIME ${ARGN})
  install(FILES "${manual}.man" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" RENAME covscope.1 ${ARGN})
  install(FILES "${manual}.bash" DESTINATION "${share}/bash-completion/completions" RENAME covscope ${ARGN})
  install(FILES "${manual}.zsh" DESTINATION "${share}/zsh/${zsh_folder}" RENAME _covscope ${ARGN})
  install(FILES "${manual}.fish" DESTINATION "${share}/fish/vendor_completions.d" RENAME covscope.fish ${ARGN})
  install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" TYPE DOC RENAME copyright ${ARGN})
endfunction()

covscope_install_program(covscope site-functions COMPONENT program)
covscope_install_program(covscope vendor-completions COMPONENT debian EXCLUDE_FROM_ALL)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/covscope")
write_basic_package_version_file(covscope-config-version.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS covscope_library EXPORT covscope-targets
        ARCHIVE COMPONENT library INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/" TYPE INCLUDE COMPONENT library)
install(EXPORT covscope-targets NAMESPACE covscope:: DESTINATION "${package_folder}" COMPONENT library)
install(FILES covscope-config.cmake dependencies.cmake "${CMAKE_CURRENT_BINARY_DIR}/covscope-config-version.cmake"
        DESTINATION "${package_folder}" COMPONENT library)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
  set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
  set(CPACK_STRIP_FILES ON)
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
         git libarchive-dev libboost-filesystem-dev libfmt-dev libjsoncpp-dev libpcre2-dev libpugixml-dev
         libtinyxml2-dev libyaml-cpp-dev pkg-config)
  set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The static library, its headers and its CMake package.")
  include(CPack)
endif()
