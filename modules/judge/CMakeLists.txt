ppc_module(judge
  SOURCES answer.c correctness.c ending.c explain_case.c explain_fault.c job.c judge.c own_tests.c
          sharing.c timing.c transport.c trial.c
  USES ppc_compile ppc_launch)
