#include "class/times/push.h"

#include "base/git/change.h"
#include "base/git/git.h"
#include "base/git/log.h"

struct ppc_mainline {
  const char *top;
  GHashTable *commits;  // interned
  GArray *edits;
  GHashTable *landings;  // a task's tree to the first edit that brought it
};

ppc_mainline *ppc_mainline_read(const ppc_class *class, GError **error) {
  const char *root = class->course->root;
  g_autofree char *list = ppc_git(root, error, "rev-list", "--first-parent", "HEAD", "--", NULL);
  GArray *edits = list ? ppc_log_edits(root, error) : NULL;
  if (!edits) return NULL;
  ppc_mainline *mainline = g_new(ppc_mainline, 1);
  *mainline = (ppc_mainline){class->repository, g_hash_table_new(g_str_hash, g_str_equal), edits,
                             g_hash_table_new(NULL, NULL)};
  for (char *rest = list, *id; (id = strsep(&rest, "\n"));)
    g_hash_table_add(mainline->commits, (void *)g_intern_string(id));
  for (guint i = edits->len; i-- > 0;) {
    ppc_edit *edit = &g_array_index(edits, ppc_edit, i);
    if (edit->is_mainline && edit->tree)
      g_hash_table_insert(mainline->landings, (void *)edit->tree, edit);
  }
  return mainline;
}

void ppc_mainline_free(ppc_mainline *mainline) {
  g_hash_table_unref(mainline->commits);
  g_hash_table_unref(mainline->landings);
  g_array_unref(mainline->edits);
  g_free(mainline);
}

// After a fast-forward the commit is on the course's branch itself. Its own change is then that
// against what it merged, or against the last commit with other files.
static bool is_fork(const ppc_mainline *mainline, const char *commit, const char *id,
                    const char *merged) {
  if (merged) return strcmp(id, merged) == 0;
  if (!g_hash_table_contains(mainline->commits, id)) return false;
  if (!g_hash_table_contains(mainline->commits, commit)) return true;
  g_autoptr(GPtrArray) paths = ppc_changed_paths(mainline->top, id, commit, NULL);
  return !paths || paths->len > 0;
}

// The commit, and those behind it up to where it left the course's branch. NULL if it never did.
static GStrv branch_of(const ppc_mainline *mainline, const char *commit) {
  g_autofree char *second = g_strconcat(commit, "^2", NULL);
  g_autofree char *merged = g_hash_table_contains(mainline->commits, commit)
                                ? ppc_git_commit(mainline->top, second)
                                : NULL;
  g_autofree char *list =
      ppc_git(mainline->top, NULL, "rev-list", "--topo-order", commit, "--", NULL);
  g_autoptr(GStrvBuilder) branch = g_strv_builder_new();
  for (char *rest = list, *id; (id = strsep(&rest, "\n"));) {
    g_strv_builder_add(branch, id);
    if (id != list && is_fork(mainline, commit, id, merged)) return g_strv_builder_end(branch);
  }
  return NULL;
}

// Interned. NULL if anything outside the tasks changes.
static GPtrArray *changed_tasks(const ppc_mainline *mainline, GStrv branch) {
  const char *fork = branch[g_strv_length(branch) - 1];
  g_autoptr(GPtrArray) paths = ppc_changed_paths(mainline->top, fork, branch[0], NULL);
  g_autoptr(GPtrArray) tasks = g_ptr_array_new();
  for (guint i = 0; paths && i < paths->len; i++) {
    if (ppc_path_is_clutter(paths->pdata[i])) continue;
    g_autofree char *task = ppc_task_of_path(paths->pdata[i]);
    if (!task || strchr(task, '\n')) return NULL;
    if (tasks->len == 0 || strcmp(tasks->pdata[tasks->len - 1], task) != 0)
      g_ptr_array_add(tasks, (void *)g_intern_string(task));
  }
  return g_steal_pointer(&tasks);
}

static GPtrArray *trees_of(const ppc_mainline *mainline, GStrv branch, const char *task) {
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  for (char **id = branch; *id; id++)
    g_ptr_array_add(names, g_strconcat(*id, ":tasks/", task, NULL));
  return ppc_git_trees(mainline->top, names, NULL);
}

const char *ppc_task_of_push(const ppc_mainline *mainline, const char *commit, gint64 moment,
                             GPtrArray **trees) {
  g_auto(GStrv) branch = branch_of(mainline, commit);
  g_autoptr(GPtrArray) tasks = branch ? changed_tasks(mainline, branch) : NULL;
  const char *only = NULL;
  for (guint i = 0; tasks && i < tasks->len; i++) {
    g_autoptr(GPtrArray) own = trees_of(mainline, branch, tasks->pdata[i]);
    if (!own) return NULL;
    // A branch that goes on after it was squashed still has the earlier task as a change.
    const ppc_edit *landing = g_hash_table_lookup(mainline->landings, own->pdata[0]);
    if (tasks->len > 1 && landing && landing->committed <= moment) continue;
    if (only) return NULL;
    only = tasks->pdata[i];
    *trees = g_steal_pointer(&own);
  }
  return only;
}
