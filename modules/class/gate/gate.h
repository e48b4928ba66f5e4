// The check of a pull request. It judges the commit HEAD by the course's rules at the base, and
// reads no task but the one that changed.
#pragma once

#include "class/course/judging.h"

typedef struct {
  const char *base;
  const char *author;  // These three are found out if they are NULL.
  const char *branch;
  const char *roster;
  ppc_request judging;  // its directory and course are filled in
} ppc_gate_request;

// Returns a result as ppc_judge does.
ppc_result *ppc_gate(const ppc_gate_request *request, GError **error);
