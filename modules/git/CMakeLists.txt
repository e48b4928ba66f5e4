ppc_module(git SOURCES change.c git.c snapshot.c USES ppc_base)
