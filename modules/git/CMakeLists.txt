ppc_module(git SOURCES change.c git.c log.c snapshot.c USES ppc_base)
