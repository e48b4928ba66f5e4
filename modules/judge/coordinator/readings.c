#include "judge/coordinator/readings.h"

#include <inttypes.h>

#include "judge/coordinator/amounts.h"

// Goes through a signature's bytes. `at` is NULL past its end, or where it is unknown.
typedef struct {
  const ppc_type_run *at;
  const ppc_type_run *end;
  uint64_t offset;  // into the run
} cursor;

static uint64_t bytes_of(const ppc_type_run *run) {
  return run->count * ppc_basic_types[run->basic].size;
}

static void advance(cursor *walk, uint64_t bytes) {
  for (walk->offset += bytes; walk->at < walk->end && walk->at->basic != PPC_BASIC_PACKED;
       walk->at++) {
    if (walk->offset < bytes_of(walk->at)) return;
    walk->offset -= bytes_of(walk->at);
  }
  walk->at = NULL;
}

static bool are_alike(const ppc_basic_type *a, const ppc_basic_type *b) {
  return a->family == PPC_FAMILY_RAW || b->family == PPC_FAMILY_RAW ||
         (a->size == b->size && (a->family == b->family || a->size == 1));
}

static ppc_finding *check_unpacking(const GArray *packed, const GArray *wanted,
                                    const ppc_event_reading *reading) {
  const ppc_type_run *runs = (const ppc_type_run *)packed->data;
  cursor walk = {runs + 1, runs + packed->len};
  if (runs->basic != PPC_BASIC_PACKED) return NULL;
  advance(&walk, reading->position);
  for (uint64_t done = 0, step = 0; walk.at && done < reading->amount.bytes && step < PPC_MAX_RUNS;
       step++) {
    const ppc_type_run *run = &g_array_index(wanted, ppc_type_run, step % wanted->len);
    for (uint64_t left = wanted->len == 1 ? reading->amount.bytes : bytes_of(run);
         walk.at && left > 0;) {
      const ppc_basic_type *there = &ppc_basic_types[walk.at->basic];
      if (!are_alike(there, &ppc_basic_types[run->basic])) {
        return ppc_finding_new(
            PPC_KIND_TYPE_MISMATCH,
            "Type mismatch: MPI_Unpack takes byte %" PRIu64
            " as %s, but it was packed as %s.\n"
            "Unpack the same types and counts, in the order in which they were packed.",
            reading->position + done, ppc_basic_types[run->basic].name, there->name);
      }
      uint64_t bytes = MIN(left, bytes_of(walk.at) - walk.offset);
      advance(&walk, bytes);
      left -= bytes;
      done += bytes;
    }
  }
  return NULL;
}

static ppc_finding *check_counting(const ppc_coordinator *model, const GArray *wanted,
                                   const ppc_event_reading *reading) {
  ppc_type_comparison types = ppc_compare_types(
      model, (ppc_amount){reading->signature, reading->amount.repeats}, reading->amount);
  // Bytes and characters are a way to ask for the size.
  if (types.likeness != PPC_OTHER_TYPES ||
      ppc_basic_types[g_array_index(wanted, ppc_type_run, 0).basic].size == 1 ||
      strcmp(types.sent, "MPI_BYTE") == 0)
    return NULL;
  return ppc_finding_new(PPC_KIND_TYPE_MISMATCH,
                         "Type mismatch: MPI_Get_count counts in %s, but the message holds %s.\n"
                         "Pass the datatype that it is received with.",
                         types.expected, types.sent);
}

void ppc_check_reading(ppc_coordinator *model, int rank, const ppc_event_reading *reading) {
  const GArray *sent = g_hash_table_lookup(model->signatures, &reading->signature);
  const GArray *wanted = g_hash_table_lookup(model->signatures, &reading->amount.signature);
  if (!sent || !wanted) return;
  ppc_finding *finding = reading->unpacks ? check_unpacking(sent, wanted, reading)
                                          : check_counting(model, wanted, reading);
  if (finding) ppc_model_fail(model, rank, ppc_model_site(model, rank, reading->site), finding);
}
