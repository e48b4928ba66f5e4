// What a course hands out of a problem whose sources are private: problems/ID/ with the header, the
// statement, and for each processor and MPI one file that holds the plug-in and the baseline.
#pragma once

#include "judge/problem/digest.h"

typedef struct {
  char *sources;                // the digest of what it was made from
  ppc_problem_digests digests;  // of what in that decides a result
  bool is_assignment;
  GBytes *plugin;          // or then its packed form
  GBytes *timed_baseline;  // These two are empty where one of ppc's serves.
  GBytes *simulated_baseline;
} ppc_published;

void ppc_published_clear(ppc_published *published);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ppc_published, ppc_published_clear)

// For this machine or for another.
bool ppc_published_exists(const char *directory);

// Fails unless it is whole, and fits this ppc and the header beside it.
bool ppc_published_read(const char *directory, ppc_published *published, GError **error);

// The header, if it has one, must be there. What other machines made from other sources is removed.
bool ppc_published_write(const char *directory, const ppc_published *published, GError **error);
