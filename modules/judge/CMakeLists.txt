ppc_module(judge
  SOURCES answer.c baseline.c case_run.c correctness.c counts.c ending.c estimate.c explain_case.c
          explain_device.c explain_fault.c explain_threads.c gpu_run.c job.c judge.c
          large_cases.c measure.c offloading.c own_tests.c plan.c race_check.c sharing.c
          thread_sharing.c timing.c transfer_fault.c transport.c trial.c
  USES ppc_compile ppc_launch)
