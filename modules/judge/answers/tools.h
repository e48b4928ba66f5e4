// The course's reference program, generator and checker. They run in a sandbox of their own, which
// no task sees. Whatever is wrong with one is the course's error, and never a finding.
#pragma once

#include "base/error.h"
#include "judge/conditions/conditions.h"
#include "judge/problem/assignment.h"

// Without names or debug information. The assignment keeps it.
GBytes *ppc_tool_executable(const ppc_assignment *assignment, ppc_tool tool, GError **error);

typedef struct {
  char **arguments;
  const GPtrArray *inputs;  // of ppc_feed with their bytes, or NULL
  char **output_files;      // or NULL
} ppc_tool_call;

typedef struct {
  int status;
  GPtrArray *outputs;  // GBytes: standard output, then each file, or NULL if it is missing
  GPtrArray *written;  // the names of the files that it has made or changed in its directory
  char *complaint;     // the start of its standard error, as clean text
  double seconds;
} ppc_tool_run;

void ppc_tool_run_clear(ppc_tool_run *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ppc_tool_run, ppc_tool_run_clear)

// A status above `highest_status` is an error, as are a crash and a run past the limits.
bool ppc_run_tool(const ppc_assignment *assignment, ppc_tool tool, const ppc_limits *limits,
                  ppc_tool_call call, int highest_status, ppc_tool_run *run, GError **error);

// A list that owns GBytes, and may hold NULL.
GPtrArray *ppc_outputs_new(void);
