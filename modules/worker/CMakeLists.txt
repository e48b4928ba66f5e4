ppc_module(case_data SOURCES case_data.c function.c USES ppc_task ppc_wire m)
# A task must get the very values that the oracle does.
target_compile_options(ppc_case_data PRIVATE -ffp-contract=off)
ppc_module(serve SOURCES serve.c USES ppc_case_data)

add_library(ppc_real_worker OBJECT c11_threads.c device.c host_memory.c lanes.c real_world.c
            seats.c steps.c watchdog.c)
target_link_libraries(ppc_real_worker PRIVATE ppc_options ppc_task)

# A "checked" worker runs correctness cases under AddressSanitizer and the monitor, a "race" one
# under ThreadSanitizer, and a "timed" one under nothing.
set(purposes checked timed)
if(PPC_TSAN_RUNTIME)
  list(APPEND purposes race)
endif()
foreach(world serial mpi)
  foreach(purpose ${purposes})
    set(worker worker-${world}-${purpose})
    add_executable(${worker} main.c threading.c)
    target_link_libraries(${worker} PRIVATE ppc_options ppc_real_worker ppc_serve)
    target_compile_definitions(${worker} PRIVATE PPC_IS_TIMED=$<STREQUAL:${purpose},timed>
                               PPC_FINDS_RACES=$<STREQUAL:${purpose},race>)
    set_target_properties(${worker} PROPERTIES ENABLE_EXPORTS ON)
    if(world STREQUAL serial)
      target_sources(${worker} PRIVATE world_serial.c)
    elseif(purpose STREQUAL checked)
      target_sources(${worker} PRIVATE mpi_lifetime.c world_monitored.c)
      target_link_libraries(${worker} PRIVATE ppc_idle ppc_wrappers_${PPC_MPI})
    else()
      target_sources(${worker} PRIVATE mpi_lifetime.c world_mpi.c)
      target_link_libraries(${worker} PRIVATE ppc_idle MPI::MPI_C)
    endif()
    if(purpose STREQUAL checked)
      target_sources(${worker} PRIVATE sanitizers.c)
      target_link_options(${worker} PRIVATE ${PPC_SANITIZER_FLAGS})
    elseif(purpose STREQUAL race)
      target_sources(${worker} PRIVATE omp_locks.c races.c
                     $<$<STREQUAL:${world},mpi>:race_buffers.c>)
      list(JOIN PPC_TSAN_RUNTIME , runtime)
      target_link_libraries(${worker} PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,${runtime}>")
    endif()
    if(NOT purpose STREQUAL timed)
      # A sanitizer wraps C++'s throw only if the C++ library is there from the start.
      target_link_options(${worker} PRIVATE LINKER:--no-as-needed)
      set_target_properties(${worker} PROPERTIES LINKER_LANGUAGE CXX)
    endif()
    ppc_ship_target(${worker} lib/ppc)
  endforeach()
endforeach()

if(TBB_FOUND)
  add_library(ppc_tbb MODULE tbb_arena.cpp tbb_ordering.cpp)
  target_link_libraries(ppc_tbb PRIVATE ppc_options ppc_task PkgConfig::TBB)
  ppc_ship_target(ppc_tbb lib/ppc)
endif()

add_library(ppc_own_tests STATIC own_tests.cpp)
target_link_libraries(ppc_own_tests PRIVATE ppc_options ppc_task GTest::gtest)
ppc_ship_target(ppc_own_tests lib/ppc)
