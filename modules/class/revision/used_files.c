#include "class/revision/used_files.h"

#include "base/text.h"

// Past so many links of files that name files, all are taken, so that the search stays short.
enum { MOST_ROUNDS = 8 };

static void add_words(GHashTable *words, char *text) {
  for (char *rest = text, *word; (word = strsep(&rest, " \t\n\"'`<>()[]/\\,;="));) {
    if (*word) g_hash_table_add(words, g_ascii_strdown(word, -1));
  }
}

static bool is_named_by(GHashTable *words, const ppc_file *file) {
  g_autofree char *name = g_path_get_basename(file->path);
  g_autoptr(GHashTable) own = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  add_words(own, name);
  GHashTableIter each;
  g_hash_table_iter_init(&each, own);
  for (void *word = NULL; g_hash_table_iter_next(&each, &word, NULL);) {
    if (!g_hash_table_contains(words, word)) return false;
  }
  return true;
}

static bool has_google_tests(const ppc_tree *tree) {
  for (guint i = 0; i < tree->len; i++) {
    if (ppc_file_is_in(tree->pdata[i], "tests") && ppc_file_is_source(tree->pdata[i])) return true;
  }
  return false;
}

static bool is_built(const ppc_file *file, const ppc_technology *technology) {
  if (ppc_file_is_in(file, "tests") && ppc_file_type_of(file) == PPC_JSON) return true;
  return ppc_file_is_code(file) &&
         (ppc_file_belongs_to(file, technology) || ppc_file_is_in(file, "common") ||
          ppc_file_is_in(file, "tests"));
}

ppc_tree *ppc_pictures_of_report(const ppc_tree *tree) {
  g_autoptr(GHashTable) shown = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  const ppc_file *report = ppc_tree_file(tree, "report.md");
  g_autofree char *text = report ? ppc_text_of_bytes(report->bytes) : NULL;
  add_words(shown, text);
  ppc_tree *pictures = g_ptr_array_new();
  for (guint i = 0; i < tree->len; i++) {
    const ppc_file *file = tree->pdata[i];
    if (file != report && ppc_file_type_of(file) == PPC_OTHER_FILE && is_named_by(shown, file))
      g_ptr_array_add(pictures, (void *)file);
  }
  return pictures;
}

// A GoogleTest file may open its data by a name that it works out, so only what the report shows
// is known not to be its.
static void mark_test_data(const ppc_tree *tree, bool *is_used) {
  g_autoptr(GPtrArray) pictures = ppc_pictures_of_report(tree);
  for (guint i = 0; i < tree->len; i++) {
    const ppc_file *file = tree->pdata[i];
    is_used[i] |= (ppc_file_is_in(file, "data") || ppc_file_is_in(file, "tests")) &&
                  !g_str_has_prefix(file->path, "data/scaling.") &&
                  !g_ptr_array_find(pictures, file, NULL);
  }
}

static void mark_what_is_named(const ppc_tree *tree, bool *is_used) {
  g_autoptr(GHashTable) words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autofree bool *was_read = g_new0(bool, tree->len);
  for (int round = 0, news = 1; news > 0; round++) {
    for (guint i = 0; i < tree->len; i++) {
      if (!is_used[i] || was_read[i] || ppc_file_type_of(tree->pdata[i]) == PPC_JSON) continue;
      g_autofree char *code = ppc_code_without_comments(((ppc_file *)tree->pdata[i])->bytes);
      add_words(words, code);
      was_read[i] = true;
    }
    news = 0;
    for (guint i = 0; i < tree->len; i++) {
      if (is_used[i] || (round < MOST_ROUNDS && !is_named_by(words, tree->pdata[i]))) continue;
      is_used[i] = true;
      news++;
    }
  }
}

static ppc_tree *chosen_files(const ppc_tree *tree, const bool *is_used) {
  ppc_tree *used = g_ptr_array_new();
  for (guint i = 0; i < tree->len; i++) {
    if (is_used[i]) g_ptr_array_add(used, tree->pdata[i]);
  }
  return used;
}

ppc_tree *ppc_files_used_by(const ppc_tree *tree, const ppc_technology *technology) {
  g_autofree bool *is_used = g_new0(bool, tree->len);
  for (guint i = 0; i < tree->len; i++) is_used[i] = is_built(tree->pdata[i], technology);
  mark_what_is_named(tree, is_used);
  if (has_google_tests(tree)) mark_test_data(tree, is_used);
  return chosen_files(tree, is_used);
}

ppc_tree *ppc_files_used_by_suites(const ppc_tree *tree) {
  g_autoptr(GPtrArray) pictures = ppc_pictures_of_report(tree);
  g_autofree bool *is_used = g_new0(bool, tree->len);
  for (guint i = 0; i < tree->len; i++) {
    const ppc_file *file = tree->pdata[i];
    is_used[i] = ppc_file_is_code(file) ||
                 (strchr(file->path, '/') && !g_str_has_suffix(file->path, ".md") &&
                  !g_ptr_array_find(pictures, file, NULL));
  }
  mark_what_is_named(tree, is_used);
  return chosen_files(tree, is_used);
}

ppc_tree *ppc_files_used_by_program(const ppc_tree *tree, const ppc_technology *technology) {
  g_autofree bool *is_used = g_new0(bool, tree->len);
  for (guint i = 0; i < tree->len; i++) {
    const ppc_file *file = tree->pdata[i];
    is_used[i] = ppc_file_belongs_to(file, technology) || ppc_file_is_in(file, "common") ||
                 g_regex_match_simple("^((gnu)?makefile|cmakelists\\.txt|[^/]*\\.(c|cpp|f\\d*))$",
                                      file->path, G_REGEX_RAW | G_REGEX_CASELESS, 0);
  }
  mark_what_is_named(tree, is_used);
  return chosen_files(tree, is_used);
}
