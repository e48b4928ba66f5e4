// results/TASK.json: the task's result as it is now, and below `grading` what that is made of.
#pragma once

#include "base/json.h"
#include "class/revision/revision.h"
#include "judge/result/result.h"

// A result, and all of it as JSON.
typedef struct {
  char *text;
  ppc_result *result;
} ppc_kept_result;

// What became of one technology's code. The strings are interned.
typedef struct {
  size_t technology;
  const char *code;      // its digest
  const char *essence;   // revision/outline.h
  const char *key;       // store/key.h
  const char *only_for;  // the digest of all the files, if they were at fault and not the code
  bool is_secret;        // The seed was.
  bool is_latest;        // The work tree had this code when the file was written.
  bool is_stale;         // It would be graded again.
  ppc_kept_result judged;
  ppc_kept_result at_gate;  // how code that is marked for repair did when it passed, or empty
} ppc_record;

typedef struct {
  ppc_kept_result reading;  // of the layout and the metadata; empty if nothing is stored
  const char *digest;       // what that was made from
  const char *metadata;
  const char *key;
  const char *error;  // what kept the grader from finishing
  GPtrArray *records;
  char *rules;  // JSON: what the course gave points for when the file was written, or NULL
} ppc_stored;

void ppc_result_keep(ppc_kept_result *kept, const json_t *json);
json_t *ppc_kept_json(const ppc_kept_result *kept);

const ppc_technology_result *ppc_record_outcome(const ppc_record *record);

// The record of this code, stale or not, or NULL.
ppc_record *ppc_record_of(const ppc_stored *stored, size_t technology, const char *code);

// The attempt's record if that need not be made again, or else NULL.
const ppc_record *ppc_standing_record(const ppc_stored *stored, size_t technology,
                                      const ppc_attempt *attempt);

// Takes what the record holds, in the place of any for the same code.
void ppc_stored_add(ppc_stored *stored, const ppc_record *record);

void ppc_stored_clear(ppc_stored *stored);

// A file that is missing or damaged holds nothing. One from a later ppc is an error. `key` tells
// which records are stale.
bool ppc_store_read(const char *results, const char *task, const char *key,
                    const GPtrArray *revisions, ppc_stored *stored, GError **error);

// Adds `grading` to the result, and writes it atomically unless the file is so already.
bool ppc_store_write(const char *results, const char *task, const ppc_stored *stored,
                     json_t *result, GError **error);
