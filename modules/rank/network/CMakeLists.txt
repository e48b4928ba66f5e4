add_executable(ppc-network couriers.c mailbox.c main.c)
target_link_libraries(ppc-network PRIVATE ppc_floor_rank ppc_wire PkgConfig::SIMGRID m)
ppc_ship_target(ppc-network lib/ppc)
