ppc_module(report SOURCES json.c junit.c terminal.c USES ppc_result)
