ppc_module(report SOURCES json.c junit.c terminal.c timeline.c trace.c USES ppc_result)
