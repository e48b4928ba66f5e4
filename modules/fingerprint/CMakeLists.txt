ppc_module(fingerprint
  SOURCES needed.c plain.c sources.c statements.c structure.c tokens.c winnow.c wording.c
  USES ppc_submission ${CMAKE_DL_LIBS})

add_library(ppc_lexer MODULE lexer.c)
target_include_directories(ppc_lexer SYSTEM PRIVATE ${LIBCLANG_INCLUDE_DIRECTORY})
target_link_libraries(ppc_lexer PRIVATE ppc_options PkgConfig::GLIB ${LIBCLANG_LIBRARY})
ppc_ship_target(ppc_lexer lib/ppc)

add_executable(ship_models ship_models.c)
target_link_libraries(ship_models PRIVATE ppc_options ppc_fingerprint)
set_target_properties(ship_models PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tools)

set(top ${PROJECT_SOURCE_DIR})
file(GLOB ids CONFIGURE_DEPENDS RELATIVE ${top}/solutions ${top}/solutions/*)
file(GLOB_RECURSE files CONFIGURE_DEPENDS ${top}/solutions/* ${top}/tasks/solonin_v_scatter/*)
set(models tasks/solonin_v_scatter scatter)
foreach(id ${ids})
  string(REGEX REPLACE "_(threads|device)$" "" problem ${id})
  list(APPEND models solutions/${id} ${problem})
endforeach()
set(prints ${CMAKE_BINARY_DIR}/share/ppc/model-fingerprints)
add_custom_command(OUTPUT ${prints} COMMAND ship_models ${models} WORKING_DIRECTORY ${top}
                   DEPENDS ship_models ppc_lexer ${files})
add_custom_target(ppc_model_fingerprints DEPENDS ${prints})
add_dependencies(ppc_runtime ppc_model_fingerprints)
ppc_install(share/ppc/model-fingerprints)
