ppc_library(link rank USES ppc_wire Threads::Threads ${CMAKE_DL_LIBS})
