#include "base/git/change.h"

#include "base/git/git.h"

GPtrArray *ppc_changed_paths(const char *top, const char *from, const char *to, GError **error) {
  const char *const words[] = {
      "diff-tree", "-r", "-z", "--name-only", "--no-renames", "--ignore-submodules=none",
      from,        to,   NULL};
  g_auto(ppc_ran) ran = {0};
  return ppc_git_run(top, words, NULL, &ran, error) ? ppc_git_split(&ran) : NULL;
}

bool ppc_path_is_clutter(const char *path) {
  return g_regex_match_simple("(^|/)(\\.DS_Store|Thumbs\\.db|desktop\\.ini)\\z", path, G_REGEX_RAW,
                              0);
}

char *ppc_task_of_path(const char *path) {
  if (!g_str_has_prefix(path, "tasks/")) return NULL;
  const char *name = path + strlen("tasks/");
  return strchr(name, '/') ? g_strndup(name, strcspn(name, "/")) : NULL;
}
