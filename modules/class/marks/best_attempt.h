// Which attempt at a technology counts: the one that has the most points once its own lateness is
// taken off. So what came late is charged, and never takes away what came on time.
//
// An earlier attempt is judged only if it could beat the best so far. Of those that were pushed and
// never merged, only the last to pass before the deadline, and on each day after it, takes part:
// otherwise each push would be one more roll of the timing.
#pragma once

#include "class/marks/lateness.h"

// A technology's items of points, in this order.
enum { PPC_SOLUTION, PPC_SPEED, PPC_ITEM_COUNT };
extern const char *const ppc_item_suffixes[PPC_ITEM_COUNT];

typedef struct {
  const ppc_attempt *attempt;                    // NULL if there is none
  const ppc_points_item *items[PPC_ITEM_COUNT];  // NULL where the task gives no points
  bool was_repaired;  // It failed the regrade, and has the points of the repair that followed.
  double gross;
  double net;  // after copying and lateness
} ppc_worth;

typedef struct {
  ppc_worth best;
  char *doubt;  // why another attempt may yet beat it, or NULL
} ppc_choice;

// The current attempt's items are those of entry->result. Attempts whose grading could change the
// choice are added to entry->awaited.
ppc_choice ppc_choose_attempt(ppc_rules rules, ppc_entry *entry, size_t technology,
                              ppc_deadline deadline);

// What copying takes of so many points.
double ppc_copying_cost(const ppc_course *course, const ppc_entry *entry, size_t technology,
                        double points);
