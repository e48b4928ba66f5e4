#include "base/git/snapshot.h"

#include <errno.h>
#include <unistd.h>

#include "base/files.h"
#include "base/git/git.h"

static void free_entry(void *data) {
  ppc_git_entry *entry = data;
  g_free(entry->path);
  g_free(entry->id);
  g_free(entry);
}

// "MODE TYPE ID SIZE<tab>PATH"
static ppc_git_entry *parse_entry(const char *text) {
  g_auto(GStrv) fields = g_strsplit(text, " ", 4);
  ppc_git_entry *entry = g_new0(ppc_git_entry, 1);
  entry->path = g_strdup(strchr(text, '\t') + 1);
  entry->id = g_strdup(fields[2]);
  entry->size = g_ascii_strtoll(fields[3], NULL, 10);
  if (strcmp(fields[0], "100755") == 0) entry->mode = PPC_GIT_PROGRAM;
  if (strcmp(fields[0], "120000") == 0) entry->mode = PPC_GIT_LINK;
  if (strcmp(fields[0], "160000") == 0) entry->mode = PPC_GIT_SUBMODULE;
  return entry;
}

GPtrArray *ppc_snapshot_list(const char *top, const char *commit, const char *const *paths,
                             GError **error) {
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_add_many(builder, "ls-tree", "-r", "-z", "--long", commit, "--", NULL);
  g_strv_builder_addv(builder, (const char **)paths);
  g_auto(GStrv) words = g_strv_builder_end(builder);
  g_auto(ppc_ran) ran = {0};
  if (!ppc_git_run(top, (const char *const *)words, NULL, &ran, error)) return NULL;
  g_autoptr(GPtrArray) lines = ppc_git_split(&ran);
  GPtrArray *entries = g_ptr_array_new_with_free_func(free_entry);
  for (guint i = 0; i < lines->len; i++) g_ptr_array_add(entries, parse_entry(lines->pdata[i]));
  return entries;
}

bool ppc_snapshot_path_is_safe(const char *path) {
  return !g_regex_match_simple("(^|/)(\\.{0,2}|\\.git)(/|\\z)", path, G_REGEX_RAW, 0);
}

static bool write_entry(const ppc_git_entry *entry, GBytes *blob, const char *path,
                        GError **error) {
  gsize size = 0;
  const char *data = g_bytes_get_data(blob, &size);
  if (entry->mode != PPC_GIT_LINK) return ppc_write_file(path, data ? data : "", size, error);
  g_autofree char *target = g_strndup(data ? data : "", size);
  return symlink(target, path) == 0 ||
         ppc_fail(error, PPC_ERROR_MACHINE, "cannot create %s: %s", path, g_strerror(errno));
}

static bool write_entries(const GPtrArray *entries, GHashTable *blobs, const char *target,
                          bool links, GError **error) {
  for (guint i = 0; i < entries->len; i++) {
    const ppc_git_entry *entry = entries->pdata[i];
    if (entry->mode == PPC_GIT_SUBMODULE) continue;
    GBytes *blob = g_hash_table_lookup(blobs, entry->id);
    if (!blob || !ppc_snapshot_path_is_safe(entry->path))
      return ppc_fail(error, PPC_ERROR_MACHINE, "git cannot give %s", entry->path);
    g_autofree char *path = g_build_filename(target, entry->path, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    if (!links) g_mkdir_with_parents(parent, 0755);
    if (links == (entry->mode == PPC_GIT_LINK) && !write_entry(entry, blob, path, error))
      return false;
  }
  return true;
}

bool ppc_snapshot_write(const char *top, const GPtrArray *entries, const char *target,
                        GError **error) {
  g_autoptr(GPtrArray) ids = g_ptr_array_new();
  for (guint i = 0; i < entries->len; i++) {
    const ppc_git_entry *entry = entries->pdata[i];
    if (entry->mode != PPC_GIT_SUBMODULE) g_ptr_array_add(ids, entry->id);
  }
  g_autoptr(GHashTable) blobs = ppc_blobs_read(top, ids, error);
  // Links come last, so that nothing is ever written through one.
  return blobs && write_entries(entries, blobs, target, false, error) &&
         write_entries(entries, blobs, target, true, error);
}

bool ppc_snapshot_export(const char *top, const char *commit, const char *const *paths,
                         const char *target, GError **error) {
  g_autoptr(GPtrArray) entries = ppc_snapshot_list(top, commit, paths, error);
  return entries && ppc_snapshot_write(top, entries, target, error);
}

GHashTable *ppc_blobs_read(const char *top, const GPtrArray *ids, GError **error) {
  g_autoptr(GHashTable) asked = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GString) input = g_string_new(NULL);
  for (guint i = 0; i < ids->len; i++) {
    if (g_hash_table_add(asked, ids->pdata[i]))
      g_string_append_printf(input, "%s\n", (char *)ids->pdata[i]);
  }
  g_auto(ppc_ran) ran = {0};
  const char *const words[] = {"cat-file", "--batch=%(objectsize) %(objectname)", NULL};
  if (!ppc_git_run(top, words, input->str, &ran, error)) return NULL;
  GHashTable *blobs =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
  for (char *at = ran.out; at < ran.out + ran.size;) {
    g_autofree char *line = g_strndup(at, strcspn(at, "\n"));
    at += strlen(line) + 1;
    if (g_str_has_suffix(line, " missing")) continue;
    char *id = NULL;
    gsize size = g_ascii_strtoull(line, &id, 10);
    if ((gssize)size >= ran.out + ran.size - at) break;  // What is cut short counts as missing.
    g_hash_table_insert(blobs, g_strdup(id + 1), g_bytes_new(at, size));
    at += size + 1;
  }
  return blobs;
}
