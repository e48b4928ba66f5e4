add_executable(ppc main.c command.c class_command.c judging.c review_dialogue.c timing_options.c
               verifying.c check.c doctor.c explain.c export.c feedback.c grade.c gradescope.c hmpp.c
               init.c mpirun.c new.c perf.c pr.c problems.c review.c scoreboard.c similar.c start.c target.c
               test.c times.c variants.c)
target_sources(ppc PRIVATE authoring.c package.c publishing.c)
target_link_libraries(ppc PRIVATE ppc_options ppc_gate ppc_gradescope ppc_grading ppc_mpirun
                      ppc_reviewing ppc_scoreboard ppc_verify)
add_dependencies(ppc ppc_runtime)
ppc_ship_target(ppc bin)

set(man_page share/man/man1/ppc.1)
add_custom_command(TARGET ppc POST_BUILD VERBATIM
  COMMAND ${PROJECT_SOURCE_DIR}/packaging/man-page $<TARGET_FILE:ppc> ${CMAKE_BINARY_DIR}/${man_page})
ppc_install(${man_page})

foreach(template seq.c mpi.c omp.c threads.c tbb.cpp all.c acc.c hmpp.c report.md with-threads.md)
  ppc_ship(templates/${template}.in share/ppc/templates/${template})
endforeach()

foreach(probe probe-mpi.c probe-omp.c)
  ppc_ship(templates/${probe} share/ppc/${probe})
endforeach()

file(GLOB_RECURSE course_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     templates/course/*)
foreach(file ${course_files})
  ppc_ship(${file} share/ppc/${file})
endforeach()
foreach(script fetch-times install-ppc sealed-results)
  ppc_ship(${PROJECT_SOURCE_DIR}/course/${script} share/ppc/templates/course/course/${script})
endforeach()
