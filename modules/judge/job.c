#include "judge/job.h"

#include <inttypes.h>

#include "base/files.h"
#include "base/json.h"
#include "base/text.h"
#include "problem/case_file.h"

void ppc_job_progress(const ppc_job *job, const char *format, ...) {
  if (!job->request->progress) return;
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *step = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *text = g_strdup_printf("%s: %s", job->technology->name, step);
  job->request->progress(text);
}

void ppc_job_report(ppc_job *job, ppc_finding *finding) {
  finding->technology = job->technology->name;
  ppc_findings_add(job->result->findings, finding);
}

bool ppc_job_has_failed(const ppc_job *job) {
  return ppc_findings_error(job->result->findings, job->technology->name) != NULL;
}

ppc_finding *ppc_job_take_failure(ppc_job *job) {
  GPtrArray *findings = job->result->findings;
  guint index = 0;
  bool found =
      g_ptr_array_find(findings, ppc_findings_error(findings, job->technology->name), &index);
  return found ? g_ptr_array_steal_index(findings, index) : NULL;
}

ppc_object *ppc_job_build(ppc_job *job, ppc_purpose purpose, GError **error) {
  ppc_job_progress(job, "building");
  g_autoptr(GString) warnings = g_string_new(NULL);
  ppc_build_log log = {.warnings = warnings};
  ppc_object *object = ppc_build_task(job->bench, job->technology, purpose, &log, error);
  if (log.failure) ppc_job_report(job, log.failure);
  ppc_job_keep_warnings(job, purpose, warnings);
  return object;
}

void ppc_job_keep_warnings(ppc_job *job, ppc_purpose purpose, const GString *warnings) {
  if (purpose != PPC_CHECKED && job->request->correctness) return;
  g_autofree char *clean = ppc_text_clean(warnings->str, -1);
  g_string_assign(job->outcome->compiler_output, clean);
}

char *ppc_job_replay(const ppc_job *job, const char *command, ppc_team team,
                     const char *case_name) {
  g_autofree char *directory = ppc_text_shell_word(job->request->directory);
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text, "ppc %s %s --tech %s", command, directory, job->technology->name);
  if (team.ranks && (!team.threads || ppc_uses_mpi(job->technology)))
    g_string_append_printf(text, " --ranks %d", team.ranks);
  if (team.threads) g_string_append_printf(text, " --threads %d", team.threads);
  g_string_append_printf(text, " --seed %" PRIu64, job->result->seed);
  if (case_name) {
    g_autofree char *word = ppc_text_shell_word(case_name);
    g_string_append_printf(text, " --case %s", word);
  }
  return ppc_text_clean(text->str, -1);
}

bool ppc_job_save_case(const ppc_job *job, const ppc_case *test, GError **error) {
  if (!job->request->save_case) return true;
  for (guint i = 0; i < job->result->findings->len; i++) {
    const ppc_finding *earlier = job->result->findings->pdata[i];
    if (!earlier->is_warning && earlier->case_name) return true;
  }
  g_autoptr(json_t) json = ppc_case_to_json(test);
  g_autofree char *line = json_dumps(json, 0);
  g_autofree char *text = g_strconcat(line, "\n", NULL);
  return ppc_write_output(job->request->save_case, text, error);
}
