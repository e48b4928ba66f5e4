add_library(ppc_idle OBJECT idle.c)
target_link_libraries(ppc_idle PRIVATE ppc_floor_rank)

# The wrappers for one MPI, and the library of them that `ppc mpirun` preloads.
function(ppc_monitor_for mpi library)
  add_library(ppc_wrappers_${mpi} OBJECT
    access.c anticipation.c call.c collective.c collective_table.c comm_table.c comms.c completion.c
    contents.c datatypes.c epochs.c errors.c files.c guard.c handle_table.c handles.c link.c map.c
    memory.c monitor.c neighbours.c operation.c placement.c point_to_point.c polling.c probes.c
    program_state.c region.c requests.c signature.c sites.c spoil.c start.c transfer.c waiting.c
    window.c wrapper.c)
  target_link_libraries(ppc_wrappers_${mpi} PRIVATE ppc_floor_rank PUBLIC ppc_link ${library})

  add_library(ppc_monitor_${mpi} MODULE heap.c instruction.c preload.c stepping.c)
  target_link_libraries(ppc_monitor_${mpi} PRIVATE ppc_floor_rank ppc_idle ppc_wrappers_${mpi})
  target_link_options(ppc_monitor_${mpi} PRIVATE LINKER:--exclude-libs,ALL)
  set_target_properties(ppc_monitor_${mpi} PROPERTIES OUTPUT_NAME ppc_monitor)
  # It is there from a process's start, and each call reaches its thread's variables many times.
  target_compile_options(ppc_wrappers_${mpi} PRIVATE -ftls-model=initial-exec)
  ppc_ship_target(ppc_monitor_${mpi} lib/ppc/${mpi})
endfunction()

ppc_monitor_for(${PPC_MPI} MPI::MPI_C)
if(PPC_OTHER_MPI_LAUNCHER)
  ppc_monitor_for(${PPC_OTHER_MPI} PkgConfig::OTHER_MPI)
endif()
