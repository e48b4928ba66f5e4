// results/TASK.json: the task's result as it is now, and below `grading` what that is made of.
#pragma once

#include "class/revision/revision.h"
#include "class/store/record.h"

typedef struct {
  ppc_kept_result reading;  // of the layout and the metadata; empty if nothing is stored
  const char *digest;       // what that was made from
  const char *metadata;
  const char *key;    // that of correctness
  const char *error;  // what kept the grader from finishing
  GPtrArray *judgements;
  char *rules;  // JSON: what the course gave points for when the file was written, or NULL
} ppc_stored;

// That of this code, whether its records are current or not, or NULL.
ppc_judgement *ppc_judgement_of(const ppc_stored *stored, size_t technology, const char *code);

// The attempt's first phase that must be run, or PPC_PHASE_COUNT.
ppc_phase ppc_outdated_phase_of(const ppc_stored *stored, size_t technology,
                                const ppc_attempt *attempt);

// The attempt's judgement if none must, or else NULL.
const ppc_judgement *ppc_standing_judgement(const ppc_stored *stored, size_t technology,
                                            const ppc_attempt *attempt);

void ppc_stored_clear(ppc_stored *stored);

// A file that is missing or damaged holds nothing. One from a later ppc is an error. `keys` tell
// which records are current.
bool ppc_store_read(const char *results, const char *task, const ppc_phase_keys *keys,
                    const GPtrArray *revisions, ppc_stored *stored, GError **error);

// Adds `grading` to the result, and writes it atomically unless the file is so already.
bool ppc_store_write(const char *results, const char *task, const ppc_stored *stored,
                     json_t *result, GError **error);
