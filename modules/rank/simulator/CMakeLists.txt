# SMPI's own mpi.h brings in unistd.h, macros such as SEED and, in C++, Boost, which legal tasks
# clash with. Tasks get its declarations of MPI alone.
file(READ ${SIMGRID_INCLUDEDIR}/smpi/smpi.h header)
string(REGEX MATCH "SG_BEGIN_DECL(.*)// smpi functions" found "${header}")
if(NOT found)
  message(FATAL_ERROR "smpi.h of SimGrid ${SIMGRID_VERSION} is not laid out as that of 3.32")
endif()
string(REGEX REPLACE "XBT_PUBLIC_DATA" "extern" SMPI_DECLARATIONS "${CMAKE_MATCH_1}")
string(REGEX REPLACE "XBT_PUBLIC " "" SMPI_DECLARATIONS "${SMPI_DECLARATIONS}")
configure_file(mpi.h.in ${CMAKE_BINARY_DIR}/include/ppc/smpi/mpi.h @ONLY)
ppc_install(include/ppc/smpi/mpi.h)

add_executable(worker-simulated bursts.c callbacks.c traffic.c unsimulated.c untimed.c world.c)
target_link_libraries(worker-simulated PRIVATE ppc_floor_rank ppc_binding ppc_serve PkgConfig::SIMGRID m)
set_target_properties(worker-simulated PROPERTIES ENABLE_EXPORTS ON)
ppc_ship_target(worker-simulated lib/ppc)

add_library(ppc_simulated_rank MODULE entry.c)
target_link_libraries(ppc_simulated_rank PRIVATE ppc_floor_rank)
ppc_ship_target(ppc_simulated_rank lib/ppc)
