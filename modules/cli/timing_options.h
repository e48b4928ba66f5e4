// The options on how to time, and the files that --scaling writes.
#pragma once

#include "class/course/judging.h"

typedef struct {
  char *mode;
  char *launcher;
  char *hostfile;
  gboolean scaling;
  char *output;
  GStrv launcher_words;
} ppc_timing_options;

// Only `ppc perf` has those on scaling.
void ppc_timing_options_add(GOptionContext *context, ppc_timing_options *given, bool with_scaling);
void ppc_timing_options_clear(ppc_timing_options *given);

// The request then points into `given`.
bool ppc_timing_options_apply(ppc_timing_options *given, ppc_request *request, GError **error);

// Adds to `text` where they went.
bool ppc_write_scaling(const ppc_timing_options *given, const ppc_result *result, GString *text,
                       GError **error);
