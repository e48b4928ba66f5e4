#include "judge/problem/digest.h"

#include "base/cache.h"
#include "base/files.h"
#include "base/text.h"

// A pattern that starts with this matches nothing within a string or a character.
#define OUTSIDE_LITERALS \
  "(?:\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+')(*SKIP)(*FAIL)|"

enum { MOST_SOURCE_MIB = 16 };

const char *ppc_shipped_digest(const char *group, const char *name, GError **error) {
  static GKeyFile *shipped;
  g_autofree char *path = ppc_installed_path(PPC_SHIPPED_DIGESTS);
  if (!shipped) {
    shipped = g_key_file_new();
    g_key_file_load_from_file(shipped, path, G_KEY_FILE_NONE, NULL);
  }
  g_autofree char *digest = g_key_file_get_string(shipped, group, name, NULL);
  if (!digest) ppc_fail(error, PPC_ERROR_MACHINE, "%s lacks %s; install ppc again", path, name);
  return g_intern_string(digest);
}

static char *without(const char *pattern, const char *text, GError **error) {
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
  return g_regex_replace_literal(regex, text, -1, 0, "", 0, error);
}

char *ppc_significant_code(const char *path, GError **error) {
  gsize size = 0;
  char *data = ppc_read_user_file(path, path, MOST_SOURCE_MIB, &size, error);
  if (!data) return NULL;
  g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
  g_autofree char *text = ppc_text_of_bytes(bytes);
  g_autofree char *code = without(OUTSIDE_LITERALS "//[^\\n]*|/\\*.*?\\*/|\\s+", text, error);
  return code ? without(OUTSIDE_LITERALS
                        ",?(?:\\.timing)?\\.(?:target_speedup|baseline_seconds)=[\\d.e-]+(?=[,})])",
                        code, error)
              : NULL;
}

const char *ppc_digest_of_set(GPtrArray *texts) {
  ppc_names_sort(texts);
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
  for (guint i = 0; i < texts->len; i++) {
    if (i == 0 || strcmp(texts->pdata[i], texts->pdata[i - 1]) != 0)
      ppc_key_add_text(sum, texts->pdata[i]);
  }
  return g_intern_string(g_checksum_get_string(sum));
}

void ppc_add_included_families(GPtrArray *names, const char *code) {
  g_autoptr(GRegex) regex = g_regex_new(
      "#include(?:<ppc/|\"ppc/|\"(?=families/\\w+/))families/(\\w+)", G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(regex, code, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    g_autofree char *name = g_match_info_fetch(match, 1);
    if (!ppc_names_contain(names, name)) g_ptr_array_add(names, g_steal_pointer(&name));
  }
}

GPtrArray *ppc_rule_prerequisites(const char *rule, const char *directory) {
  const char *colon = strstr(rule, ": ");
  g_auto(GStrv) words =
      g_regex_split_simple("(?:\\\\\\n|(?<!\\\\)\\s)+", colon ? colon + 1 : "", G_REGEX_RAW, 0);
  g_autoptr(GRegex) escape = g_regex_new("\\\\([ #])|\\$(\\$)", G_REGEX_RAW, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  for (char **word = words; *word; word++) {
    g_autofree char *name = g_regex_replace(escape, *word, -1, 0, "\\1\\2", 0, NULL);
    if (*name) g_ptr_array_add(paths, g_canonicalize_filename(name, directory));
  }
  return paths;
}
