#include "gradebook/digest.h"

#include <sys/stat.h>
#include <time.h>

#include "base/cache.h"
#include "base/files.h"
#include "submission/tree.h"

// A file this young could change again without getting another time.
enum { SETTLED_SECONDS = 2 };

// Returns whether the stamp can stand for the files.
static bool add_stamp(GChecksum *stamp, const char *path, int depth) {
  struct stat status;
  if (depth > PPC_TREE_MAX_DEPTH || lstat(path, &status) != 0 || S_ISLNK(status.st_mode))
    return false;
  const gint64 facts[] = {(gint64)status.st_ino, status.st_size, status.st_ctim.tv_sec,
                          status.st_ctim.tv_nsec};
  ppc_key_add_text(stamp, path);
  ppc_key_add(stamp, facts, sizeof facts);
  bool is_settled = time(NULL) - status.st_ctim.tv_sec > SETTLED_SECONDS;
  g_autoptr(GPtrArray) names = S_ISDIR(status.st_mode) ? ppc_list_directory(path, NULL) : NULL;
  for (guint i = 0; names && i < names->len && is_settled; i++) {
    g_autofree char *child = g_build_filename(path, names->pdata[i], NULL);
    is_settled = add_stamp(stamp, child, depth + 1);
  }
  return is_settled;
}

static char *digest_of_files(const char *directory) {
  g_autoptr(GPtrArray) findings = ppc_findings_new();
  g_autoptr(GPtrArray) tree = ppc_tree_read(directory, findings, NULL);
  if (!tree) return NULL;
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
  for (guint i = 0; i < tree->len; i++) {
    const ppc_file *file = tree->pdata[i];
    ppc_key_add_text(sum, file->path);
    ppc_key_add(sum, g_bytes_get_data(file->bytes, NULL), g_bytes_get_size(file->bytes));
  }
  const ppc_finding *refusal = ppc_findings_error(findings, NULL);
  if (refusal) ppc_key_add_text(sum, refusal->file);
  return g_strdup(g_checksum_get_string(sum));
}

// A class's pictures take seconds to read, so the cache remembers files that were not touched.
char *ppc_task_digest(const char *directory) {
  g_autoptr(GChecksum) stamp = g_checksum_new(G_CHECKSUM_SHA256);
  bool is_settled = add_stamp(stamp, directory, 0);
  g_autoptr(GBytes) known = is_settled ? ppc_cache_get(stamp, "digest") : NULL;
  if (known) return g_strndup(g_bytes_get_data(known, NULL), g_bytes_get_size(known));
  char *digest = digest_of_files(directory);
  g_autoptr(GBytes) bytes = digest && is_settled ? g_bytes_new(digest, strlen(digest)) : NULL;
  if (bytes) ppc_cache_put(stamp, "digest", bytes);
  return digest;
}
