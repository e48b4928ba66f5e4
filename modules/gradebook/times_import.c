#include "gradebook/times_import.h"

#include "base/files.h"
#include "git/change.h"
#include "git/git.h"
#include "gradebook/time_sheet.h"

enum { MAX_FILE_MIB = 64 };

typedef struct {
  const ppc_class *class;
  GHashTable *mainline;  // the commits of the default branch itself
  GHashTable *trees;     // those of the rows so far
  ppc_times *times;
  ppc_times_tally *tally;
} import;

// The commit, and those behind it up to the last that is on the default branch. NULL if none is.
static GStrv branch_of(const import *state, const char *commit) {
  g_autofree char *list =
      ppc_git(state->class->repository, NULL, "rev-list", "--topo-order", commit, "--", NULL);
  g_autoptr(GStrvBuilder) branch = g_strv_builder_new();
  for (char *rest = list, *id; (id = strsep(&rest, "\n"));) {
    g_strv_builder_add(branch, id);
    if (id != list && g_hash_table_contains(state->mainline, id)) return g_strv_builder_end(branch);
  }
  return NULL;
}

// The only task that the branch changes, or NULL. Then the workflow that passed it was the
// course's own.
static char *only_task(const import *state, GStrv branch) {
  const char *fork = branch[g_strv_length(branch) - 1];
  g_autoptr(GPtrArray) paths = ppc_changed_paths(state->class->repository, fork, branch[0], NULL);
  g_autofree char *only = NULL;
  for (guint i = 0; paths && i < paths->len; i++) {
    if (ppc_path_is_clutter(paths->pdata[i])) continue;
    g_autofree char *task = ppc_task_of_path(paths->pdata[i]);
    if (!task || strchr(task, '\n') || (only && strcmp(only, task) != 0)) return NULL;
    if (!only) only = g_steal_pointer(&task);
  }
  return g_steal_pointer(&only);
}

// By trees and not by commits, since a rebase keeps those.
static void find_trees(const import *state, GStrv branch, ppc_time_row *row) {
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  for (char **id = branch; *id; id++)
    g_ptr_array_add(names, g_strconcat(*id, ":tasks/", row->task, NULL));
  g_autoptr(GPtrArray) trees = ppc_git_trees(state->class->repository, names, NULL);
  if (!trees) return;
  row->tree = row->listed_tree = trees->pdata[0];
  for (guint i = 1; i < trees->len && !row->follows; i++) {
    if (trees->pdata[i] != row->tree && g_hash_table_contains(state->trees, trees->pdata[i]))
      row->follows = trees->pdata[i];
  }
}

static void add_run(const import *state, ppc_time_row row) {
  const ppc_class *class = state->class;
  g_autofree char *present = ppc_git_commit(class->repository, row.commit);
  g_auto(GStrv) branch = present ? branch_of(state, row.commit) : NULL;
  g_autofree char *task = branch ? only_task(state, branch) : NULL;
  if (!task) *(present ? &state->tally->refused : &state->tally->missing) += 1;
  if (!task) return;
  row.task = g_intern_string(task);
  find_trees(state, branch, &row);
  if (!row.tree) return;
  ppc_outline outline = ppc_outline_of_tree(class->course, class->repository, row.tree, task);
  row.digest = outline.digest;
  guint before = state->times->rows->len;
  for (row.technology = 0; row.technology < PPC_TECHNOLOGY_COUNT; row.technology++) {
    if (outline.parts[row.technology]) ppc_times_add(state->times, &row);
  }
  if (ppc_outline_enabled(&outline)) g_hash_table_add(state->trees, (void *)row.tree);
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
  return g_strdup_printf("%s %" G_GINT64_FORMAT " %d", row->commit, row->moment, row->is_undecided);
}

// A run counts from when the push made it, however long it then waited. One that is under way will
// soon have a verdict, so it is left for the next time.
static void list_run(GArray *runs, const json_t *run) {
  const char *outcome = FIRST_OF(run, "conclusion", "status");
  const char *commit = FIRST_OF(run, "head_sha", "head_commit_sha", "sha");
  ppc_time_row row = {.is_undecided = strcmp(outcome, "success") != 0};
  if (IS_ONE_OF(outcome, "failure", "failed", "in_progress", "running") ||
      !IS_ONE_OF(FIRST_OF(run, "event", "source"), "pull_request", "merge_request_event", "") ||
      !g_regex_match_simple("^[0-9a-f]{40,64}\\z", commit, G_REGEX_RAW, 0) ||
      ppc_moment_parse(FIRST_OF(run, "created_at"), NULL, &row.moment)) {
    return;
  }
  row.commit = g_intern_string(commit);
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
    g_hash_table_add(state->trees, (void *)row->tree);
  }
  g_array_sort(runs, compare_moments);
  for (guint i = 0; i < runs->len; i++) {
    const ppc_time_row *run = &g_array_index(runs, ppc_time_row, i);
    if (g_hash_table_add(known, key_of(run))) add_run(state, *run);
  }
}

bool ppc_times_import(const ppc_class *class, char **paths, ppc_times_tally *tally,
                      GError **error) {
  g_autofree char *list =
      ppc_git(class->course->root, error, "rev-list", "--first-parent", "HEAD", "--", NULL);
  g_auto(ppc_times) times = {0};
  if (!list || !ppc_times_load(class, &times, error)) return false;
  g_auto(GStrv) commits = g_strsplit(list, "\n", -1);
  g_autoptr(GHashTable) mainline = g_hash_table_new(g_str_hash, g_str_equal);
  for (char **id = commits; *id; id++) g_hash_table_add(mainline, *id);
  g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(ppc_time_row));
  for (char **path = paths; *path; path++) {
    if (!list_file(runs, *path, error)) return false;
  }
  g_autoptr(GHashTable) trees = g_hash_table_new(NULL, NULL);
  add_runs(&(import){class, mainline, trees, &times, tally}, runs);
  return ppc_times_save(class, &times, error);
}
