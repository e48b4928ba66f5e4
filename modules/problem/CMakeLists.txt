# Shared, since every problem's plug-in calls it.
add_library(ppc_problem SHARED
  case_file.c cases.c catalogue.c compare.c element.c family.c formula_text.c
  own.c plugin.c published.c random.c record.c statement.c)
target_include_directories(ppc_problem PUBLIC include)
target_link_libraries(ppc_problem PRIVATE ppc_options ${CMAKE_DL_LIBS} PUBLIC m ppc_base ppc_task)
ppc_ship_target(ppc_problem lib/ppc)
# The same seed must give the same cases on a processor with fused multiply-add.
target_compile_options(ppc_problem PRIVATE -ffp-contract=off)

foreach(header author.h problem.h)
  ppc_ship(include/ppc/${header} include/ppc/${header})
endforeach()
