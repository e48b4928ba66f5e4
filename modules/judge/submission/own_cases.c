#include "judge/submission/own_cases.h"

#include "judge/problem/case_file.h"
#include "judge/submission/metadata.h"

void ppc_own_cases_read(ppc_submission *submission, GPtrArray *findings) {
  for (guint i = 0; i < submission->tree->len; i++) {
    const ppc_file *file = submission->tree->pdata[i];
    if (!ppc_file_is_in(file, "tests") || ppc_file_type_of(file) != PPC_JSON) continue;
    g_autoptr(json_t) json = ppc_metadata_parse(file, findings);
    if (!json) continue;
    g_autofree char *complaint = NULL;
    ppc_case *test = ppc_case_from_json(submission->problem, json, file->path, &complaint);
    if (test) {
      test->file = g_strdup(file->path);
      g_ptr_array_add(submission->own_cases, test);
      continue;
    }
    ppc_finding *finding = ppc_finding_new(
        PPC_KIND_METADATA,
        "%s: %s.\n`ppc problems %s` shows a case file. Files that are no cases belong in data/.",
        file->path, complaint, submission->problem->id);
    ppc_findings_add(findings, ppc_finding_at(finding, file->path, 0));
  }
}
