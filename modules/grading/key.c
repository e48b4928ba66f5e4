#include "grading/key.h"

#include "base/cache.h"
#include "base/files.h"
#include "problem/catalogue.h"

struct ppc_keys {
  GChecksum *judge;
  GHashTable *problems;  // a ppc_problem to its digest
};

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

ppc_keys *ppc_keys_new(const ppc_course *course) {
  ppc_keys *keys = g_new0(ppc_keys, 1);
  keys->problems = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  keys->judge = g_checksum_new(G_CHECKSUM_MD5);
  add_file(keys->judge, "/proc/self/exe");
  add_installed(keys->judge, "lib/ppc");
  add_installed(keys->judge, "include/ppc");
  ppc_key_add(keys->judge, &course->seed, sizeof course->seed);
  ppc_key_add(keys->judge, &course->limits, sizeof course->limits);
  ppc_key_add(keys->judge, &course->cluster, sizeof course->cluster);
  return keys;
}

void ppc_keys_free(ppc_keys *keys) {
  g_checksum_free(keys->judge);
  g_hash_table_unref(keys->problems);
  g_free(keys);
}

static char *digest_of(const ppc_problem *problem) {
  g_autoptr(GChecksum) key = g_checksum_new(G_CHECKSUM_SHA256);
  g_auto(GStrv) parts = ppc_problem_parts(problem);
  for (char **path = parts; *path; path++) add_file(key, *path);
  return g_strdup(g_checksum_get_string(key));
}

char *ppc_key_of(ppc_keys *keys, const ppc_entry *entry) {
  const ppc_problem *problem = entry->submission->problem;
  if (problem && !g_hash_table_contains(keys->problems, problem)) {
    g_hash_table_insert(keys->problems, (void *)problem, digest_of(problem));
  }
  g_autoptr(GChecksum) key = g_checksum_copy(keys->judge);
  ppc_key_add_text(key, problem ? g_hash_table_lookup(keys->problems, problem) : "");
  ppc_key_add_text(key, entry->digest ? entry->digest : "");
  return g_strdup(g_checksum_get_string(key));
}

static const char *secret(void) {
  const char *text = g_getenv("PPC_SECRET_SEED");
  return text ? text : "";
}

bool ppc_has_secret(void) { return *secret(); }

uint64_t ppc_secret_seed(const ppc_entry *entry) {
  enum { HEX_DIGITS = 13 };  // 52 bits, below PPC_MAX_SEED
  g_autofree char *code =
      g_compute_hmac_for_string(G_CHECKSUM_SHA256, (const guchar *)secret(), strlen(secret()),
                                entry->digest ? entry->digest : "", -1);
  code[HEX_DIGITS] = '\0';
  return g_ascii_strtoull(code, NULL, 16);
}

bool ppc_is_current(ppc_keys *keys, const ppc_entry *entry) {
  g_autofree char *key = ppc_key_of(keys, entry);
  const ppc_stored *stored = &entry->stored;
  return g_strcmp0(key, stored->key) == 0 &&
         (!ppc_has_secret() || stored->found_fault || stored->seed == ppc_secret_seed(entry));
}
