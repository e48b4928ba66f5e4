// Building a course's own problem from its sources in `directory`, which ends in problems/ID.
#pragma once

#include "judge/problem/digest.h"

// The plug-in, without names or debug information.
GBytes *ppc_plugin_build(const char *directory, GError **error);

// A digest of problem.c, the files that it includes, and baseline.c. It is the same on any machine.
char *ppc_plugin_sources_digest(const char *directory, GError **error);

// Of what in those decides a result, with the families that they use. `baseline` may be NULL.
bool ppc_plugin_digests(const char *directory, const char *baseline, ppc_problem_digests *digests,
                        GError **error);

// Takes a text file into a key, whatever its line ends.
bool ppc_key_add_text_file(GChecksum *key, const char *path, GError **error);
