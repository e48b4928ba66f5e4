#include "base/files.h"
#include "course/variant.h"
#include "git/change.h"
#include "git/git.h"
#include "git/snapshot.h"
#include "gradebook/digest.h"
#include "gradebook/times.h"

enum { MAX_FILE_MIB = 64 };
#define HEADER "task,technology,time,commit,digest"

typedef struct {
  const ppc_class *class;
  GHashTable *mainline;  // the commits of the default branch itself
  GHashTable *known;     // "COMMIT TIME" of the runs that the file has
  GString *text;
  const char *scratch;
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

static bool is_same_answer(const ppc_submission *then, const ppc_submission *now) {
  return then->problem == now->problem && then->student && now->student &&
         ppc_may_be_one_person(then->student, now->student);
}

// What has become of the task, perhaps under another name. NULL if it is not merged.
static const ppc_entry *find_entry(const ppc_class *class, const ppc_submission *then) {
  const ppc_entry *entry = g_hash_table_lookup(class->by_name, then->name);
  if (entry) return is_same_answer(then, entry->submission) ? entry : NULL;
  for (guint i = 0; then->group && i < class->entries->len; i++) {
    entry = class->entries->pdata[i];
    const ppc_submission *now = entry->submission;
    if (is_same_answer(then, now) && now->group && ppc_same_text(then->student, now->student) &&
        ppc_same_text(then->group, now->group))
      return entry;
  }
  return NULL;
}

static bool add_run(const import *state, const char *commit, const char *time, GError **error) {
  const char *root = state->class->course->root;
  g_autofree char *present = ppc_git_commit(root, commit);
  g_autofree char *task = present ? only_task(state, commit) : NULL;
  if (!task) *(present ? &state->tally->refused : &state->tally->missing) += 1;
  if (!task) return true;
  g_autofree char *path = g_build_filename("tasks", task, NULL);
  g_autofree char *files = g_build_filename(state->scratch, path, NULL);
  ppc_remove_tree(files);
  if (!ppc_snapshot_export(root, commit, (const char *[]){path, NULL}, state->scratch, error))
    return false;
  g_autoptr(ppc_submission) then = ppc_submission_identify(files, state->class->course->problems);
  const ppc_entry *entry = find_entry(state->class, then);
  if (!entry) return true;
  g_autofree char *digest = ppc_task_digest(files);
  for (size_t i = 0; i < PPC_TECHNOLOGY_COUNT; i++) {
    if (then->settings[i] != PPC_ENABLED) continue;
    const char *const cells[] = {entry->name, ppc_technologies[i].name, time, commit,
                                 digest ? digest : ""};
    ppc_csv_append_row(state->text, cells, G_N_ELEMENTS(cells));
  }
  state->tally->added++;
  return true;
}

static const char *either(const json_t *run, const char *github, const char *gitlab) {
  const json_t *value = json_object_get(run, github);
  const char *text = json_string_value(value ? value : json_object_get(run, gitlab));
  return text ? text : "";
}

static bool import_file(const import *state, const char *path, GError **error) {
  gsize size = 0;
  g_autofree char *text = ppc_read_user_file(path, path, MAX_FILE_MIB, &size, error);
  if (!text) return false;
  g_autoptr(json_t) json = json_loadb(text, size, JSON_ALLOW_NUL, NULL);
  const json_t *runs = json_is_array(json) ? json : json_object_get(json, "workflow_runs");
  if (!json_is_array(runs)) {
    return ppc_fail(error, PPC_ERROR_USAGE,
                    "%s lists neither GitHub's workflow runs nor GitLab's pipelines", path);
  }
  for (size_t i = 0; i < json_array_size(runs); i++) {
    const json_t *run = json_array_get(runs, i);
    const char *commit = either(run, "head_sha", "sha");
    gint64 moment = 0;
    if (strcmp(either(run, "conclusion", "status"), "success") != 0 ||
        !g_regex_match_simple("^(pull_request|merge_request_event|)$",
                              either(run, "event", "source"), 0, 0) ||
        !g_regex_match_simple("^[0-9a-f]{40,64}\\z", commit, 0, 0) ||
        ppc_moment_parse(either(run, "created_at", "created_at"), NULL, &moment)) {
      continue;
    }
    g_autofree char *time = ppc_moment_iso(moment);
    if (g_hash_table_add(state->known, g_strjoin(" ", commit, time, NULL)) &&
        !add_run(state, commit, time, error)) {
      return false;
    }
  }
  return true;
}

// Rows that a person added stay, in the columns that ppc writes.
static bool keep_earlier_rows(const import *state, GError **error) {
  static const char *const patterns[] = {"task", "tech(nology)?", "time|date", "commit", "digest"};
  enum { TIME = 2, COMMIT = 3, COLUMNS = G_N_ELEMENTS(patterns) };
  g_autoptr(ppc_sheet) sheet = NULL;
  if (!ppc_times_open(state->class, &sheet, error)) return false;
  int columns[COLUMNS];
  guint found = 0;
  for (int i = 0; sheet && i < COLUMNS; i++) {
    if (!ppc_sheet_column(sheet, patterns[i], &columns[i], error)) return false;
    found += columns[i] != PPC_NO_COLUMN;
  }
  if (sheet && found < sheet->header->cells->len) {
    return ppc_sheet_fail(sheet, sheet->header, error,
                          "ppc times would lose all columns but " HEADER);
  }
  for (guint i = 0; sheet && i < sheet->rows->len; i++) {
    const char *cells[COLUMNS];
    for (int k = 0; k < COLUMNS; k++) cells[k] = ppc_row_cell(sheet->rows->pdata[i], columns[k]);
    ppc_csv_append_row(state->text, cells, COLUMNS);
    if (!g_hash_table_contains(state->class->by_name, cells[0])) continue;
    g_hash_table_add(state->known, g_strjoin(" ", cells[COMMIT], cells[TIME], NULL));
  }
  return true;
}

bool ppc_times_import(const ppc_class *class, char **paths, ppc_times_tally *tally,
                      GError **error) {
  g_autofree char *list =
      ppc_git(class->course->root, error, "rev-list", "--first-parent", "HEAD", NULL);
  g_autofree char *scratch = list ? g_dir_make_tmp("ppc-XXXXXX", error) : NULL;
  if (!scratch) return false;
  g_auto(GStrv) commits = g_strsplit(list, "\n", -1);
  g_autoptr(GHashTable) mainline = g_hash_table_new(g_str_hash, g_str_equal);
  for (char **id = commits; *id; id++) g_hash_table_add(mainline, *id);
  g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GString) text = g_string_new(HEADER "\n");
  const import state = {class, mainline, known, text, scratch, tally};
  bool sound = keep_earlier_rows(&state, error);
  for (char **path = paths; sound && *path; path++) sound = import_file(&state, *path, error);
  ppc_remove_tree(scratch);
  g_autofree char *target = ppc_class_file(class, PPC_TIMES_FILE);
  return sound && ppc_write_atomically(target, text->str, error);
}
