// What of a task is still to be judged.
#pragma once

#include "class/model/class.h"

// Of the machine that would judge it.
typedef struct {
  int usable;
  int whole;  // The hardware threads of one core count once.
} ppc_cores;

ppc_cores ppc_cores_here(void);

// For a machine that may have as many as any timing needs.
#define PPC_ANY_CORES ((ppc_cores){G_MAXINT, G_MAXINT})

// The ppc_awaited attempts to judge, the most needed first: those without a record, and those whose
// points for speed wait for quiet cores, if the machine has enough.
GArray *ppc_backlog_of(const ppc_entry *entry, ppc_cores machine);

bool ppc_has_backlog(const ppc_entry *entry, ppc_cores machine);

// How many cores the record's timing waits for, or 0 if its points wait for none.
int ppc_cores_awaited(const ppc_entry *entry, const ppc_record *record);
