#include "gate/change.h"

#include "base/files.h"
#include "base/text.h"
#include "gate/naming.h"
#include "git/change.h"
#include "git/git.h"

enum { SHOWN_PATHS = 10 };

// The one that is named most like the branch, or else the first.
static char *choose_task(const GPtrArray *paths, const char *branch) {
  char *chosen = NULL;
  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *task =
        ppc_path_is_clutter(paths->pdata[i]) ? NULL : ppc_task_of_path(paths->pdata[i]);
    if (!task || (chosen && !(branch && ppc_branch_fits(branch, task)))) continue;
    g_free(chosen);
    chosen = g_steal_pointer(&task);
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
  change->task = choose_task(paths, branch);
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
  char *texts[] = {change->top,       change->base,    change->head,       change->task,
                   change->directory, change->scratch, change->base_files, change->head_files};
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

static ppc_finding *explain_other_paths(const ppc_change *change) {
  ppc_finding *finding = ppc_finding_new(
      PPC_KIND_LAYOUT, "A pull request changes one directory in tasks/, and nothing else.");
  if (change->task) {
    ppc_finding_say(finding, "Beside %s, this one changes:", change->directory);
  } else {
    ppc_finding_say(finding, "This one changes no task, but:");
  }
  guint count = change->others->len;
  g_autoptr(GString) words = g_string_new(NULL);
  for (guint i = 0; i < MIN(count, SHOWN_PATHS); i++) {
    g_autofree char *word = ppc_text_shell_word(change->others->pdata[i]);
    ppc_finding_say(finding, "  %s", word);
    g_string_append_printf(words, " %s", word);
  }
  if (count > SHOWN_PATHS) ppc_finding_say(finding, "  and %u more", count - SHOWN_PATHS);
  g_autofree char *base = ppc_text_shell_word(change->base_name);
  ppc_finding_say(finding,
                  "To undo that, run this at the top of the repository and commit:\n  git restore "
                  "-SW --source=%s... --%s",
                  base, words->str);
  if (!change->task) {
    ppc_finding_say(finding, "An instructor's login belongs in gate.maintainers in course.yml.");
  }
  return ppc_change_place(change, finding, change->others->pdata[0]);
}

bool ppc_change_check_base(const ppc_change *change, GError **error) {
  g_autofree char *newer =
      change->others->len ? ppc_git_newer_remote(change->top, change->base_name) : NULL;
  return !newer || ppc_fail(error, PPC_ERROR_USAGE, "%s is behind %s; use --base %s",
                            change->base_name, newer, newer);
}

static ppc_finding *explain_stray_task(const ppc_change *change) {
  for (guint i = 0; !change->task && i < change->others->len; i++) {
    const char *path = change->others->pdata[i];
    if (!g_str_has_suffix(path, "/settings.json") || path[0] == '.') continue;
    g_autofree char *directory = g_path_get_dirname(path);
    g_autofree char *word = ppc_text_shell_word(directory);
    ppc_finding *finding =
        ppc_finding_new(PPC_KIND_LAYOUT,
                        "A task belongs in a directory of its own in tasks/.\nIf %s is that "
                        "directory, run this and commit:\n  git mv %s tasks/",
                        word, word);
    return ppc_change_place(change, finding, path);
  }
  return NULL;
}

void ppc_change_check_scope(const ppc_change *change, GPtrArray *findings) {
  if (change->others->len > 0) {
    ppc_finding *stray = explain_stray_task(change);
    ppc_findings_add(findings, stray ? stray : explain_other_paths(change));
  } else if (!change->task) {
    ppc_findings_add(findings,
                     ppc_finding_new(PPC_KIND_LAYOUT,
                                     "No commit of this branch changes a task.\n"
                                     "Only commits count: `git add tasks`, `git commit`."));
  }
}
