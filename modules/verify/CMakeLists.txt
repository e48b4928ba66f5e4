ppc_module(verify SOURCES edits.c verify.c USES ppc_judge ppc_report)
