add_executable(ppc main.c command.c judging.c check.c doctor.c mpirun.c new.c perf.c
               problems.c target.c test.c timing_options.c)
target_link_libraries(ppc PRIVATE ppc_options ppc_mpirun ppc_report)
add_dependencies(ppc ppc_runtime)
ppc_ship_target(ppc bin)

foreach(template seq.c mpi.c report.md)
  ppc_ship(templates/${template}.in share/ppc/templates/${template})
endforeach()
