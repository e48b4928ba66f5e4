ppc_module(gate SOURCES change.c contents.c gate.c leaks.c naming.c origin.c ownership.c style.c
           USES ppc_git ppc_judge)
