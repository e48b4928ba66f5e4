ppc_module(grading SOURCES cores.c grading.c key.c pool.c regrade.c slurm.c
           USES ppc_gradebook ppc_judge)
