// A case for a whole program, and its answer.
#pragma once

#include "judge/answers/instance.h"
#include "judge/launch/session.h"

// `path` is that of the program, as the ranks see it.
bool ppc_send_program(ppc_session *session, const char *path, const ppc_instance *instance,
                      const ppc_case *test, GError **error);

// Once all ranks have answered. `reports` gets what each has measured.
bool ppc_check_program_end(const ppc_session *session, const ppc_instance *instance,
                           ppc_wire_done *reports, double *seconds, ppc_finding **failure,
                           GError **error);

// The only rank that has printed a part of the answer, or -1.
int ppc_printing_rank(const ppc_session *session);

// Adds the input, or for a hidden case takes out all that could show it.
void ppc_say_program_case(ppc_finding *finding, const ppc_instance *instance);

// Whether it is a case of which nothing may be shown.
bool ppc_case_is_secret(const ppc_case *test);
