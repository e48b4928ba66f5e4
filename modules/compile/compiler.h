// One run of the compiler, in the sandbox or from the cache.
#pragma once

#include "course/course.h"
#include "sandbox/workspace.h"
#include "submission/submission.h"

// A submission laid out in a workspace of its own, ready to be compiled and run.
typedef struct {
  const ppc_submission *submission;
  const ppc_limits *limits;
  const ppc_cluster *cluster;
  ppc_workspace *workspace;
  char *source;  // the task's directory within the workspace
  char *unsandboxed;
  GChecksum *toolchain;  // all that a compiler run depends on beside its words and the task's files
} ppc_bench;

// `origin` is the directory that the submission came from, or NULL.
ppc_bench *ppc_bench_new(const ppc_submission *submission, const char *origin,
                         const ppc_course *course, GError **error);
void ppc_bench_free(ppc_bench *bench);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_bench, ppc_bench_free)

// Where results go as a build proceeds.
typedef struct {
  GString *warnings;
  ppc_finding *failure;
} ppc_build_log;

// Each adds the output's name to `words`, and returns the path of what was made. On NULL, either
// log->failure or `error` is set.
char *ppc_compiler_compile(const ppc_bench *bench, char **words, ppc_build_log *log,
                           GError **error);
char *ppc_compiler_link(const ppc_bench *bench, char **words, ppc_build_log *log, GError **error);

// Likewise from OpenHMPP to OpenACC. The path is relative to the task, and goes by the content, so
// that the cache knows it again.
char *ppc_compiler_lower(const ppc_bench *bench, const char *source, char **flags,
                         ppc_build_log *log, GError **error);

// What was linked at `path`, without names or debug information.
GBytes *ppc_compiler_strip(const ppc_bench *bench, const char *path, GError **error);
