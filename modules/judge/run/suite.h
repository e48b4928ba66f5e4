// A test of a task's own suites on its way to the ranks, and what comes back.
#pragma once

#include "judge/launch/session.h"
#include "judge/problem/cases.h"
#include "judge/result/finding.h"

void ppc_send_test(ppc_session *session, const char *technology, const ppc_case *test,
                   uint64_t seed);

// The names in the reply to a load.
GStrv ppc_tests_listed(const ppc_session *session);

// What all ranks together have told of the last test. The ranks agree with SEQ if any one does,
// since the root may be any; they differ only if rank 0 could tell.
ppc_wire_test_news ppc_test_news(const ppc_session *session);

// Every rank has replied. `reports` gets an entry for each.
ppc_finding *ppc_check_test_end(const ppc_session *session, ppc_wire_done *reports,
                                double *seconds);

// Adds which test it was, unless the finding says so.
void ppc_say_test(ppc_finding *finding, const ppc_session *session);
