#include "base/git/git.h"

bool ppc_git_run(const char *directory, const char *const *words, const char *input, ppc_ran *ran,
                 GError **error) {
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_add_many(builder, "git", "--literal-pathspecs", "--no-replace-objects", NULL);
  g_strv_builder_addv(builder, (const char **)words);
  g_auto(GStrv) all = g_strv_builder_end(builder);
  return ppc_run((const char *const *)all, directory, input, ran, error) &&
         (ran->status == 0 ||
          ppc_fail(error, PPC_ERROR_USAGE, "git %s: %.1000s", words[0], g_strchomp(ran->err)));
}

char *ppc_git(const char *directory, GError **error, ...) {
  g_autoptr(GPtrArray) words = g_ptr_array_new();
  va_list arguments;
  va_start(arguments, error);
  for (char *word; (word = va_arg(arguments, char *));) g_ptr_array_add(words, word);
  va_end(arguments);
  g_ptr_array_add(words, NULL);
  g_auto(ppc_ran) ran = {0};
  if (!ppc_git_run(directory, (const char *const *)words->pdata, NULL, &ran, error)) return NULL;
  return g_strndup(ran.out, ran.size - g_str_has_suffix(ran.out, "\n"));
}

char *ppc_git_top(const char *directory, GError **error) {
  return ppc_git(directory, error, "rev-parse", "--show-toplevel", NULL);
}

char *ppc_git_commit(const char *top, const char *ref) {
  g_autofree char *commit = g_strconcat(ref, "^{commit}", NULL);
  return ppc_git(top, NULL, "rev-parse", "--verify", "--quiet", "--end-of-options", commit, NULL);
}

char *ppc_git_newer_remote(const char *top, const char *branch) {
  static const char *const remotes[] = {"upstream/", "origin/"};
  g_autofree char *local = ppc_git_commit(top, branch);
  for (size_t i = 0; local && i < G_N_ELEMENTS(remotes); i++) {
    g_autofree char *name = g_strconcat(remotes[i], branch, NULL);
    g_autofree char *remote = ppc_git_commit(top, name);
    g_autofree char *fork = remote ? ppc_git(top, NULL, "merge-base", local, remote, NULL) : NULL;
    if (g_strcmp0(fork, local) == 0 && g_strcmp0(remote, local) != 0) return g_steal_pointer(&name);
  }
  return NULL;
}

GPtrArray *ppc_git_split(const ppc_ran *ran) {
  GPtrArray *parts = g_ptr_array_new_with_free_func(g_free);
  for (const char *part = ran->out; part < ran->out + ran->size; part += strlen(part) + 1) {
    g_ptr_array_add(parts, g_strdup(part));
  }
  return parts;
}

GPtrArray *ppc_git_trees(const char *directory, const GPtrArray *names, GError **error) {
  g_autoptr(GString) input = g_string_new(NULL);
  for (guint i = 0; i < names->len; i++)
    g_string_append_printf(input, "%s\n", (char *)names->pdata[i]);
  const char *const words[] = {"cat-file", "--batch-check=%(objectname) %(objecttype)", NULL};
  g_auto(ppc_ran) ran = {0};
  if (!ppc_git_run(directory, words, input->str, &ran, error)) return NULL;
  GPtrArray *trees = g_ptr_array_new();
  for (char *rest = ran.out; trees->len < names->len;) {
    char *line = strsep(&rest, "\n");
    bool is_tree = line && g_str_has_suffix(line, " tree");
    g_ptr_array_add(trees, is_tree ? (void *)g_intern_string(strsep(&line, " ")) : NULL);
  }
  return trees;
}
