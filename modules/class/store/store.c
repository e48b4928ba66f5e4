#include "class/store/store.h"

#include "base/files.h"
#include "class/store/key.h"
#include "judge/result/json.h"

// Figures are rounded as they are kept, so that they give the same points before and after a save.
#define DIGITS JSON_REAL_PRECISION(6)

static void clear_kept(ppc_kept_result *kept) {
  g_clear_pointer(&kept->text, g_free);
  g_clear_pointer(&kept->result, ppc_result_free);
}

json_t *ppc_kept_json(const ppc_kept_result *kept) {
  return kept->text ? json_loads(kept->text, 0, NULL) : NULL;
}

void ppc_result_keep(ppc_kept_result *kept, const json_t *json) {
  clear_kept(kept);
  if (!json_is_object(json)) return;
  kept->text = json_dumps(json, JSON_COMPACT | DIGITS);
  g_autoptr(json_t) rounded = ppc_kept_json(kept);
  kept->result = ppc_result_from_json(rounded, "");
}

static void free_record(void *data) {
  ppc_record *record = data;
  clear_kept(&record->judged);
  clear_kept(&record->at_gate);
  g_free(record);
}

void ppc_stored_clear(ppc_stored *stored) {
  clear_kept(&stored->reading);
  g_clear_pointer(&stored->records, g_ptr_array_unref);
  g_free(stored->rules);
  *stored = (ppc_stored){0};
}

const ppc_technology_result *ppc_record_outcome(const ppc_record *record) {
  const ppc_result *result = record->judged.result;
  return result ? ppc_result_technology(result, ppc_technologies[record->technology]->name) : NULL;
}

ppc_record *ppc_record_of(const ppc_stored *stored, size_t technology, const char *code) {
  for (guint i = 0; i < stored->records->len; i++) {
    ppc_record *record = stored->records->pdata[i];
    if (record->technology == technology && record->code == code) return record;
  }
  return NULL;
}

const ppc_record *ppc_standing_record(const ppc_stored *stored, size_t technology,
                                      const ppc_attempt *attempt) {
  const ppc_record *record = ppc_record_of(stored, technology, attempt->digest);
  bool stands = record && !record->is_stale &&
                (!record->only_for || record->only_for == attempt->revision->outline.digest);
  return stands ? record : NULL;
}

void ppc_stored_add(ppc_stored *stored, const ppc_record *record) {
  g_ptr_array_remove(stored->records, ppc_record_of(stored, record->technology, record->code));
  g_ptr_array_add(stored->records, g_memdup2(record, sizeof *record));
}

// Without the secret, a record that was made with it stands.
static void add_if_sound(ppc_stored *stored, ppc_record *record, const char *key) {
  const ppc_technology_result *outcome =
      record->code && record->essence ? ppc_record_outcome(record) : NULL;
  if (!outcome || outcome->verdict > PPC_PENDING) {
    free_record(g_memdup2(record, sizeof *record));
    return;
  }
  record->is_stale =
      record->key != key || (ppc_has_secret() && !outcome->needs_repair &&
                             record->judged.result->seed != ppc_secret_seed(record->essence));
  ppc_stored_add(stored, record);
}

static void read_record(const json_t *json, const char *key, ppc_stored *stored) {
  const char *name = ppc_json_name(json, "technology");
  const ppc_technology *technology = name ? ppc_technology_named(name) : NULL;
  if (!technology) return;
  ppc_record record = {.technology = ppc_technology_index(technology),
                       .code = ppc_json_name(json, "code"),
                       .essence = ppc_json_name(json, "essence"),
                       .key = ppc_json_name(json, "key"),
                       .only_for = ppc_json_name(json, "only_for"),
                       .is_secret = json_is_true(json_object_get(json, "secret")),
                       .is_latest = json_is_true(json_object_get(json, "latest"))};
  ppc_result_keep(&record.judged, json_object_get(json, "result"));
  ppc_result_keep(&record.at_gate, json_object_get(json, "at_gate"));
  add_if_sound(stored, &record, key);
}

