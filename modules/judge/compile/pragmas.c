#include "judge/compile/pragmas.h"

#include "base/text.h"

// A translator reads C alone.
static bool is_stray(const ppc_api *api, const ppc_technology *technology, bool is_cxx) {
  return api->pragma && (!ppc_technology_allows(technology, api) || (is_cxx && api->translator));
}

static bool mentions_stray(const char *text, const ppc_technology *technology) {
  for (const ppc_api *const *api = ppc_all_apis(); *api; api++) {
    if (!is_stray(*api, technology, true)) continue;
    g_autofree char *word = g_strchomp(g_strconcat("\\b", (*api)->pragma, NULL));
    if (g_regex_match_simple(word, text, 0, 0)) return true;
  }
  return false;
}

bool ppc_may_have_stray_pragma(const ppc_tree *tree, const ppc_technology *technology) {
  for (guint i = 0; i < tree->len; i++) {
    const ppc_file *file = tree->pdata[i];
    if (!ppc_file_belongs_to(file, technology) && !ppc_file_is_in(file, "common")) continue;
    g_autofree char *text = ppc_text_of_bytes(file->bytes);
    if (strstr(text, "ragma") && mentions_stray(text, technology)) return true;
  }
  return false;
}

// `marker` is what follows the number in `# 12 "seq/a.c"`.
static const ppc_file *file_of_marker(const char *marker, const ppc_tree *tree) {
  const char *start = strchr(marker, '"');
  if (!start) return NULL;
  g_autofree char *name = g_strndup(start + 1, strcspn(start + 1, "\""));
  g_autofree char *path = g_canonicalize_filename(name, "/");
  return g_path_is_absolute(name) ? NULL : ppc_tree_file(tree, path + 1);
}

ppc_finding *ppc_find_stray_pragma(GBytes *preprocessed, const ppc_tree *tree,
                                   const ppc_technology *technology, bool is_cxx) {
  g_autofree char *text = ppc_text_of_bytes(preprocessed);
  const ppc_file *file = NULL;
  int number = 0;
  for (char *rest = text, *line; (line = strsep(&rest, "\n")); number++) {
    if (g_str_has_prefix(line, "# ") && g_ascii_isdigit(line[2])) {
      number = (int)g_ascii_strtoll(line + 2, &line, 10) - 1;
      file = file_of_marker(line, tree);
    }
    if (!file || !g_str_has_prefix(line, "#pragma ") || !ppc_file_belongs_to(file, technology))
      continue;
    for (const ppc_api *const *api = ppc_all_apis(); *api; api++) {
      if (!is_stray(*api, technology, is_cxx) ||
          !g_str_has_prefix(line + strlen("#pragma "), (*api)->pragma))
        continue;
      ppc_finding *finding =
          ppc_finding_new(PPC_KIND_FORBIDDEN_CALL, "Forbidden directive: %.60s.\n%s This is %s/.",
                          line, (*api)->rule, technology->name);
      return ppc_finding_at(finding, file->path, number);
    }
  }
  return NULL;
}
