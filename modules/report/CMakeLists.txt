ppc_module(report SOURCES annotations.c gradescope.c json.c json_read.c junit.c scaling.c
           scaling_plot.c summary.c terminal.c timeline.c trace.c USES ppc_result)
