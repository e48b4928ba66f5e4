// A technology that offloads is judged on an emulated device, so that a grade is the same with a
// GPU and without. Its speed is not timed there: the score comes from the bytes that it moves.
#pragma once

#include "judge/job.h"

// Correctness, performance or both, as the request says.
bool ppc_judge_offloading(ppc_job *job, GError **error);
