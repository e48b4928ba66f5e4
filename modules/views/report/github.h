// A result as GitHub Actions shows it. `result->directory` starts at the top of the repository.
#pragma once

#include "judge/result/result.h"

// `text` between commands that keep the runner from obeying anything in it.
char *ppc_github_quote(const char *text);

// Workflow commands that put the findings on their lines.
char *ppc_github_annotations(const ppc_result *result);

// Markdown for the job's page.
char *ppc_github_summary(const ppc_result *result);
