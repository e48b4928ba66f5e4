add_library(ppc_task INTERFACE)
target_include_directories(ppc_task INTERFACE include)

foreach(header task.h fields.h formula.h testing.h)
  ppc_ship(include/ppc/${header} include/ppc/${header})
endforeach()
