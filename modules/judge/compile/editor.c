#include "judge/compile/editor.h"

#include "base/cache.h"
#include "base/files.h"
#include "base/json.h"
#include "judge/compile/build.h"
#include "judge/problem/catalogue.h"
#include "judge/problem/own_tests.h"
#include "judge/problem/record.h"
#include "judge/submission/reading.h"

#define WORKSPACE_HEADERS "../../include"

// A course's own header is <ppc/problems/ID.h>, which is not where the course has it.
static char *lay_out_own_header(const ppc_problem *problem) {
  g_autofree char *name = g_strconcat(problem->id, ".h", NULL);
  g_autofree char *own = ppc_problem_own_file(problem, name);
  g_autofree char *cache = ppc_cache_directory();
  if (!own || !cache || !ppc_has_fields(problem)) return NULL;
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_MD5, own, -1);
  g_autofree char *directory = g_build_filename(cache, "headers", digest, NULL);
  g_autofree char *copy = g_build_filename(directory, "ppc", "problems", name, NULL);
  return ppc_copy_tree(own, copy, NULL) ? g_strconcat("-I", directory, NULL) : NULL;
}

static json_t *arguments_for(const ppc_submission *submission, const ppc_file *file,
                             const char *own_headers) {
  ppc_technology technology = *ppc_technology_named("all");
  for (size_t i = 0; i < PPC_TECHNOLOGY_COUNT; i++) {
    if (ppc_file_belongs_to(file, ppc_technologies[i])) technology = *ppc_technologies[i];
  }
  if (ppc_is_own_tests(submission->problem)) technology.suite = PPC_FUNCTIONAL_SUITE;
  g_auto(GStrv) words = ppc_build_words(&(ppc_workdir){submission}, file, &technology, PPC_TIMED);
  json_t *arguments = json_array();
  for (char **word = words; *word; word++) {
    if (g_str_has_prefix(*word, "-foffload")) continue;  // Editors read it with Clang.
    g_autofree char *installed =
        g_str_has_prefix(*word, WORKSPACE_HEADERS)
            ? ppc_installed_path("include%s", *word + strlen(WORKSPACE_HEADERS))
            : NULL;
    json_array_append_new(arguments, json_string(installed ? installed : *word));
  }
  if (own_headers) json_array_insert_new(arguments, 1, json_string(own_headers));
  json_array_append_new(arguments, json_string("-c"));
  json_array_append_new(arguments, json_string(file->path));
  return arguments;
}

void ppc_keep_editor_file(const char *directory, const char *own_problems) {
  g_autoptr(GPtrArray) findings = ppc_findings_new();
  g_autoptr(ppc_submission) submission =
      ppc_submission_read(directory, own_problems, findings, NULL);
  if (!submission || !submission->problem || submission->parts->len > 0) return;
  g_autofree char *absolute = g_canonicalize_filename(directory, NULL);
  g_autofree char *own_headers = lay_out_own_header(submission->problem);
  g_autoptr(json_t) commands = json_array();
  for (guint i = 0; i < submission->tree->len; i++) {
    const ppc_file *file = submission->tree->pdata[i];
    if (!ppc_file_is_source(file)) continue;
    json_array_append_new(commands,
                          json_pack("{s:s, s:s, s:o}", "directory", absolute, "file", file->path,
                                    "arguments", arguments_for(submission, file, own_headers)));
  }
  g_autofree char *text = json_dumps(commands, JSON_INDENT(1));
  g_autofree char *path = g_build_filename(directory, PPC_EDITOR_FILE, NULL);
  g_autofree char *before = g_file_test(path, G_FILE_TEST_IS_REGULAR)
                                ? ppc_read_user_file(path, path, PPC_TREE_MAX_MIB, NULL, NULL)
                                : NULL;
  if (g_strcmp0(before, text) != 0) g_file_set_contents(path, text, -1, NULL);
}
