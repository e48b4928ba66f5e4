add_library(ppc_idle OBJECT idle.c)
target_link_libraries(ppc_idle PRIVATE ppc_floor_rank)

file(GLOB wrappers CONFIGURE_DEPENDS *.c)
set(preloaded heap.c preload.c uses.c)
foreach(source idle.c ${preloaded})
  list(REMOVE_ITEM wrappers ${CMAKE_CURRENT_SOURCE_DIR}/${source})
endforeach()

# The wrappers for one MPI, and the library of them that `ppc mpirun` preloads.
function(ppc_monitor_for mpi library)
  add_library(ppc_wrappers_${mpi} OBJECT ${wrappers})
  target_link_libraries(ppc_wrappers_${mpi} PRIVATE ppc_floor_rank PUBLIC ppc_link ${library})

  add_library(ppc_monitor_${mpi} MODULE ${preloaded})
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
