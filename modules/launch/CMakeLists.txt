ppc_module(launch SOURCES clock.c faults.c hub.c mpiexec.c session.c
           USES ppc_coordinator ppc_course ppc_sandbox)
