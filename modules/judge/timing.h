// The task's time beside the course's baseline, on this machine's real cores.
#pragma once

#include "judge/job.h"

bool ppc_judge_timing(ppc_job *job, GError **error);
