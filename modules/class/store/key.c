#include "class/store/key.h"

#include "base/cache.h"
#include "base/files.h"
#include "judge/problem/catalogue.h"

static void add_file(GChecksum *key, const char *path) {
  g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
  if (file) ppc_key_add(key, g_mapped_file_get_contents(file), g_mapped_file_get_length(file));
}

static void add_installed(GChecksum *key, const char *directory) {
  g_autofree char *path = ppc_installed_path("%s", directory);
  g_autoptr(GPtrArray) names = ppc_list_directory(path, NULL);
  for (guint i = 0; names && i < names->len; i++) {
    g_autofree char *file = g_build_filename(path, names->pdata[i], NULL);
    add_file(key, file);
  }
}

const char *ppc_build_digest(void) {
  static const char *digest;
  if (digest) return digest;
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
  add_file(sum, "/proc/self/exe");
  add_installed(sum, "lib/ppc");
  add_installed(sum, "include/ppc");
  return digest = g_intern_string(g_checksum_get_string(sum));
}

static const char *problem_digest(const ppc_problem *problem) {
  static GHashTable *known;
  if (!known) known = g_hash_table_new(NULL, NULL);
  if (!g_hash_table_contains(known, problem)) {
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    g_auto(GStrv) parts = ppc_problem_parts(problem);
    for (char **path = parts; *path; path++) add_file(sum, *path);
    g_hash_table_insert(known, (void *)problem, g_strdup(g_checksum_get_string(sum)));
  }
  return g_hash_table_lookup(known, problem);
}

const char *ppc_key_of(const ppc_course *course, const ppc_problem *problem) {
  g_autoptr(GChecksum) key = g_checksum_new(G_CHECKSUM_MD5);
  ppc_key_add_text(key, ppc_build_digest());
  ppc_key_add(key, &course->seed, sizeof course->seed);
  ppc_key_add(key, &course->limits, sizeof course->limits);
  ppc_key_add(key, &course->cluster, sizeof course->cluster);
  ppc_key_add_text(key, problem ? problem_digest(problem) : "");
  return g_intern_string(g_checksum_get_string(key));
}

static const char *secret(void) {
  const char *text = g_getenv("PPC_SECRET_SEED");
  return text ? text : "";
}

bool ppc_has_secret(void) { return *secret(); }

uint64_t ppc_secret_seed(const char *essence) {
  enum { HEX_DIGITS = 13 };  // 52 bits, below PPC_MAX_SEED
  g_autofree char *digits = g_compute_hmac_for_string(G_CHECKSUM_SHA256, (const guchar *)secret(),
                                                      strlen(secret()), essence, -1);
  digits[HEX_DIGITS] = '\0';
  return g_ascii_strtoull(digits, NULL, 16);
}
