#pragma once

#include "judge/job.h"

// Where there is a GPU, runs the cases there too, and times the large one. Only a wrong answer
// fails the task: any other trouble may be the driver's or the compiler's, and is a remark.
bool ppc_run_on_gpu(ppc_job *job, ppc_case *large, GError **error);
