#include "judge/compile/unset.h"

// The analyzer names the first use, but it knows only C. What it says of arrays is often false.
static GStrv analysis_words(const ppc_workdir *workdir, const ppc_file *file,
                            const ppc_technology *technology) {
  g_auto(GStrv) usual = ppc_build_words(workdir, file, technology, PPC_SIMULATED);
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  g_strv_builder_addv(words, (const char **)usual);
  g_strv_builder_add_many(words, "-S", "-g0", "-Wno-all", "-Wuninitialized",
                          "-Wmaybe-uninitialized", "-fdiagnostics-plain-output", file->path, NULL);
  if (ppc_file_type_of(file) != PPC_CXX_SOURCE) {
    g_strv_builder_add_many(words, "-O0", "-fanalyzer", "-fdiagnostics-path-format=none",
                            "-Wno-analyzer-malloc-leak", "-Wno-analyzer-possible-null-dereference",
                            "-Wno-analyzer-possible-null-argument", NULL);
  }
  return g_strv_builder_end(words);
}

static bool say_first(const ppc_tree *tree, const char *warnings, ppc_finding *failure) {
  g_autoptr(GRegex) regex = g_regex_new(
      "^(?:\\./)?([^:\\n]+):(\\d+):\\d+: warning: (?=.*uninitialized)[^'\\n]*'([A-Za-z_]\\w*)'",
      G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_regex_match(regex, warnings, 0, &match)) return false;
  g_auto(GStrv) parts = g_match_info_fetch_all(match);
  const ppc_file *file = ppc_tree_file(tree, parts[1]);
  if (!file) return false;
  ppc_finding_say(failure, "\n`%s` may be used before it is set, at %s:%s.", parts[3], file->path,
                  parts[2]);
  if (!failure->file) ppc_finding_at(failure, file->path, (int)g_ascii_strtoll(parts[2], NULL, 10));
  return true;
}

bool ppc_say_unset_use(const ppc_workdir *workdir, const ppc_technology *technology,
                       ppc_finding *failure, GError **error) {
  const ppc_tree *tree = workdir->submission->tree;
  if (technology->apis[0] && technology->apis[0]->translator) return true;
  for (guint i = 0; i < tree->len; i++) {
    const ppc_file *file = tree->pdata[i];
    if (!ppc_is_part_of(file, technology)) continue;
    g_auto(GStrv) words = analysis_words(workdir, file, technology);
    g_autoptr(GString) warnings = g_string_new(NULL);
    ppc_build_log log = {.warnings = warnings};
    g_autofree char *product = ppc_compiler_compile(workdir, words, NULL, &log, error);
    g_autoptr(ppc_finding) refusal = log.failure;
    if (!product) return refusal != NULL;
    if (!say_first(tree, warnings->str, failure)) continue;
    g_autofree char *code = ppc_code_without_comments(file->bytes);
    if (g_regex_match_simple("\\bprivate *\\(", code, G_REGEX_RAW, 0))
      ppc_finding_say(
          failure,
          "A `private` copy starts without a value. Use `firstprivate`, or `reduction` for a sum.");
    break;
  }
  return true;
}
