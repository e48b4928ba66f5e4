// What `ppc perf --scaling` teaches, from a technology's measurements on several rank counts.
#pragma once

#include "result/result.h"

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

// The table, as Markdown that also lines up on a terminal, and the sentence.
void ppc_append_scaling_table(GString *text, const ppc_technology_result *technology);

// For the highest rank count, a bar of compute and waiting for each rank.
void ppc_append_rank_bars(GString *text, const ppc_technology_result *technology);

char *ppc_report_scaling_plot(const ppc_result *result, const ppc_technology_result *technology);
