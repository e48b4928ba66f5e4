ppc_module(result SOURCES finding.c result.c USES ppc_base)
