// One speed-up, on one rank count.
//
// The baseline and the task take turns on the same input, so that a change of load touches both.
// The input is new each time and every output is checked, so a remembered answer is a wrong one.
//
// In a simulation, each run of a sequential baseline is also the calibration. The problem says how
// long the baseline takes on a simulated host, and the task's next run is scaled by the same
// factor. No other workload would track as well how this machine treats this kind of code just now.
//
// Threads are timed on real cores. A probe between the repetitions sees whether those are free, and
// a repetition counts only if they were before it and after it.
#pragma once

#include "judge/timing/baseline.h"

typedef struct {
  const ppc_object *object;
  const ppc_baseline *baseline;
  ppc_purpose purpose;  // PPC_TIMED or PPC_SIMULATED
  double seconds;       // to spend on repetitions, and more near the edge of a band
  int graded_cores;
  double target;  // the speed-up that earns all on `target_cores`
  int target_cores;
  ppc_case *(*make_case)(const ppc_problem *problem, int ranks, uint64_t seed, int repetition);
} ppc_benchmark;

// `measured` has its counts and its target, and gets the rest but for the score. If the task
// fails, that goes to `failure`.
bool ppc_measure(const ppc_job *job, const ppc_benchmark *benchmark, ppc_performance *measured,
                 ppc_finding **failure, GError **error);

// The time of a technology that is one process and earns no points for speed. It needs no baseline.
bool ppc_measure_alone(const ppc_job *job, const ppc_object *object, int ranks, double *seconds,
                       ppc_finding **failure, GError **error);
