ppc_module(gate SOURCES advice.c change.c contents.c gate.c leaks.c naming.c origin.c ownership.c scope.c
           style.c USES ppc_git ppc_judge)