// The first release kept one result for all of a task's files, and no records.
static void split_into_records(json_t *json, const GPtrArray *revisions, const char *key,
                               ppc_stored *stored) {
  bool is_secret = json_is_true(json_object_get(json_object_get(json, "grading"), "secret"));
  json_object_del(json, "grading");
  json_object_del(json, "points");
  json_object_del(json, "submitted");
  ppc_outline graded = {0};
  for (guint i = 0; i < revisions->len; i++) {
    const ppc_revision *revision = revisions->pdata[i];
    if (revision->outline.digest == stored->digest) graded = revision->outline;
  }
  stored->metadata = graded.metadata;
  ppc_result_keep(&stored->reading, json);
  for (size_t i = 0; i < PPC_TECHNOLOGY_COUNT; i++) {
    ppc_record record = {i,
                         graded.parts[i] ? graded.parts[i] : stored->digest,
                         stored->digest,
                         stored->key,
                         .is_secret = is_secret,
                         .is_latest = true};
    ppc_result_keep(&record.judged, json);
    add_if_sound(stored, &record, key);
  }
}

static char *path_of(const char *results, const char *task) {
  return g_strdup_printf("%s/%s.json", results, task);
}

bool ppc_store_read(const char *results, const char *task, const char *key,
                    const GPtrArray *revisions, ppc_stored *stored, GError **error) {
  ppc_stored_clear(stored);
  stored->records = g_ptr_array_new_with_free_func(free_record);
  g_autofree char *path = path_of(results, task);
  g_autoptr(json_t) json = json_load_file(path, 0, NULL);
  if (json_integer_value(json_object_get(json, "format")) > PPC_RESULT_FORMAT) {
    return ppc_fail(error, PPC_ERROR_USAGE, "%s needs a newer ppc", path);
  }
  const json_t *grading = json_object_get(json, "grading");
  if (!grading) return true;
  stored->digest = ppc_json_name(grading, "digest");
  stored->key = ppc_json_name(grading, "key");
  const json_t *records = json_object_get(grading, "records");
  if (!records) {
    split_into_records(json, revisions, key, stored);
    return true;
  }
  stored->metadata = ppc_json_name(grading, "metadata");
  stored->error = ppc_json_name(grading, "error");
  stored->rules = json_dumps(json_object_get(grading, "rules"), JSON_COMPACT);
  ppc_result_keep(&stored->reading, json_object_get(grading, "reading"));
  for (size_t i = 0; i < json_array_size(records); i++)
    read_record(json_array_get(records, i), key, stored);
  return true;
}

static json_t *record_json(const ppc_record *record) {
  return json_pack("{s:s, s:s, s:s, s:s*, s:s*, s:b, s:b, s:o, s:o*}",        //
                   "technology", ppc_technologies[record->technology]->name,  //
                   "code", record->code,                                      //
                   "essence", record->essence,                                //
                   "key", record->key,                                        //
                   "only_for", record->only_for,                              //
                   "secret", record->is_secret,                               //
                   "latest", record->is_latest,                               //
                   "result", ppc_kept_json(&record->judged),                  //
                   "at_gate", ppc_kept_json(&record->at_gate));
}

bool ppc_store_write(const char *results, const char *task, const ppc_stored *stored,
                     json_t *result, GError **error) {
  json_t *records = json_array();
  for (guint i = 0; i < stored->records->len; i++)
    json_array_append_new(records, record_json(stored->records->pdata[i]));
  json_object_set_new(result, "grading",
                      json_pack("{s:s*, s:s*, s:s*, s:s*, s:o*, s:o*, s:o}",  //
                                "digest", stored->digest,                     //
                                "metadata", stored->metadata,                 //
                                "key", stored->key,                           //
                                "error", stored->error,                       //
                                "rules", json_loads(stored->rules, 0, NULL),  //
                                "reading", ppc_kept_json(&stored->reading),   //
                                "records", records));
  g_autofree char *body = json_dumps(result, JSON_INDENT(1) | DIGITS);
  g_autofree char *text = g_strconcat(body, "\n", NULL);
  g_autofree char *path = path_of(results, task);
  g_autofree char *old = NULL;
  return (g_file_get_contents(path, &old, NULL, NULL) && strcmp(old, text) == 0) ||
         ppc_write_atomically(path, text, error);
}
