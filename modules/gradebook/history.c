#include "gradebook/history.h"

#include "git/git.h"
#include "git/snapshot.h"
#include "submission/skeleton.h"

// What the commits so far have made of one task.
typedef struct {
  const ppc_problem *problem;
  unsigned enabled;
  unsigned written;
  gint64 moments[PPC_TECHNOLOGY_COUNT];
} progress;

typedef struct {
  gint64 moment;
  char *task;
  const char *path;  // below the task
  const char *old_id;
  const char *new_id;  // NULL if the file is removed
} edit;

typedef struct {
  const ppc_class *class;
  GHashTable *blobs;      // the id of a settings.json to its bytes
  GHashTable *tasks;      // a name to its progress
  GHashTable *skeletons;  // "PROBLEM/TECHNOLOGY" to the id of that skeleton
} walk;

static void clear_edit(void *data) { g_free(((edit *)data)->task); }

// Each commit gives its date, and then ":MODE MODE OLD NEW STATUS" and a path for each file. The
// edits point into `parts`, and one without a task ends a commit.
static GArray *list_edits(const GPtrArray *parts) {
  GArray *edits = g_array_new(FALSE, TRUE, sizeof(edit));
  g_array_set_clear_func(edits, clear_edit);
  gint64 moment = 0;
  for (guint i = 0; i < parts->len; i++) {
    char *part = g_strchug(parts->pdata[i]);
    if (*part != ':' || i + 1 == parts->len) {
      moment = MAX(g_ascii_strtoll(part, NULL, 10), 1);
      g_array_set_size(edits, edits->len + 1);
      continue;
    }
    const char *path = parts->pdata[++i];
    const char *name = path + MIN(strlen(path), strlen("tasks/"));
    if (!g_str_has_prefix(path, "tasks/") || !strchr(name, '/')) continue;
    char *fields[5] = {NULL};
    for (size_t k = 0; k < G_N_ELEMENTS(fields); k++) fields[k] = strsep(&part, " ");
    edit found = {moment, g_strndup(name, strcspn(name, "/")), strchr(name, '/') + 1, fields[2],
                  g_strcmp0(fields[4], "D") == 0 ? NULL : fields[3]};
    g_array_append_val(edits, found);
  }
  return g_array_set_size(edits, edits->len + 1);
}

static bool is_named(const edit *change, const char *name) {
  return change->task && g_ascii_strcasecmp(change->path, name) == 0;
}

static progress *progress_of(const walk *state, const char *task) {
  progress *known = g_hash_table_lookup(state->tasks, task);
  if (!known) g_hash_table_insert(state->tasks, g_strdup(task), known = g_new0(progress, 1));
  return known;
}

// A task has moved if its info.json leaves one directory and enters another.
static void follow_moves(const walk *state, const edit *edits, guint count) {
  g_autoptr(GHashTable) left = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < count; i++) {
    if (is_named(&edits[i], "info.json") && !edits[i].new_id) {
      g_hash_table_insert(left, (char *)edits[i].old_id, edits[i].task);
    }
  }
  for (guint i = 0; i < count; i++) {
    const char *from = is_named(&edits[i], "info.json") && edits[i].new_id
                           ? g_hash_table_lookup(left, edits[i].new_id)
                           : NULL;
    if (from) *progress_of(state, edits[i].task) = *progress_of(state, from);
  }
}

static void apply_settings(const walk *state, const edit *change) {
  g_autoptr(ppc_submission) settings =
      ppc_submission_of_settings(change->task, g_hash_table_lookup(state->blobs, change->new_id),
                                 state->class->course->problems);
  progress *task = progress_of(state, change->task);
  if (task->problem && settings->problem && task->problem != settings->problem) {
    memset(task->moments, 0, sizeof task->moments);
  }
  if (settings->problem) task->problem = settings->problem;
  task->enabled = 0;
  for (size_t i = 0; i < PPC_TECHNOLOGY_COUNT; i++) {
    if (settings->settings[i] == PPC_ENABLED) task->enabled |= 1U << i;
  }
}

