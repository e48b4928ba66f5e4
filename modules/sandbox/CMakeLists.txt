ppc_module(sandbox SOURCES bubblewrap.c jail.c workspace.c USES ppc_base)

add_executable(ppc-keeper census.c keeper.c)
target_link_libraries(ppc-keeper PRIVATE ppc_options PkgConfig::GLIB)
ppc_ship_target(ppc-keeper lib/ppc)
