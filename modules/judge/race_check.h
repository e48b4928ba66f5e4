// The cases once more, under ThreadSanitizer.
#pragma once

#include "judge/job.h"

// `checked` is the technology's usual build. A race or a deadlock is reported. Any other failure
// goes to `mishap`, since the usual build explains it better.
bool ppc_check_races(ppc_job *job, const ppc_object *checked, ppc_finding **mishap, GError **error);

// Takes a mishap that the usual build did not have.
void ppc_report_mishap(ppc_job *job, ppc_finding *mishap);