static bool is_skeleton(const walk *state, const ppc_problem *problem, const char *technology,
                        const char *id) {
  if (!problem) return false;
  g_autofree char *key = g_build_filename(problem->id, technology, NULL);
  if (!g_hash_table_contains(state->skeletons, key)) {
    g_autofree char *name = g_strconcat(technology, ".c", NULL);
    g_autofree char *text = ppc_skeleton_text(name, problem, NULL);
    g_hash_table_insert(state->skeletons, g_strdup(key), text ? ppc_blob_id(text, id) : NULL);
  }
  return g_strcmp0(g_hash_table_lookup(state->skeletons, key), id) == 0;
}

static void apply_source(const walk *state, const edit *change) {
  const ppc_file file = {.path = (char *)change->path};
  progress *task = progress_of(state, change->task);
  for (size_t i = 0; ppc_file_is_source(&file) && i < PPC_TECHNOLOGY_COUNT; i++) {
    if (ppc_file_belongs_to(&file, &ppc_technologies[i]) &&
        !is_skeleton(state, task->problem, ppc_technologies[i].name, change->new_id)) {
      task->written |= 1U << i;
    }
  }
}

static void apply_commit(const walk *state, const edit *edits, guint count) {
  follow_moves(state, edits, count);
  for (guint i = 0; i < count; i++) {
    if (edits[i].new_id && is_named(&edits[i], "settings.json")) apply_settings(state, &edits[i]);
  }
  for (guint i = 0; i < count; i++) {
    if (edits[i].new_id) apply_source(state, &edits[i]);
    progress *task = progress_of(state, edits[i].task);
    for (size_t k = 0; k < PPC_TECHNOLOGY_COUNT; k++) {
      if (!task->moments[k] && task->enabled & task->written & 1U << k)
        task->moments[k] = edits[i].moment;
    }
  }
}

static bool replay(ppc_class *class, const GArray *edits, GError **error) {
  const edit *all = (const edit *)edits->data;
  g_autoptr(GPtrArray) ids = g_ptr_array_new();
  for (guint i = 0; i < edits->len; i++) {
    if (all[i].new_id && is_named(&all[i], "settings.json"))
      g_ptr_array_add(ids, (char *)all[i].new_id);
  }
  g_autoptr(GHashTable) blobs = ppc_blobs_read(class->course->root, ids, error);
  if (!blobs) return false;
  g_autoptr(GHashTable) tasks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr(GHashTable) skeletons = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  const walk state = {class, blobs, tasks, skeletons};
  for (guint first = 0, end = 0; end < edits->len; end++) {
    if (all[end].task) continue;
    apply_commit(&state, all + first, end - first);
    first = end + 1;
  }
  for (guint i = 0; i < class->entries->len; i++) {
    ppc_entry *entry = class->entries->pdata[i];
    const progress *task = progress_of(&state, entry->name);
    for (size_t k = 0; k < PPC_TECHNOLOGY_COUNT; k++) entry->arrivals[k].moment = task->moments[k];
  }
  return true;
}

bool ppc_history_read(ppc_class *class, GError **error) {
  const char *root = class->course->root;
  g_autofree char *marker = g_build_filename(root, ".git", NULL);
  bool must_answer = g_file_test(marker, G_FILE_TEST_EXISTS);
  g_autofree char *shallow =
      ppc_git(root, must_answer ? error : NULL, "rev-parse", "--is-shallow-repository", NULL);
  if (!shallow) return !must_answer;
  if (strcmp(shallow, "true") == 0) {
    return ppc_fail(
        error, PPC_ERROR_USAGE,
        "this is a shallow clone, which cannot tell when tasks came; run `git fetch --unshallow`");
  }
  g_autofree char *head = ppc_git_commit(root, "HEAD");
  if (!head) return true;
  const char *const words[] = {"log",
                               "--reverse",
                               "--topo-order",
                               "--no-merges",
                               "--root",
                               "--raw",
                               "-z",
                               "--no-abbrev",
                               "--no-renames",
                               "--relative",
                               "--no-show-signature",
                               "--no-color",
                               "--format=%at",
                               head,
                               NULL};
  g_auto(ppc_ran) ran = {0};
  if (!ppc_git_run(root, words, NULL, &ran, error)) return false;
  g_autoptr(GPtrArray) parts = ppc_git_split(&ran);
  g_autoptr(GArray) edits = list_edits(parts);
  return replay(class, edits, error);
}
