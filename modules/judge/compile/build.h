// From a technology's sources to the shared object that a worker loads.
#pragma once

#include "judge/compile/compiler.h"
#include "judge/debuginfo/object.h"

// The compiler and its flags for one file, to be run in workdir->source.
GStrv ppc_build_words(const ppc_workdir *workdir, const ppc_file *file,
                      const ppc_technology *technology, ppc_purpose purpose);

// On NULL, either log->failure or `error` is set. The object has passed the rules.
ppc_object *ppc_build_task(const ppc_workdir *workdir, const ppc_technology *technology,
                           ppc_purpose purpose, ppc_build_log *log, GError **error);

// Adds link flags that send a call to whatever a file in lib/ppc has a stand-in for.
bool ppc_build_add_stand_ins(GStrvBuilder *words, const char *installed, GError **error);

bool ppc_has_own_tests(const ppc_submission *submission);

// The technology together with the sources in tests/, and GoogleTest.
ppc_object *ppc_build_own_tests(const ppc_workdir *workdir, const ppc_technology *technology,
                                ppc_build_log *log, GError **error);

// Whether it is one of the sources that the technology is built from.
bool ppc_is_part_of(const ppc_file *file, const ppc_technology *technology);
