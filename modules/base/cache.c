#include "base/cache.h"

#include <glib/gstdio.h>
#include <time.h>
#include <utime.h>

#include "base/files.h"

enum { KEEP_SECONDS = 14 * 24 * 3600, DIGEST_BYTES = 32 };

void ppc_key_add(GChecksum *key, const void *data, size_t size) {
  g_checksum_update(key, (const guchar *)&size, sizeof size);
  g_checksum_update(key, data, (gssize)size);
}

void ppc_key_add_bytes(GChecksum *key, GBytes *bytes) {
  ppc_key_add(key, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

void ppc_key_add_text(GChecksum *key, const char *text) { ppc_key_add(key, text, strlen(text)); }

char *ppc_cache_directory(void) {
  const char *chosen = g_getenv("PPC_CACHE_DIR");
  return g_build_filename(chosen && *chosen ? chosen : g_get_user_cache_dir(), "ppc-builds", NULL);
}

static char *entry_path(const GChecksum *key, const char *part) {
  g_autoptr(GChecksum) finished = g_checksum_copy(key);
  const char *digest = g_checksum_get_string(finished);
  g_autofree char *directory = ppc_cache_directory();
  return g_strdup_printf("%s/%.2s/%s.%s", directory, digest, digest + 2, part);
}

static void digest_of(const void *data, size_t size, guint8 digest[DIGEST_BYTES]) {
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
  gsize length = DIGEST_BYTES;
  ppc_key_add(sum, data, size);
  g_checksum_get_digest(sum, digest, &length);
}

// An entry ends with a digest of itself: a damaged object must not fail a correct task.
GBytes *ppc_cache_get(const GChecksum *key, const char *part) {
  g_autofree char *path = entry_path(key, part);
  g_autofree char *contents = NULL;
  gsize size = 0;
  if (!g_file_get_contents(path, &contents, &size, NULL) || size < DIGEST_BYTES) return NULL;
  size -= DIGEST_BYTES;
  guint8 digest[DIGEST_BYTES];
  digest_of(contents, size, digest);
  if (memcmp(digest, contents + size, DIGEST_BYTES) != 0) return NULL;
  g_utime(path, NULL);
  return g_bytes_new_take(g_steal_pointer(&contents), size);
}

static void remove_unused_entries(const char *shard) {
  g_autoptr(GPtrArray) names = ppc_list_directory(shard, NULL);
  for (guint i = 0; names && i < names->len; i++) {
    g_autofree char *path = g_build_filename(shard, names->pdata[i], NULL);
    GStatBuf status;
    if (g_stat(path, &status) == 0 && time(NULL) - status.st_mtime > KEEP_SECONDS) g_unlink(path);
  }
}

void ppc_cache_put(const GChecksum *key, const char *part, GBytes *bytes) {
  g_autofree char *path = entry_path(key, part);
  g_autofree char *shard = g_path_get_dirname(path);
  g_mkdir_with_parents(shard, 0700);
  remove_unused_entries(shard);
  g_autoptr(GByteArray) entry = g_bytes_unref_to_array(g_bytes_ref(bytes));
  guint8 digest[DIGEST_BYTES];
  digest_of(entry->data, entry->len, digest);
  g_byte_array_append(entry, digest, sizeof digest);
  g_file_set_contents_full(path, (const char *)entry->data, entry->len,
                           G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0600,
                           NULL);
}
