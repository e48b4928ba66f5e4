// Puts a reviewer's decision into reviews/TASK.yml.
#pragma once

#include "class/model/class.h"

typedef enum { PPC_UNDECIDED, PPC_COPIED, PPC_NOT_COPIED } ppc_copying;

// What is NULL or undecided stays as the file has it.
typedef struct {
  const GArray *marks;   // a double for each item of the rubric,
  const double *report;  // or else the report's points
  ppc_copying copying;
  const char *comment;
  const char *note;
  const double *earlier;  // the points of the earlier report that awaits a mark
} ppc_decision;

// Keeps the file's other keys and its comments. The entry then has its new review and points.
bool ppc_decision_record(const ppc_class *class, ppc_entry *entry, const ppc_decision *decision,
                         GError **error);
