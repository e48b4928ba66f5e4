// On which numbers of ranks and threads a technology's cases run.
#pragma once

#include "judge/job.h"

enum { PPC_USUAL_HIGHEST_RANKS = 8 };

typedef struct {
  ppc_team team;
  int parts;            // the count that its cases are made for
  bool own_cases_only;  // those that name this rank count
  bool checks_ranks;    // that they share the work
  bool checks_threads;  // likewise
  int large_parts;      // the count that its large cases are made for, or 0 for none
} ppc_stint;

// An array of ppc_stint, from small to large.
GArray *ppc_plan_stints(const ppc_job *job, ppc_purpose purpose);

// Whether the cases differ from one rank count to another in more than their sizes.
bool ppc_depends_on_ranks(const ppc_job *job);

// Tells the result if the user has left out counts that a grade needs.
void ppc_plan_note_gaps(const ppc_job *job);
