ppc_module(mpirun SOURCES command_line.c mpirun.c USES ppc_judge)
