// One run of the compiler, in the sandbox or from the cache.
#pragma once

#include "judge/conditions/conditions.h"
#include "judge/sandbox/workspace.h"
#include "judge/submission/submission.h"

// Has the assembler that makes code count its work.
#define PPC_COUNTING_DIRECTORY "lib/ppc/counting"

// A submission laid out in a workspace of its own, ready to be compiled and run.
typedef struct {
  const ppc_submission *submission;
  const ppc_limits *limits;
  ppc_workspace *workspace;
  char *source;  // the task's directory within the workspace
  char *unsandboxed;
  GChecksum *toolchain;  // all that a compiler run depends on beside its words and the task's files
} ppc_workdir;

// `origin` is the directory that the submission came from, or NULL.
ppc_workdir *ppc_workdir_new(const ppc_submission *submission, const char *origin,
                             const ppc_conditions *conditions, GError **error);
void ppc_workdir_free(ppc_workdir *workdir);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_workdir, ppc_workdir_free)

// Where results go as a build proceeds.
typedef struct {
  GString *warnings;
  ppc_finding *failure;
} ppc_build_log;

// Each adds the output's name to `words`, and returns the path of what was made. On NULL, either
// log->failure or `error` is set. `preprocessed` gets what the compiler read, with the definitions
// of macros, or is NULL.
char *ppc_compiler_compile(const ppc_workdir *workdir, char **words, GBytes **preprocessed,
                           ppc_build_log *log, GError **error);
char *ppc_compiler_link(const ppc_workdir *workdir, char **words, ppc_build_log *log,
                        GError **error);

// Never from the cache. The command may write beside `product`. Returns whether it has succeeded.
bool ppc_compiler_run(const ppc_workdir *workdir, char **words, const char *product,
                      ppc_build_log *log, GError **error);

// For a source that is not compiled as it is.
GBytes *ppc_compiler_preprocess(const ppc_workdir *workdir, char **words, ppc_build_log *log,
                                GError **error);

// A source through an interface's translator. The path is relative to the task, and goes by the
// content, so that the cache knows it again.
char *ppc_compiler_lower(const ppc_workdir *workdir, const ppc_api *api, const char *source,
                         char **flags, ppc_build_log *log, GError **error);

// What was linked at `path`, without names or debug information.
GBytes *ppc_compiler_strip(const ppc_workdir *workdir, const char *path, GError **error);
