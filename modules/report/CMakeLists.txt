ppc_module(report SOURCES json.c junit.c scaling.c scaling_plot.c terminal.c timeline.c trace.c USES ppc_result)
