// Strongin's search along one variable. The including file defines `trial`, with a `point` and a
// `value`, and the caller makes the trials.
#pragma once

#include <ppc/task.h>
#include <stdlib.h>

typedef struct {
  double m;
  double epsilon;
  trial *trials;  // in the order of their points
  int count;
  int capacity;
} search;

static inline search start_search(const ppc_input *in) {
  return (search){.m = 2 * in->lipschitz, .epsilon = in->epsilon};
}

static inline void add_trial(search *state, trial made) {
  if (state->count == state->capacity) {
    state->capacity = 2 * state->capacity + 64;
    trial *larger = realloc(state->trials, state->capacity * sizeof(trial));
    if (!larger) abort();
    state->trials = larger;
  }
  int place = state->count++;
  for (; place > 0 && state->trials[place - 1].point > made.point; place--) {
    state->trials[place] = state->trials[place - 1];
  }
  state->trials[place] = made;
}

// An interval is given by the trial at its left end.
static inline double length(const trial *left) { return left[1].point - left[0].point; }

// High for an interval that is long, and so unexplored, or low at its ends, and so promising.
static inline double characteristic(const trial *left, double m) {
  double span = m * length(left);
  double rise = left[1].value - left[0].value;
  return span + rise * rise / span - 2 * (left[0].value + left[1].value);
}

// Off the middle, towards the lower end.
static inline double next_point(const trial *left, double m) {
  return (left[0].point + left[1].point) / 2 - (left[1].value - left[0].value) / (2 * m);
}

// Frees the trials, and returns the lowest.
static inline trial finish_search(search *state) {
  trial lowest = state->trials[0];
  for (int i = 1; i < state->count; i++) {
    if (state->trials[i].value < lowest.value) lowest = state->trials[i];
  }
  free(state->trials);
  return lowest;
}
