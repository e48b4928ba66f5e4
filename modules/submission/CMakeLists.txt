ppc_module(submission SOURCES metadata.c own_cases.c semester.c skeleton.c submission.c technology.c
           tree.c
           USES ppc_problem ppc_result)
