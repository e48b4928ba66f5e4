ppc_module(reviewing SOURCES decision.c dossier.c queue.c USES ppc_similarity)
