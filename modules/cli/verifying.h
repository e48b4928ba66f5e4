// `ppc problems --verify`: its options and what it prints.
#pragma once

#include "class/course/course.h"
#include "cli/command.h"

typedef struct {
  gboolean wanted;
  char *solutions;
  char *steps;
  char *ranks;
  char *threads;
  char *seed;
  int seeds;
} ppc_verify_options;

void ppc_verify_options_add(GOptionContext *context, ppc_verify_options *given);
void ppc_verify_options_clear(ppc_verify_options *given);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ppc_verify_options, ppc_verify_options_clear)

// Verifies the problem `id`. If that is NULL, it takes the course's own problems, and those of ppc
// that have a model solution. Returns the exit status.
int ppc_verify_command(const ppc_verify_options *given, const ppc_course *course, const char *id,
                       const char *json_path, GError **error);
