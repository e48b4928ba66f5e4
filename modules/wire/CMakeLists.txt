ppc_module(wire SOURCES basic_types.c channel.c fault.c stack.c USES Threads::Threads ${CMAKE_DL_LIBS})
