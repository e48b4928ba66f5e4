// A step of Strongin's search that makes several trials at once.
#pragma once

#include "strongin.h"

// Writes the next trial points of the `most` intervals with the highest characteristics, and
// returns how many there are. None means that the search is over.
static inline int choose_points(const search *state, int most, double *points) {
  const trial *best[most + 1];  // the intervals' left ends, from the highest characteristic down
  double scores[most + 1];
  int kept = 0;
  for (const trial *left = state->trials; left + 1 < state->trials + state->count; left++) {
    double score = characteristic(left, state->m);
    int place = kept;
    for (; place > 0 && scores[place - 1] < score; place--) {
      best[place] = best[place - 1];
      scores[place] = scores[place - 1];
    }
    best[place] = left;
    scores[place] = score;
    if (kept < most) kept++;
  }
  // Only the very best interval may end the search. Another can be short while that one still hides
  // a deeper well.
  int count = 0;
  for (int i = 0; i < kept && length(best[0]) > state->epsilon; i++) {
    if (length(best[i]) > state->epsilon) points[count++] = next_point(best[i], state->m);
  }
  return count;
}
