#include "gradebook/store.h"

#include "base/files.h"
#include "report/report.h"
#include "submission/technology.h"

void ppc_stored_clear(ppc_stored *stored) {
  g_free(stored->digest);
  g_free(stored->key);
  g_free(stored->marks);
  *stored = (ppc_stored){0};
}

static char *path_of(const char *results, const char *task) {
  return g_strdup_printf("%s/%s.json", results, task);
}

static json_t *load(const char *path) {
  g_autoptr(GBytes) bytes = ppc_read_file(path, NULL);
  return bytes ? json_loadb(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), 0, NULL) : NULL;
}

static bool save(const char *path, const json_t *json, GError **error) {
  g_autofree char *body = json_dumps(json, JSON_INDENT(1) | JSON_REAL_PRECISION(6));
  g_autofree char *text = g_strconcat(body, "\n", NULL);
  return ppc_write_atomically(path, text, error);
}

bool ppc_store_read(const char *results, const char *task, ppc_stored *stored, ppc_result **result,
                    GError **error) {
  g_autofree char *path = path_of(results, task);
  g_autoptr(json_t) json = load(path);
  if (json_integer_value(json_object_get(json, "format")) > PPC_RESULT_FORMAT) {
    return ppc_fail(error, PPC_ERROR_USAGE, "%s needs a newer ppc", path);
  }
  const json_t *grading = json_object_get(json, "grading");
  if (!grading) return true;
  *result = ppc_result_from_json(json, task);
  (*result)->has_report = json_is_true(json_object_get(grading, "has_report"));
  const json_t *points = json_object_get(json, "points");
  *stored = (ppc_stored){.digest = ppc_json_text(json_object_get(grading, "digest")),
                         .key = ppc_json_text(json_object_get(grading, "key")),
                         .is_secret = json_is_true(json_object_get(grading, "secret")),
                         .seed = (*result)->seed,
                         .has_points = points != NULL,
                         .earned = json_number_value(json_object_get(points, "earned")),
                         .pending = json_number_value(json_object_get(points, "pending")),
                         .marks = ppc_json_text(json_object_get(grading, "marks"))};
  for (size_t i = 0; i < PPC_TECHNOLOGY_COUNT; i++) {
    const ppc_technology_result *judged = ppc_result_technology(*result, ppc_technologies[i].name);
    if (judged && (judged->verdict == PPC_PASSED || judged->needs_repair))
      stored->passed |= 1U << i;
    stored->found_fault |= judged && judged->needs_repair;
  }
  return true;
}

bool ppc_store_write(const char *results, const char *task, const ppc_stored *stored,
                     const ppc_result *result, GError **error) {
  g_autoptr(json_t) json = ppc_report_json(result);
  json_object_set_new(
      json, "grading",
      json_pack("{s:s*, s:s*, s:b, s:b}", "digest", stored->digest, "key", stored->key, "secret",
                stored->is_secret, "has_report", result->has_report));
  g_autofree char *path = path_of(results, task);
  return save(path, json, error);
}

bool ppc_store_update(const char *results, const char *task, const ppc_stored *stored,
                      const json_t *marks, GError **error) {
  g_autofree char *text = json_dumps(marks, JSON_COMPACT);
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_MD5, text, -1);
  if (g_strcmp0(digest, stored->marks) == 0) return true;
  g_autofree char *path = path_of(results, task);
  g_autoptr(json_t) json = load(path);
  if (!json) return true;
  json_object_del(json, "points");
  json_object_del(json, "submitted");
  json_object_update_recursive(json, (json_t *)marks);
  json_object_set_new(json_object_get(json, "grading"), "marks", json_string(digest));
  return save(path, json, error);
}
