// From what a worker notes about transfers to findings.
#pragma once

#include "judge/debuginfo/locator.h"
#include "judge/launch/session.h"

// The notes of one kind from the last request, the likeliest first. The caller frees the array.
GArray *ppc_notes_of(const ppc_session *session, ppc_note_kind kind);

ppc_finding *ppc_explain_note(const ppc_wire_note *note, ppc_locator *locator);

// NULL unless the OpenHMPP runtime ended the request.
ppc_finding *ppc_explain_device_fault(const ppc_session *session, ppc_locator *locator);

// Rewords a failure that does not happen in the host's memory. `doubt` may be NULL.
void ppc_blame_transfer(ppc_finding *failure, const ppc_finding *doubt);
