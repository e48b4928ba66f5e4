ppc_module(wire SOURCES channel.c fault.c stack.c USES Threads::Threads ${CMAKE_DL_LIBS})
