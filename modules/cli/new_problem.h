// `ppc problems --new`: a problem of whole programs, from a serial one.
#pragma once

#include "class/course/course.h"

typedef struct {
  char *id;
  char **sources;
  char **arguments;  // a text for each case, or NULL
  char **inputs;     // a file for each case's standard input, or NULL
  char **libraries;
} ppc_new_problem_options;

void ppc_new_problem_options_add(GOptionContext *context, ppc_new_problem_options *given);
void ppc_new_problem_options_clear(ppc_new_problem_options *given);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ppc_new_problem_options, ppc_new_problem_options_clear)

bool ppc_write_new_problem(const ppc_new_problem_options *given, const ppc_course *course,
                           GError **error);
