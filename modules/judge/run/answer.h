// Checking what the ranks answered to a case. Each function returns a finding, or NULL.
#pragma once

#include "judge/launch/session.h"
#include "judge/problem/cases.h"
#include "judge/result/finding.h"
#include "judge/run/transport.h"

static inline int ppc_role_in_case(const ppc_session *session, int rank) {
  return session->launch.uses_mpi ? rank : PPC_ONLY_PROCESS;
}

// Looks at the ranks that have got through validation, which may not be all.
ppc_finding *ppc_check_validation(const ppc_session *session, const ppc_case *test);

// Every rank has replied. `reports` gets an entry for each.
ppc_finding *ppc_check_answer(const ppc_session *session, const ppc_case *test,
                              ppc_wire_done *reports, double *seconds);
