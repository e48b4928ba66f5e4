// C++ containers, and a reduction of one's own.
// expect: passed
#include <algorithm>
#include <numeric>
#include <vector>

#include "team.h"

#pragma omp declare reduction(join : std::vector<int64_t> : omp_out.insert(omp_out.end(), omp_in.begin(), omp_in.end()))

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  std::vector<int64_t> parts;
#pragma omp parallel for reduction(join : parts)
  for (int part = 0; part < 16; part++) parts.push_back(sum_of_part(in, part, 16));
  task->out->sum = std::accumulate(parts.begin(), parts.end(), int64_t{0});
  return true;
}

PPC_TASK(.validation = validation, .run = run);
