// A case on its way to a rank, and the outputs on their way back.
#pragma once

#include "judge/problem/cases.h"
#include "wire/messages.h"

// The `rank` of a technology that is one process. It has all inputs, and gives the root's share
// of an output that differs between ranks.
enum { PPC_ONLY_PROCESS = -1 };

ppc_span ppc_output_share(const ppc_case *test, const ppc_value *value, int rank);

// The body of a PPC_MESSAGE_CASE, with only what belongs on this rank. The case is solved.
GBytes *ppc_transport_encode(const ppc_case *test, int rank);

bool ppc_output_counts_on(const ppc_case *test, const ppc_field *field, int rank);

typedef struct {
  ppc_span span;    // points into the reply
  int64_t missing;  // PPC_OUTPUT_NULL, PPC_OUTPUT_FOREIGN or 0
} ppc_returned;

// Reads a PPC_MESSAGE_CASE_DONE. `outputs` has an entry for each output field, and is filled for
// those that count on this rank. Returns false if the reply does not fit the case.
bool ppc_transport_decode(const ppc_case *test, int rank, GBytes *reply, ppc_wire_done *done,
                          ppc_returned *outputs);
