# Install components. A plain `cmake --install` takes `program` and `library`.
#   program   the program with its manual and completions
#   library   the static library, its headers and the CMake package
#   debian    the program as the .deb holds it
#   portable  the program as the .tar.gz holds it
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# The manual and the completions come from the program's own flags.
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
if(LINUX AND CMAKE_BUILD_TYPE STREQUAL "Release")
  include(portable.cmake)
endif()

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/covscope")
write_basic_package_version_file(covscope-config-version.cmake COMPATIBILITY SameMinorVersion)
install(TARGETS covscope_library EXPORT covscope-targets
        ARCHIVE COMPONENT library INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/" TYPE INCLUDE COMPONENT library)
install(EXPORT covscope-targets NAMESPACE covscope:: DESTINATION "${package_folder}" COMPONENT library)
install(FILES covscope-config.cmake dependencies.cmake "${CMAKE_CURRENT_BINARY_DIR}/covscope-config-version.cmake"
        DESTINATION "${package_folder}" COMPONENT library)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
  set(CPACK_PACKAGE_FILE_NAME "covscope-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
  set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_SOURCE_DIR}/packages.cmake")
  set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
  set(CPACK_STRIP_FILES ON)
  include(CPack)
endif()
