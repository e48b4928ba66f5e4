ppc_module(git SOURCES git.c snapshot.c USES ppc_base)
