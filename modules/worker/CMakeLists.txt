ppc_module(case_data SOURCES case_data.c USES ppc_task ppc_wire)

# A "checked" worker runs correctness cases under the sanitizers and the monitor; a "timed" one
# has neither.
foreach(world serial mpi)
  foreach(purpose checked timed)
    set(worker worker-${world}-${purpose})
    add_executable(${worker} main.c)
    target_link_libraries(${worker} PRIVATE ppc_options ppc_case_data)
    set_target_properties(${worker} PROPERTIES ENABLE_EXPORTS ON
                          RUNTIME_OUTPUT_DIRECTORY ${PPC_LIB_DIR})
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
      # AddressSanitizer wraps C++'s throw only if the C++ library is there from the start.
      target_link_options(${worker} PRIVATE ${PPC_SANITIZER_FLAGS} LINKER:--no-as-needed)
      set_target_properties(${worker} PROPERTIES LINKER_LANGUAGE CXX)
    endif()
    add_dependencies(ppc_runtime ${worker})
  endforeach()
endforeach()

add_library(ppc_own_tests STATIC own_tests.cpp)
target_link_libraries(ppc_own_tests PRIVATE ppc_options ppc_task GTest::gtest)
set_target_properties(ppc_own_tests PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${PPC_LIB_DIR})
add_dependencies(ppc_runtime ppc_own_tests)
