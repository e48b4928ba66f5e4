ppc_module(judge
  SOURCES answer.c baseline.c correctness.c ending.c estimate.c explain_case.c explain_fault.c job.c
          judge.c measure.c own_tests.c sharing.c timing.c transport.c trial.c
  USES ppc_compile ppc_launch)
