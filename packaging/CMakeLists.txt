# The man page, the completion and the Debian package.
set(man_page ${CMAKE_BINARY_DIR}/share/man/man1/ppc.1)
add_custom_command(OUTPUT ${man_page} DEPENDS ppc man-page
                   COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/man-page $<TARGET_FILE:ppc> ${man_page})
add_custom_target(ppc_package ALL DEPENDS ${man_page})
install(FILES ${man_page} DESTINATION share/man/man1)
ppc_ship(completion.bash share/bash-completion/completions/ppc)

# The student's guide is left out, since it solves a problem.
file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/docs ../docs/*.md)
list(REMOVE_ITEM pages student-guide.md)
foreach(page ${pages})
  install(FILES ../docs/${page} DESTINATION share/doc/ppc)
endforeach()
install(DIRECTORY ../docs/count_even DESTINATION share/doc/ppc)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The ppc maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "checks and grades parallel programming coursework")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Runs MPI and threaded tasks in a sandbox, names the line of a fault, and awards points.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
list(JOIN PPC_RUNTIME_PACKAGES ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
list(JOIN PPC_OPTIONAL_PACKAGES ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "clang-tidy, gcc-12-offload-nvptx, zip")
include(CPack)
