# Every directory with a problem.c is a problem, named by the directory.
file(GLOB sources CONFIGURE_DEPENDS */problem.c)
foreach(source ${sources})
  cmake_path(GET source PARENT_PATH directory)
  cmake_path(GET directory FILENAME id)
  ppc_ship(${id}/${id}.h include/ppc/problems/${id}.h)
  ppc_ship(${id}/statement.md share/ppc/problems/${id}/statement.md)
  ppc_ship(${id}/baseline.c share/ppc/problems/${id}/baseline.c)

  add_library(problem_${id} MODULE ${source})
  target_compile_definitions(problem_${id} PRIVATE PPC_PROBLEM_AUTHOR)
  target_compile_options(problem_${id} PRIVATE -O3 -ffp-contract=off)
  target_link_libraries(problem_${id} PRIVATE ppc_options ppc_problem)
  set_target_properties(problem_${id} PROPERTIES PREFIX "" OUTPUT_NAME ${id}
                        LIBRARY_OUTPUT_DIRECTORY ${PPC_LIB_DIR}/problems)
  add_dependencies(ppc_runtime problem_${id})
endforeach()
