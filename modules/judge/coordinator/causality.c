#include "judge/coordinator/causality.h"

uint64_t *ppc_clock_of_rank(ppc_coordinator *model, int rank) {
  if (!model->clocks) model->clocks = g_new0(uint64_t, (gsize)model->launched * model->launched);
  return model->clocks + (gsize)rank * model->launched;
}

void ppc_clock_merge(const ppc_coordinator *model, uint64_t *into, const uint64_t *from) {
  for (int rank = 0; rank < model->launched; rank++) into[rank] = MAX(into[rank], from[rank]);
}

void ppc_stamp_pending(ppc_coordinator *model, ppc_pending *pending) {
  if (!model->clocks) return;
  uint64_t *clock = ppc_clock_of_rank(model, pending->rank);
  clock[pending->rank]++;
  pending->clock = g_memdup2(clock, model->launched * sizeof *clock);
}

void ppc_learn_from(ppc_coordinator *model, int rank, const ppc_pending *other) {
  if (other->clock) ppc_clock_merge(model, ppc_clock_of_rank(model, rank), other->clock);
}
