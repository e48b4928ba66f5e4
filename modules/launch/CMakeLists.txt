ppc_module(launch SOURCES clock.c faults.c hub.c mpiexec.c quiet.c remote.c session.c simulation.c
           USES ppc_coordinator ppc_course ppc_sandbox)
