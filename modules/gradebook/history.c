#include "gradebook/history.h"

#include "git/log.h"
#include "git/snapshot.h"
#include "gradebook/people.h"
#include "submission/skeleton.h"

// A source that has been changed this often is taken for more than the skeleton, unread.
enum { EXAMINED_VERSIONS = 5 };

typedef struct {
  gint64 of[PPC_TECHNOLOGY_COUNT];
} moments;

// What the commits so far have made of one directory.
typedef struct {
  const char *student;  // interned, from ppc_person_key
  const ppc_problem *problem;
  const ppc_course_task *answered;  // or NULL
  unsigned enabled;
  unsigned written;
  moments came;
} progress;

typedef struct {
  const ppc_class *class;
  GHashTable *blobs;        // an id to its bytes
  GHashTable *directories;  // a name to its progress
  GHashTable *answers;    // a student, a problem and a task to their moments, in whatever directory
  GHashTable *skeletons;  // "PROBLEM/TECHNOLOGY" to its bare code
} walk;

static bool is_named(const ppc_edit *edit, const char *name) {
  return g_ascii_strcasecmp(edit->path, name) == 0;
}

static bool is_metadata(const ppc_edit *edit) {
  return is_named(edit, "info.json") || is_named(edit, "settings.json");
}

static void *find_or_add(GHashTable *table, const char *key, size_t size) {
  void *known = g_hash_table_lookup(table, key);
  if (!known) g_hash_table_insert(table, g_strdup(key), known = g_malloc0(size));
  return known;
}

static progress *progress_of(const walk *state, const char *task) {
  return find_or_add(state->directories, task, sizeof(progress));
}

// Each of the two gets the earlier moments, so that a task keeps its times when it moves.
static void join_answer(const walk *state, progress *task) {
  if (!task->student || !task->problem) return;
  g_autofree char *key = g_strjoin("\n", task->problem->id, task->student,
                                   task->answered ? task->answered->handle : NULL, NULL);
  moments *answer = find_or_add(state->answers, key, sizeof(moments));
  for (size_t i = 0; i < PPC_TECHNOLOGY_COUNT; i++) {
    if (answer->of[i] && (!task->came.of[i] || answer->of[i] < task->came.of[i]))
      task->came.of[i] = answer->of[i];
    answer->of[i] = task->came.of[i];
  }
}

static void apply_metadata(const walk *state, const ppc_edit *edit) {
  progress *task = progress_of(state, edit->task);
  if (!edit->id) {
    if (is_named(edit, "info.json")) *task = (progress){0};  // The task has been removed.
    return;
  }
  g_autoptr(ppc_submission) said = ppc_submission_of_metadata(
      edit->task, edit->path, g_hash_table_lookup(state->blobs, edit->id),
      state->class->course->problems);
  if (is_named(edit, "info.json")) {
    g_autofree char *key = said->student && said->group && !ppc_submission_is_anonymous(said)
                               ? ppc_person_key(said->student, said->group)
                               : NULL;
    task->student = g_intern_string(key);
    return;
  }
  if (task->problem && said->problem && task->problem != said->problem) task->came = (moments){0};
  if (said->problem) {
    task->problem = said->problem;
    task->answered = ppc_course_task_answered(state->class->course, said);
  }
  task->enabled = ppc_submission_enabled(said);
}

// Only what is printable ASCII, and no comment or white space.
static char *bare_code(GBytes *bytes) {
  char *code = ppc_code_without_comments(bytes);
  char *kept = code;
  for (const char *at = code; *at; at++) {
    if (g_ascii_isgraph(*at)) *kept++ = *at;
  }
  *kept = '\0';
  return code;
}

static bool is_skeleton(const walk *state, const ppc_problem *problem,
                        const ppc_technology *technology, const char *id) {
  GBytes *bytes = g_hash_table_lookup(state->blobs, id);
  if (!problem || !bytes) return false;
  g_autofree char *key = g_build_filename(problem->id, technology->name, NULL);
  if (!g_hash_table_contains(state->skeletons, key)) {
    g_autofree char *text = ppc_skeleton_text(technology->skeleton, problem, NULL);
    g_autoptr(GBytes) skeleton = text ? g_bytes_new(text, strlen(text)) : NULL;
    g_hash_table_insert(state->skeletons, g_strdup(key), text ? bare_code(skeleton) : NULL);
  }
  g_autofree char *code = bare_code(bytes);
  return g_strcmp0(g_hash_table_lookup(state->skeletons, key), code) == 0;
}

static void apply_source(const walk *state, const ppc_edit *edit, progress *task) {
  const ppc_file file = {.path = edit->path};
  for (size_t i = 0; ppc_file_is_source(&file) && i < PPC_TECHNOLOGY_COUNT; i++) {
    if (task->came.of[i] || !ppc_file_belongs_to(&file, &ppc_technologies[i])) continue;
    if (!is_skeleton(state, task->problem, &ppc_technologies[i], edit->id))
      task->written |= 1U << i;
  }
}

static void apply_commit(const walk *state, const ppc_edit *edits, guint count) {
  for (guint i = 0; i < count; i++) {
    if (is_metadata(&edits[i])) apply_metadata(state, &edits[i]);
  }
  for (guint i = 0; i < count; i++) {
    progress *task = progress_of(state, edits[i].task);
    if (edits[i].id) apply_source(state, &edits[i], task);
    for (size_t k = 0; k < PPC_TECHNOLOGY_COUNT; k++) {
      if (!task->came.of[k] && task->enabled & task->written & 1U << k)
        task->came.of[k] = edits[i].moment;
    }
    if (i + 1 == count || strcmp(edits[i + 1].task, edits[i].task) != 0) join_answer(state, task);
  }
}

static GHashTable *read_blobs(const char *root, const GArray *edits, GError **error) {
  g_autoptr(GPtrArray) ids = g_ptr_array_new();
  g_autoptr(GHashTable) versions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  for (guint i = 0; i < edits->len; i++) {
    const ppc_edit *edit = &g_array_index(edits, ppc_edit, i);
    if (!edit->id || !(is_metadata(edit) || ppc_file_is_source(&(ppc_file){.path = edit->path})))
      continue;
    g_autofree char *path = g_build_filename(edit->task, edit->path, NULL);
    int *count = find_or_add(versions, path, sizeof *count);
    if (is_metadata(edit) || ++*count <= EXAMINED_VERSIONS) g_ptr_array_add(ids, edit->id);
  }
  return ppc_blobs_read(root, ids, error);
}

bool ppc_history_read(ppc_class *class, GError **error) {
  g_autoptr(GArray) edits = ppc_log_edits(class->course->root, error);
  if (!edits || edits->len == 0) return edits != NULL;
  g_autoptr(GHashTable) blobs = read_blobs(class->course->root, edits, error);
  if (!blobs) return false;
  g_autoptr(GHashTable) directories =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr(GHashTable) answers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr(GHashTable) skeletons = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  const walk state = {class, blobs, directories, answers, skeletons};
  const ppc_edit *all = (const ppc_edit *)edits->data;
  for (guint first = 0, end = 1; end <= edits->len; end++) {
    if (end < edits->len && all[end].commit == all[first].commit) continue;
    apply_commit(&state, all + first, end - first);
    first = end;
  }
  for (guint i = 0; i < class->entries->len; i++) {
    ppc_entry *entry = class->entries->pdata[i];
    const progress *task = progress_of(&state, entry->name);
    for (size_t k = 0; k < PPC_TECHNOLOGY_COUNT; k++) entry->arrivals[k].moment = task->came.of[k];
  }
  return true;
}
