// parallel_for cuts the rows into bands, and an idle thread takes a part of a busy one's.
#include <oneapi/tbb/blocked_range.h>
#include <oneapi/tbb/parallel_for.h>

#include <vector>

#include "filter.h"

static bool run(ppc_task *task) {
  const image from = input_image(task->in);
  const tbb::blocked_range<int> rows(0, from.height);
  tbb::parallel_for(rows, [&](const tbb::blocked_range<int> &band) {
    std::vector<int> sums(from.width);  // Inside the body, so no two threads share it.
    for (int y = band.begin(); y < band.end(); y++) {
      filter_row(from, y, sums.data(), task->out->result);
    }
  });
  return true;
}

PPC_TASK(.validation = validation, .run = run);
