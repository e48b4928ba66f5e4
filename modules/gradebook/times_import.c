#include "gradebook/times_import.h"

#include "base/files.h"
#include "git/change.h"
#include "git/git.h"
#include "gradebook/time_sheet.h"

enum { MAX_FILE_MIB = 64 };

typedef struct {
  const ppc_class *class;
  GHashTable *mainline;  // the commits of the default branch itself
  GHashTable *known;     // "COMMIT MOMENT" of each run, to whether it is known to have passed
  GArray *rows;
  ppc_times_tally *tally;
} import;

// The last commit of the default branch that the revision has behind it, or NULL.
static char *find_fork(const import *state, const char *commit) {
  g_autofree char *list =
      ppc_git(state->class->course->root, NULL, "rev-list", "--topo-order", commit, NULL);
  g_auto(GStrv) ancestors = g_strsplit(list ? list : "", "\n", -1);
  for (char **id = ancestors + (ancestors[0] != NULL); *id; id++) {
    if (g_hash_table_contains(state->mainline, *id)) return g_strdup(*id);
  }
  return NULL;
}

// The only task that the revision changes, or NULL. Then the workflow that passed it was the
// course's own.
static char *only_task(const import *state, const char *commit) {
  g_autofree char *fork = find_fork(state, commit);
  g_autoptr(GPtrArray) paths =
      fork ? ppc_changed_paths(state->class->course->root, fork, commit, NULL) : NULL;
  g_autofree char *only = NULL;
  for (guint i = 0; paths && i < paths->len; i++) {
    if (ppc_path_is_clutter(paths->pdata[i])) continue;
    g_autofree char *task = ppc_task_of_path(paths->pdata[i]);
    if (!task || (only && strcmp(only, task) != 0)) return NULL;
    if (!only) only = g_steal_pointer(&task);
  }
  return g_steal_pointer(&only);
}

static void add_run(const import *state, ppc_time_row row) {
  const ppc_class *class = state->class;
  g_autofree char *present = ppc_git_commit(class->repository, row.commit);
  g_autofree char *task = present ? only_task(state, row.commit) : NULL;
  if (!task) *(present ? &state->tally->refused : &state->tally->missing) += 1;
  if (!task) return;
  g_autofree char *name = g_strconcat(row.commit, ":tasks/", task, NULL);
  g_autofree char *tree = ppc_git(class->repository, NULL, "rev-parse", "--verify", name, NULL);
  if (!tree) return;
  ppc_outline outline = ppc_outline_of_tree(class->course, class->repository, tree, task);
  row.task = g_intern_string(task);
  row.tree = g_intern_string(tree);
  row.digest = outline.digest;
  for (row.technology = 0; row.technology < PPC_TECHNOLOGY_COUNT; row.technology++) {
    if (outline.parts[row.technology]) g_array_append_val(state->rows, row);
  }
  state->tally->added += ppc_outline_enabled(&outline) != 0;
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
  return g_strdup_printf("%s %" G_GINT64_FORMAT, row->commit, row->moment);
}

// A run counts from when the push made it, however long it then waited. One that is under way will
// soon have a verdict, so it is left for the next time.
static void take_run(const import *state, const json_t *run) {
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
  g_autofree char *key = key_of(&row);
  if (!g_hash_table_contains(state->known, key)) add_run(state, row);
  bool passed = !row.is_undecided || g_hash_table_lookup(state->known, key);
  g_hash_table_insert(state->known, g_steal_pointer(&key), GINT_TO_POINTER(passed));
}

static bool import_file(const import *state, const char *path, GError **error) {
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
  for (size_t i = 0; i < json_array_size(runs); i++) take_run(state, json_array_get(runs, i));
  return true;
}

static bool import_files(const import *state, char **paths, GError **error) {
  for (guint i = 0; i < state->rows->len; i++) {
    const ppc_time_row *row = &g_array_index(state->rows, ppc_time_row, i);
    // One whose files were not kept is taken anew, in case they can be now.
    if (row->commit && row->tree) g_hash_table_insert(state->known, key_of(row), NULL);
  }
  for (char **path = paths; *path; path++) {
    if (!import_file(state, *path, error)) return false;
  }
  for (guint i = 0; i < state->rows->len; i++) {
    ppc_time_row *row = &g_array_index(state->rows, ppc_time_row, i);
    g_autofree char *key = row->commit ? key_of(row) : NULL;
    if (key && g_hash_table_lookup(state->known, key)) row->is_undecided = false;
  }
  return true;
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
  g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  return import_files(&(import){class, mainline, known, times.rows, tally}, paths, error) &&
         ppc_times_save(class, &times, error);
}
