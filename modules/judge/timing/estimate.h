// A robust estimate from repeated measurements.
#pragma once

#include <glib.h>

// The median, and an interval that holds the true median with a probability of 95 %, whatever the
// noise is like. With fewer than 6 samples it is their range, and less sure.
typedef struct {
  double median;
  double low;
  double high;
} ppc_estimate;

// `samples` are doubles, one at least.
ppc_estimate ppc_estimate_of(const GArray *samples);
