#include "cli/package.h"

#include <sys/stat.h>

#include "base/cache.h"
#include "base/files.h"
#include "base/process.h"

static GChecksum *describe_installation(GError **error) {
  g_autofree char *list = ppc_installed_path("share/ppc/package/files");
  g_autofree char *text = NULL;
  if (!g_file_get_contents(list, &text, NULL, error)) return NULL;
  GChecksum *key = g_checksum_new(G_CHECKSUM_SHA256);
  g_auto(GStrv) files = g_strsplit(g_strchomp(text), "\n", -1);
  for (char **file = files; *file; file++) {
    g_autofree char *path = ppc_installed_path("%s", *file);
    struct stat status = {0};
    stat(path, &status);
    ppc_key_add_text(key, path);
    ppc_key_add(key, &status.st_ctim, sizeof status.st_ctim);
  }
  return key;
}

static bool pack(const char *directory, const GChecksum *key, GError **error) {
  g_autofree char *script = ppc_installed_path("share/ppc/package/make-package");
  const char *const words[] = {"bash", script, directory, "--for-students", NULL};
  g_auto(ppc_ran) ran = {0};
  if (!ppc_run(words, NULL, NULL, &ran, error)) return false;
  if (ran.status != 0) {
    return ppc_fail(error, PPC_ERROR_MACHINE,
                    "cannot pack ppc for the students: %s\n--source names a package that is made "
                    "already",
                    g_strchomp(ran.err));
  }
  g_autoptr(GBytes) package = ppc_read_file(g_strchomp(ran.out), error);
  if (!package) return false;
  char *base = g_path_get_basename(ran.out);
  g_autoptr(GBytes) name = g_bytes_new_take(base, strlen(base) + 1);
  ppc_cache_put(key, "name", name);
  ppc_cache_put(key, "package", package);
  return true;
}

bool ppc_package_for_students(const char *directory, GError **error) {
  g_autoptr(GChecksum) key = describe_installation(error);
  if (!key) return false;
  g_autoptr(GBytes) name = ppc_cache_get(key, "name");
  g_autoptr(GBytes) package = ppc_cache_get(key, "package");
  if (!name || !package) return pack(directory, key, error);
  g_autofree char *path = g_build_filename(directory, g_bytes_get_data(name, NULL), NULL);
  return ppc_write_bytes(path, package, error);
}
