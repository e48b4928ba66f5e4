// Every case on every rank count, under the sanitizers.
#pragma once

#include "judge/job.h"

bool ppc_judge_correctness(ppc_job *job, GError **error);
