// A case of an assignment as one run gets it: with its arguments filled in, its inputs generated,
// and the reference's outputs.
#pragma once

#include "judge/answers/tools.h"
#include "judge/result/finding.h"

typedef struct {
  const ppc_assignment *assignment;
  const ppc_script *script;
  GStrv arguments;
  GPtrArray *inputs;    // of ppc_feed with their bytes
  GPtrArray *expected;  // as in ppc_tool_run; NULL for a lone program
  double seconds;       // of the reference
} ppc_instance;

// The generator and the reference run twice, and must agree with themselves.
ppc_instance *ppc_instance_new(const ppc_case *test, int ranks, int threads,
                               const ppc_limits *limits, GError **error);
void ppc_instance_free(ppc_instance *instance);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_instance, ppc_instance_free)

// `given` is as `expected`. `difference` gets what is wrong with it, or NULL.
bool ppc_instance_check(const ppc_instance *instance, const GPtrArray *given,
                        const ppc_limits *limits, char **difference, GError **error);

// Ends the finding's message with the command and the inputs.
void ppc_instance_describe(const ppc_instance *instance, ppc_finding *finding);

// The inputs, the expected outputs and the command, for a run by hand.
bool ppc_instance_save(const ppc_instance *instance, const char *directory, GError **error);
