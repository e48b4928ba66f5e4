ppc_module(sandbox SOURCES bubblewrap.c jail.c workspace.c USES ppc_base)

add_executable(ppc-keeper census.c keeper.c)
target_link_libraries(ppc-keeper PRIVATE ppc_options PkgConfig::GLIB)
set_target_properties(ppc-keeper PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PPC_LIB_DIR})
add_dependencies(ppc_runtime ppc-keeper)
