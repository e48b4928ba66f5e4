# A baseline solves its problem, so students get it compiled.
function(ppc_ship_baseline id)
  set(timed ${PPC_TIMED_FLAGS} "-isystem$<JOIN:${PPC_MPI_INCLUDE_PATH},$<SEMICOLON>-isystem>")
  set(simulated ${PPC_SIMULATED_FLAGS} -isystem${CMAKE_BINARY_DIR}/include/ppc/smpi)
  foreach(purpose timed simulated)
    set(object ${CMAKE_BINARY_DIR}/lib/ppc/problems/${id}.${purpose}.o)
    set(rule ${CMAKE_CURRENT_BINARY_DIR}/${id}.${purpose}.d)
    add_custom_command(OUTPUT ${object} DEPFILE ${rule} COMMAND_EXPAND_LISTS VERBATIM
      COMMAND ${CMAKE_C_COMPILER} -std=gnu17 "${${purpose}}" -I${CMAKE_BINARY_DIR}/include
              -MD -MF ${rule} -c ${CMAKE_CURRENT_SOURCE_DIR}/${id}/baseline.c -o ${object})
    target_sources(ppc_baselines PRIVATE ${object})
    install(FILES ${object} DESTINATION lib/ppc/problems)
  endforeach()
endfunction()

add_custom_target(ppc_baselines)
add_dependencies(ppc_runtime ppc_baselines)

# Every directory with a problem.c is a problem, named by the directory.
file(GLOB sources CONFIGURE_DEPENDS */problem.c)
foreach(source ${sources})
  cmake_path(GET source PARENT_PATH directory)
  cmake_path(GET directory FILENAME id)
  ppc_ship(${id}/${id}.h include/ppc/problems/${id}.h)
  ppc_ship(${id}/statement.md share/ppc/problems/${id}/statement.md)
  ppc_ship_baseline(${id})

  add_library(problem_${id} MODULE ${source})
  target_compile_definitions(problem_${id} PRIVATE PPC_PROBLEM_AUTHOR)
  target_compile_options(problem_${id} PRIVATE -O3 -ffp-contract=off)
  target_link_libraries(problem_${id} PRIVATE ppc_options ppc_problem)
  set_target_properties(problem_${id} PROPERTIES PREFIX "" OUTPUT_NAME ${id})
  ppc_ship_target(problem_${id} lib/ppc/problems)
endforeach()

# What `ppc doctor` judges. It calls MPI_Scatter, so it is no solution.
ppc_ship(scatter/baseline.c share/ppc/probe.c)
