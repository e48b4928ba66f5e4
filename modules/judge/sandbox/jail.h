// Running a command in the sandbox, under limits, so that nothing of it outlives the call.
#pragma once

#include "judge/sandbox/bubblewrap.h"
#include "judge/sandbox/keeper.h"

typedef struct {
  ppc_jail_state state;
  int status;
  GString *log;  // the start of what the command printed
  GPid keeper;
  int lifeline;
  int output;  // -1 once it has closed
} ppc_jail;

// Finds out whether bubblewrap works here, and makes the workspace use it if so. If not,
// `why_not` gets the reason.
bool ppc_jail_prepare(ppc_workspace *workspace, char **why_not, GError **error);

// For commands that run other people's code: a reason from ppc_jail_prepare is an error.
bool ppc_jail_insist(const char *why_not, GError **error);

// Fails unless bubblewrap works here.
bool ppc_jail_require(GError **error);

ppc_jail *ppc_jail_start(const ppc_workspace *workspace, const ppc_command *command,
                         GError **error);

// For a program of the user's own: no sandbox and no limits, and the user's standard streams.
ppc_jail *ppc_jail_start_trusted(char **words, char **environment, bool shares_streams,
                                 GError **error);

// Takes in what has arrived on the lifeline and the output, without waiting.
void ppc_jail_update(ppc_jail *jail);

// Returns when the command has ended or `seconds` have passed.
bool ppc_jail_wait(ppc_jail *jail, double seconds, GError **error);

// Ends every process that is left, and waits until they are gone.
void ppc_jail_free(ppc_jail *jail);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_jail, ppc_jail_free)
