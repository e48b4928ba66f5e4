// From a technology's sources to the shared object that a worker loads.
#pragma once

#include "compile/compiler.h"
#include "debuginfo/object.h"

typedef enum {
  PPC_CHECKED,  // for correctness: sanitizers, and no optimisation, so that lines are exact
  PPC_TIMED,
  PPC_SIMULATED,   // with SMPI in the place of MPI
  PPC_RACE,        // under ThreadSanitizer
  PPC_RACE_CLANG,  // the same by Clang, whose OpenMP shows all of its ordering
  PPC_GPU,         // like PPC_TIMED, with code for an NVIDIA GPU
} ppc_purpose;

static inline bool ppc_finds_races(ppc_purpose purpose) {
  return purpose == PPC_RACE || purpose == PPC_RACE_CLANG;
}

// The compiler and its flags for one file, to be run in bench->source.
GStrv ppc_build_words(const ppc_bench *bench, const ppc_file *file,
                      const ppc_technology *technology, ppc_purpose purpose);

// On NULL, either log->failure or `error` is set. The object has passed the problem's rules.
ppc_object *ppc_build_task(const ppc_bench *bench, const ppc_technology *technology,
                           ppc_purpose purpose, ppc_build_log *log, GError **error);

bool ppc_has_own_tests(const ppc_submission *submission);

// The technology together with the sources in tests/, and GoogleTest.
ppc_object *ppc_build_own_tests(const ppc_bench *bench, const ppc_technology *technology,
                                ppc_build_log *log, GError **error);
