// Every rendering of a result.
#pragma once

#include <jansson.h>

#include "result/result.h"

#define PPC_COURSE_CHANGE_TEXT "This is a maintainer's change, and the course still loads."

enum { PPC_RESULT_FORMAT = 1 };

// docs/results.md describes the format.
json_t *ppc_report_json(const ppc_result *result);

// Its member `points`, or NULL.
json_t *ppc_report_points(const ppc_result *result);

// The verdicts, graded measurements and findings of such an object.
ppc_result *ppc_result_from_json(const json_t *json, const char *directory);

char *ppc_report_junit(const ppc_result *result);

char *ppc_report_text(const ppc_result *result, bool colour);

// Gradescope's results.json.
json_t *ppc_report_gradescope(const ppc_result *result, double seconds);

// An HTML page.
char *ppc_report_trace(const ppc_result *result);

// One finding, as ppc_report_text shows it.
void ppc_report_finding(GString *text, const ppc_finding *finding, bool colour);
