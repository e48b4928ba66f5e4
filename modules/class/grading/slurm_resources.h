// What to ask Slurm for. A job that asks for nothing gets one CPU, on which no speed can be timed,
// and the partition's default memory.
#pragma once

#include "class/model/class.h"

typedef struct {
  int cores;
  int memory_mib;
} ppc_slurm_resources;

// Of the partition that jobs go to.
bool ppc_slurm_largest_node(ppc_slurm_resources *node, GError **error);

// Enough for each of the entries, as far as that node has it.
ppc_slurm_resources ppc_slurm_needs(const ppc_course *course, const GPtrArray *entries,
                                    ppc_slurm_resources node);
