#include "compile/pragmas.h"

#include "base/text.h"

static const struct {
  const char *start;
  unsigned api;
  const char *rule;
} families[] = {{"#pragma omp ", PPC_API_OPENMP, "OpenMP belongs in omp/ or all/"},
                {"#pragma acc ", PPC_API_OPENACC, "OpenACC belongs in acc/"},
                {"#pragma hmpp", PPC_API_HMPP, "OpenHMPP belongs in the C files of hmpp/"}};

bool ppc_may_have_stray_pragma(const ppc_tree *tree, const ppc_technology *technology) {
  g_autofree char *pattern =
      g_strdup_printf("\\b(%s%shmpp(cg)?)\\b", technology->apis & PPC_API_OPENMP ? "" : "omp|",
                      technology->apis & PPC_API_OPENACC ? "" : "acc|");
  for (guint i = 0; i < tree->len; i++) {
    const ppc_file *file = tree->pdata[i];
    if (!ppc_file_belongs_to(file, technology) && !ppc_file_is_in(file, "common")) continue;
    g_autofree char *text = ppc_text_of_bytes(file->bytes);
    if (strstr(text, "ragma") && g_regex_match_simple(pattern, text, 0, 0)) return true;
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
  unsigned allowed = technology->apis & ~(is_cxx ? PPC_API_HMPP : 0U);
  g_autofree char *text = ppc_text_of_bytes(preprocessed);
  const ppc_file *file = NULL;
  int number = 0;
  for (char *rest = text, *line; (line = strsep(&rest, "\n")); number++) {
    if (g_str_has_prefix(line, "# ") && g_ascii_isdigit(line[2])) {
      number = (int)g_ascii_strtoll(line + 2, &line, 10) - 1;
      file = file_of_marker(line, tree);
    }
    for (size_t i = 0; *line == '#' && file && i < G_N_ELEMENTS(families); i++) {
      if (allowed & families[i].api || !g_str_has_prefix(line, families[i].start) ||
          !ppc_file_belongs_to(file, technology))
        continue;
      ppc_finding *finding = ppc_finding_new(PPC_KIND_FORBIDDEN_CALL,
                                             "Forbidden directive: %.60s.\n%s, and this is %s/.",
                                             line, families[i].rule, technology->name);
      return ppc_finding_at(finding, file->path, number);
    }
  }
  return NULL;
}
