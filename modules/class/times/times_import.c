#include "class/times/times_import.h"

#include "base/files.h"
#include "base/git/git.h"
#include "class/times/push.h"
#include "class/times/time_sheet.h"

enum { MAX_FILE_MIB = 64, LONG_WAIT_SECONDS = 3600 };

typedef struct {
  const ppc_class *class;
  const ppc_mainline *mainline;
  GHashTable *trees;  // those of the rows so far
  ppc_times *times;
  ppc_times_tally *tally;
} import;

static void add_run(const import *state, ppc_time_row row) {
  const ppc_class *class = state->class;
  g_autofree char *present = ppc_git_commit(class->repository, row.commit);
  g_autoptr(GPtrArray) trees = NULL;
  const char *task = row.task =
      present ? ppc_task_of_push(state->mainline, row.commit, row.moment, &trees) : NULL;
  if (!task && row.gate != PPC_GATE_FAILED)
    *(present ? &state->tally->refused : &state->tally->missing) += 1;
  if (!task || !trees->pdata[0]) return;
  row.tree = row.listed_tree = trees->pdata[0];
  // By trees and not by commits, since a rebase keeps those.
  for (guint i = 1; i < trees->len && !row.follows; i++) {
    if (trees->pdata[i] != row.tree && g_hash_table_contains(state->trees, trees->pdata[i]))
      row.follows = trees->pdata[i];
  }
  ppc_outline outline = ppc_outline_of_tree(class->course, class->repository, row.tree, task);
  row.digest = outline.digest;
  guint before = state->times->rows->len;
  for (row.technology = 0; row.technology < PPC_TECHNOLOGY_COUNT; row.technology++) {
    if (outline.parts[row.technology]) ppc_times_add(state->times, &row);
  }
  if (ppc_outline_enabled(&outline) && row.gate != PPC_GATE_FAILED)
    g_hash_table_add(state->trees, (void *)row.tree);
  state->tally->added += state->times->rows->len > before;
}

// The first of these members that it has, or "".
static const char *first_of(const json_t *run, const char *const *names) {
  for (; *names; names++) {
    const char *text = json_string_value(json_object_get(run, *names));
    if (text) return text;
  }
  return "";
}
#define FIRST_OF(run, ...) first_of(run, (const char *[]){__VA_ARGS__, NULL})
#define IS_ONE_OF(text, ...) g_strv_contains((const char *[]){__VA_ARGS__, NULL}, text)

static char *key_of(const ppc_time_row *row) {
  return g_strdup_printf("%s %" G_GINT64_FORMAT " %d", row->commit, row->moment, row->gate);
}

// A run counts from when the push made it, however long it then waited. One that is under way will
// soon have a verdict, so it is left for the next time.
static void list_run(GArray *runs, const json_t *run) {
  const char *outcome = FIRST_OF(run, "conclusion", "status");
  const char *commit = FIRST_OF(run, "head_sha", "head_commit_sha", "sha");
  ppc_time_row row = {.gate =
                          strcmp(outcome, "success") == 0 ? PPC_GATE_PASSED : PPC_GATE_UNDECIDED};
  if (IS_ONE_OF(outcome, "in_progress", "running") ||
      !IS_ONE_OF(FIRST_OF(run, "event", "source"), "pull_request", "merge_request_event", "") ||
      !g_regex_match_simple("^[0-9a-f]{40,64}\\z", commit, G_REGEX_RAW, 0) ||
      ppc_moment_parse(FIRST_OF(run, "created_at"), NULL, &row.moment)) {
    return;
  }
  row.commit = g_intern_string(commit);
  // A failure that waited for approval came too late to be put right in time.
  gint64 started = row.moment;
  ppc_moment_parse(FIRST_OF(run, "run_started_at"), NULL, &started);
  if (IS_ONE_OF(outcome, "failure", "failed") && started - row.moment < LONG_WAIT_SECONDS)
    row.gate = PPC_GATE_FAILED;
  g_array_append_val(runs, row);
}

static bool list_file(GArray *listed, const char *path, GError **error) {
  gsize size = 0;
  g_autofree char *text = ppc_read_user_file(path, path, MAX_FILE_MIB, &size, error);
  if (!text) return false;
  g_autoptr(json_t) json = json_loadb(text, size, JSON_ALLOW_NUL, NULL);
  const json_t *runs = json_is_array(json) ? json : json_object_get(json, "workflow_runs");
  if (!json_is_array(runs)) {
    return ppc_fail(error, PPC_ERROR_USAGE,
                    "%s lists neither GitHub's workflow runs nor GitLab's pipelines or versions",
                    path);
  }
  for (size_t i = 0; i < json_array_size(runs); i++) list_run(listed, json_array_get(runs, i));
  return true;
}

static int compare_moments(const void *a, const void *b) {
  gint64 left = ((const ppc_time_row *)a)->moment;
  gint64 right = ((const ppc_time_row *)b)->moment;
  return (left > right) - (left < right);
}

// The earliest first, so that each finds the row that it follows.
static void add_runs(const import *state, GArray *runs) {
  g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < state->times->rows->len; i++) {
    const ppc_time_row *row = &g_array_index(state->times->rows, ppc_time_row, i);
    if (!row->commit || !row->tree || !row->listed_tree) continue;
    g_hash_table_add(known, key_of(row));
    if (row->gate != PPC_GATE_FAILED) g_hash_table_add(state->trees, (void *)row->tree);
  }
  g_array_sort(runs, compare_moments);
  for (guint i = 0; i < runs->len; i++) {
    const ppc_time_row *run = &g_array_index(runs, ppc_time_row, i);
    if (g_hash_table_add(known, key_of(run))) add_run(state, *run);
  }
}

bool ppc_times_import(const ppc_class *class, char **paths, ppc_times_tally *tally,
                      GError **error) {
  g_autoptr(ppc_mainline) mainline = ppc_mainline_read(class, error);
  g_auto(ppc_times) times = {0};
  if (!mainline || !ppc_times_load(class, &times, error)) return false;
  g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(ppc_time_row));
  for (char **path = paths; *path; path++) {
    if (!list_file(runs, *path, error)) return false;
  }
  g_autoptr(GHashTable) trees = g_hash_table_new(NULL, NULL);
  add_runs(&(import){class, mainline, trees, &times, tally}, runs);
  return ppc_times_save(class, &times, error);
}
