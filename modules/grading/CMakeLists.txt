ppc_module(grading SOURCES backlog.c cores.c grading.c pool.c recording.c regrade.c slurm_resources.c slurm.c
           USES ppc_gradebook ppc_judge)
