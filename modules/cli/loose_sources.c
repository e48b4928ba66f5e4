#include "cli/loose_sources.h"

#include "base/files.h"
#include "base/text.h"

bool ppc_is_source_name(const char *path) {
  const ppc_file file = {(char *)path};
  return ppc_file_is_any_source(&file);
}

static bool add_file(ppc_tree *tree, const char *shown, const char *path, GError **error) {
  if (tree->len == PPC_TREE_MAX_ENTRIES)
    return ppc_fail(error, PPC_ERROR_USAGE, "a program has at most %d files", PPC_TREE_MAX_ENTRIES);
  gsize size = 0;
  char *data = ppc_read_user_file(path, shown, PPC_TREE_MAX_MIB, &size, error);
  g_autoptr(GBytes) bytes = data ? g_bytes_new_take(data, size) : NULL;
  if (bytes) ppc_tree_add(tree, path, bytes);
  return bytes != NULL;
}

static bool add_headers(ppc_tree *tree, const ppc_file *file, GError **error) {
  g_autofree char *text = ppc_text_of_bytes(file->bytes);
  g_autofree char *directory = g_path_get_dirname(file->path);
  g_autoptr(GRegex) regex =
      g_regex_new("^\\h*#?\\h*include\\h*[\"'<]([^/\"'>\\n][^\"'>\\n]*)",
                  G_REGEX_MULTILINE | G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
       g_match_info_next(match, NULL)) {
    g_autofree char *name = g_match_info_fetch(match, 1);
    g_autofree char *header = g_canonicalize_filename(name, directory);
    bool is_header =
        g_file_test(header, G_FILE_TEST_IS_REGULAR) && (strchr(name, '.') || strchr(name, '/'));
    if (is_header && !ppc_tree_file(tree, header) && !add_file(tree, name, header, error))
      return false;
  }
  return true;
}

ppc_tree *ppc_read_loose_sources(char **paths, GError **error) {
  g_autoptr(GPtrArray) tree = ppc_tree_new();
  g_autofree char *top = g_get_current_dir();
  for (char **name = paths; *name; name++) {
    g_autofree char *path = g_canonicalize_filename(*name, NULL);
    if (!add_file(tree, *name, path, error)) return NULL;
  }
  for (guint i = 0; i < tree->len; i++) {
    if (!add_headers(tree, tree->pdata[i], error)) return NULL;
  }
  bool is_here = true;
  for (guint i = 0; i < tree->len; i++)
    is_here &= ppc_path_is_within(((ppc_file *)tree->pdata[i])->path, top);
  if (!is_here) {
    g_free(top);
    top = g_path_get_dirname(((ppc_file *)tree->pdata[0])->path);
  }
  if (strcmp(top, "/") == 0) *top = '\0';
  for (guint i = 0; i < tree->len; i++) {
    while (*top && !ppc_path_is_within(((ppc_file *)tree->pdata[i])->path, top))
      *strrchr(top, '/') = '\0';
  }
  for (guint i = 0; i < tree->len; i++) {
    char *path = ((ppc_file *)tree->pdata[i])->path;
    memmove(path, path + strlen(top) + 1, strlen(path) - strlen(top));
  }
  return g_steal_pointer(&tree);
}
