#include "class/gate/change.h"

#include "base/files.h"
#include "base/git/change.h"
#include "base/git/git.h"

bool ppc_branch_fits(const char *branch, const char *task) {
  const char *slash = strrchr(branch, '/');
  return g_str_has_prefix(branch, task) || (slash && g_str_has_prefix(slash + 1, task));
}

bool ppc_change_has_task(const ppc_change *change, const char *commit, const char *task) {
  g_autofree char *object = g_strdup_printf("%s:tasks/%s", commit, task);
  g_autofree char *type = ppc_git(change->top, NULL, "cat-file", "-t", object, NULL);
  return type != NULL;
}

// The one that is named most like the branch; or else a new one, as the others may be anyone's.
static char *choose_task(const ppc_change *change, const GPtrArray *paths, const char *branch) {
  char *chosen = NULL;
  size_t best = 0;
  g_autofree char *previous = NULL;
  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *task =
        ppc_path_is_clutter(paths->pdata[i]) ? NULL : ppc_task_of_path(paths->pdata[i]);
    if (!task || g_strcmp0(task, previous) == 0) continue;
    size_t claim = 2 + (branch && ppc_branch_fits(branch, task) ? strlen(task) : 0);
    if (claim == 2 && (best >= 2 || ppc_change_has_task(change, change->fork, task))) claim = 1;
    if (claim > best) {
      best = claim;
      g_free(chosen);
      chosen = g_strdup(task);
    }
    g_free(previous);
    previous = g_steal_pointer(&task);
  }
  return chosen;
}

static bool find_commits(ppc_change *change, GError **error) {
  change->base = ppc_git_commit(change->top, change->base_name);
  change->head = ppc_git_commit(change->top, "HEAD");
  if (!change->head) return ppc_fail(error, PPC_ERROR_USAGE, "this repository has no commit yet");
  return change->base ||
         ppc_fail(error, PPC_ERROR_USAGE,
                  "--base: there is no commit \"%s\" here; name a branch such as origin/main, and "
                  "fetch it first",
                  change->base_name);
}

// A server checks out its own merge of the branch into the base, which no student's clone has.
static void find_pushed_commits(ppc_change *change) {
  g_autofree char *first = ppc_git_commit(change->top, "HEAD^1");
  g_autofree char *second = ppc_git_commit(change->top, "HEAD^2");
  g_autofree char *merged = first && second ? ppc_git(change->top, NULL, "merge-base",
                                                      "--is-ancestor", first, change->base, NULL)
                                            : NULL;
  g_autofree char *branch = ppc_git(change->top, NULL, "symbolic-ref", "--quiet", "HEAD", NULL);
  change->tip = g_strdup(merged && !branch ? second : change->head);
  change->fork = ppc_git(change->top, NULL, "merge-base", change->base, change->tip, NULL);
  if (!change->fork) change->fork = g_strdup(change->base);
}

static GPtrArray *changed_paths(const ppc_change *change, GError **error) {
  g_autofree char *fork =
      ppc_git(change->top, NULL, "merge-base", change->base, change->head, NULL);
  if (!fork) {
    ppc_fail(
        error, PPC_ERROR_USAGE,
        "HEAD and %s have no commit in common; in a shallow clone, run `git fetch --unshallow`",
        change->base_name);
    return NULL;
  }
  return ppc_changed_paths(change->top, fork, change->head, error);
}

ppc_change *ppc_change_read(const char *base, const char *branch, GError **error) {
  g_autoptr(ppc_change) change = g_new0(ppc_change, 1);
  change->base_name = base;
  change->others = g_ptr_array_new_with_free_func(g_free);
  change->clutter = g_ptr_array_new_with_free_func(g_free);
  change->top = ppc_git_top(".", error);
  if (!change->top || !find_commits(change, error)) return NULL;
  g_autoptr(GPtrArray) paths = changed_paths(change, error);
  change->scratch = paths ? g_dir_make_tmp("ppc-XXXXXX", error) : NULL;
  if (!change->scratch) return NULL;
  change->base_files = g_build_filename(change->scratch, "base", NULL);
  change->head_files = g_build_filename(change->scratch, "head", NULL);
  find_pushed_commits(change);
  change->task = choose_task(change, paths, branch);
  if (change->task) change->directory = g_build_filename("tasks", change->task, NULL);
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    if (change->task && ppc_path_is_within(path, change->directory)) continue;
    g_ptr_array_add(ppc_path_is_clutter(path) ? change->clutter : change->others, g_strdup(path));
  }
  return g_steal_pointer(&change);
}

void ppc_change_free(ppc_change *change) {
  if (change->scratch) ppc_remove_tree(change->scratch);
  char *texts[] = {change->top,        change->base,      change->head,      change->tip,
                   change->fork,       change->task,      change->directory, change->scratch,
                   change->base_files, change->head_files};
  for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) g_free(texts[i]);
  g_ptr_array_unref(change->others);
  g_ptr_array_unref(change->clutter);
  g_free(change);
}

ppc_finding *ppc_change_place(const ppc_change *change, ppc_finding *finding, const char *path) {
  size_t length = change->task ? strlen(change->directory) : 0;
  finding->is_outside_task =
      !length || !ppc_path_is_within(path, change->directory) || !path[length];
  return ppc_finding_at(finding, finding->is_outside_task ? path : path + length + 1, 0);
}

bool ppc_change_check_base(const ppc_change *change, GError **error) {
  g_autofree char *newer =
      change->others->len ? ppc_git_newer_remote(change->top, change->base_name) : NULL;
  return !newer || ppc_fail(error, PPC_ERROR_USAGE, "%s is behind %s; use --base %s",
                            change->base_name, newer, newer);
}
