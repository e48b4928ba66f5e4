add_executable(ppc main.c command.c judging.c skeleton.c timing_options.c
               check.c doctor.c gradescope.c init.c mpirun.c new.c perf.c pr.c problems.c start.c
               target.c test.c)
target_link_libraries(ppc PRIVATE ppc_options ppc_gate ppc_gradescope ppc_mpirun ppc_report)
add_dependencies(ppc ppc_runtime)
ppc_ship_target(ppc bin)

foreach(template seq.c mpi.c report.md)
  ppc_ship(templates/${template}.in share/ppc/templates/${template})
endforeach()

file(GLOB_RECURSE course_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     templates/course/*)
foreach(file ${course_files})
  ppc_ship(${file} share/ppc/${file})
endforeach()
ppc_ship(${PROJECT_SOURCE_DIR}/course/install-ppc share/ppc/templates/course/course/install-ppc)
