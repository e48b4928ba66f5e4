set(runtime ledger.c buffers.c transfers.c directives.c)

# What `ppc hmpp` puts at the top of its output: for a task the interface, else all of the runtime.
function(ppc_ship_joined name)
  set(joined "")
  foreach(part ${ARGN})
    file(READ ${part} text)
    string(REGEX REPLACE "#(pragma once|include \"[^\n]*)\n" "" text "${text}")
    string(APPEND joined "${text}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${part})
  endforeach()
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/${name} "${joined}")
  ppc_ship(${CMAKE_CURRENT_BINARY_DIR}/${name} share/ppc/${name})
endfunction()
ppc_ship_joined(hmpp-judged.c hmpp.h)
ppc_ship_joined(hmpp-alone.c hmpp.h runtime.h checksum.h ${runtime} alone.c probe.c)

# Only so that the compiler and clang-tidy see them.
add_library(ppc_hmpp_alone OBJECT alone.c probe.c)
target_link_libraries(ppc_hmpp_alone PRIVATE ppc_floor_rank)
add_dependencies(ppc_runtime ppc_hmpp_alone)

# The emulator speaks the plug-in interface of one version of libgomp.
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_C_COMPILER_VERSION MATCHES "^12\\.")
  set(wanted ON)
endif()
add_library(ppc_hmpp MODULE EXCLUDE_FROM_ALL ${runtime} judged.c)
target_link_libraries(ppc_hmpp PRIVATE ppc_floor_rank gomp)
add_library(ppc_emulator MODULE EXCLUDE_FROM_ALL emulator.c traffic.c)
target_link_libraries(ppc_emulator PRIVATE ppc_floor_rank)
# A library that is loaded already answers to its soname.
target_link_options(ppc_emulator PRIVATE LINKER:-soname,libgomp-plugin-nvptx.so.1)
if(wanted)
  ppc_ship_target(ppc_hmpp lib/ppc)
  ppc_ship_target(ppc_emulator lib/ppc)
endif()
