// What follows from a measurement.
#pragma once

#include "judge/result/result.h"

// Speed-up for each rank.
double ppc_efficiency(const ppc_performance *performance);

// The Karp-Flatt metric: the serial fraction at which Amdahl's law gives this speed-up.
double ppc_serial_fraction(const ppc_performance *performance);

// Neither means anything against the library's own call, or on one rank.
bool ppc_has_serial_fraction(const ppc_performance *performance);

// The sums over its ranks.
ppc_rank_load ppc_total_load(const ppc_performance *performance);

// A sentence on what costs most on this rank count, or NULL after a real run.
char *ppc_main_limit(const ppc_technology_result *technology, const ppc_performance *performance);
