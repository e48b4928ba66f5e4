// The files of a new task.
#pragma once

#include <ppc/problem.h>

#include "judge/technology/technology.h"

typedef struct {
  const ppc_problem *problem;
  const char *name;
  const char *group;
  const char *login;  // or NULL
  ppc_semester semester;
  unsigned technologies;  // 0 for those that the semester teaches
  bool as_class;
} ppc_skeleton;

// Whether it is missing, or holds nothing but hidden files.
bool ppc_task_place_is_free(const char *directory);

// The place must be free.
bool ppc_write_skeleton(const char *directory, const ppc_skeleton *skeleton, GError **error);

const char *ppc_skeleton_name(const ppc_technology *technology, bool as_class);

// A template, filled in: a technology's by that name, report.md or with-threads.md.
char *ppc_skeleton_text(const char *name, const ppc_problem *problem, GError **error);

// What to do with it, a step a line.
char *ppc_next_steps(const char *directory, const ppc_skeleton *skeleton);
