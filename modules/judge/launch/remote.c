#include "judge/launch/remote.h"

#include <errno.h>

#include "base/files.h"

char *ppc_remote_make_directory(GError **error) {
  g_autofree char *directory = g_canonicalize_filename(".ppc-XXXXXX", NULL);
  if (g_mkdtemp(directory)) return g_steal_pointer(&directory);
  ppc_fail(error, PPC_ERROR_MACHINE,
           "cannot create %s: %s. Run ppc in a directory that you can write to and all hosts share",
           directory, g_strerror(errno));
  return NULL;
}

char *ppc_remote_share(const char *directory, const char *path, GError **error) {
  g_autofree char *name = g_path_get_basename(path);
  g_autofree char *copy = g_build_filename(directory, name, NULL);
  return ppc_copy_tree(path, copy, error) ? g_steal_pointer(&copy) : NULL;
}

ppc_jail *ppc_remote_start(char **launcher, int ranks, const char *directory, const char *worker,
                           char **variables, GError **error) {
  g_autofree char *copy = ppc_remote_share(directory, worker, error);
  if (!copy) return NULL;
  g_autofree char *count = g_strdup_printf("%d", ranks);
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  g_strv_builder_addv(words, (const char **)launcher);
  // Not every launcher passes variables on to other hosts.
  g_strv_builder_add_many(words, "-n", count, "/usr/bin/env", NULL);
  g_strv_builder_addv(words, (const char **)variables);
  g_strv_builder_add(words, copy);
  g_auto(GStrv) argv = g_strv_builder_end(words);
  g_auto(GStrv) environment = g_get_environ();
  return ppc_jail_start_trusted(argv, environment, false, error);
}
