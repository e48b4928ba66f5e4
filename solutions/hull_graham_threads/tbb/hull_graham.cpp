// A reduction whose values are lists of corners, and whose sum puts two lists together.
#include <oneapi/tbb/blocked_range.h>
#include <oneapi/tbb/parallel_reduce.h>

#include <vector>

#include "block_scans.h"

using Points = std::vector<point>;

static Points joined(Points left, const Points &right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

static bool run(ppc_task *task) {
  const auto *points = reinterpret_cast<const point *>(task->in->points);
  // A thread may take several pieces in a row. `found` has the corners of those before this one.
  const auto add_piece = [&](const tbb::blocked_range<int> &piece, const Points &found) {
    Points corners(piece.size());
    corners.resize(
        graham_scan(points + piece.begin(), piece.end() - piece.begin(), corners.data()));
    return joined(found, corners);
  };
  // Every piece leaves its corners to the last scan, so there should be few.
  const tbb::blocked_range<int> all(0, task->in->n, task->in->n / (2 * ppc_num_threads()) + 1);
  const Points candidates = tbb::parallel_reduce(all, Points(), add_piece, joined);
  scan_last(task, candidates.data(), static_cast<int>(candidates.size()));
  return true;
}

PPC_TASK(.validation = validation, .run = run);
