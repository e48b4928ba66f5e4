ppc_module(verify SOURCES edits.c sizes.c verify.c USES ppc_judge ppc_report)
