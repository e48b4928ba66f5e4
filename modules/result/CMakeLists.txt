ppc_module(result SOURCES finding.c result.c trace.c USES ppc_base)
