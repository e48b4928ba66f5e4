// results/TASK.json: a result, and what it was made from.
#pragma once

#include "base/error.h"
#include "base/json.h"
#include "result/result.h"

typedef struct {
  char *digest;  // of the task
  char *key;     // of all that the result depends on but a secret seed; NULL if it is to be redone
  bool is_secret;
  uint64_t seed;
  bool found_fault;  // the seed is the one for which the task was marked for repair
  unsigned passed;   // a bit for each technology that has passed with these files
  bool has_points;
  double earned;  // as last written
  double pending;
  char *marks;  // a digest of what ppc_store_update writes
} ppc_stored;

void ppc_stored_clear(ppc_stored *stored);

// Leaves `result` NULL if there is no file, or a damaged one. One from a later ppc is an error.
bool ppc_store_read(const char *results, const char *task, ppc_stored *stored, ppc_result **result,
                    GError **error);

// These write atomically.
bool ppc_store_write(const char *results, const char *task, const ppc_stored *stored,
                     const ppc_result *result, GError **error);

// Puts the members of `marks` into the stored result, if they differ from those it has.
bool ppc_store_update(const char *results, const char *task, const ppc_stored *stored,
                      const json_t *marks, GError **error);
