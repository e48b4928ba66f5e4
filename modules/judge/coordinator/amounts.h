// Comparing what is sent with what is expected, by type signature.
#pragma once

#include "judge/coordinator/model.h"

typedef enum {
  PPC_SAME_TYPES,
  PPC_ALIASED_TYPES,  // such as MPI_INT and MPI_INT32_T: two names for one C type here
  PPC_OTHER_TYPES,
} ppc_likeness;

typedef struct {
  ppc_likeness likeness;
  uint64_t index;  // of the first value that differs
  const char *sent;
  const char *expected;
} ppc_type_comparison;

// As far as the shorter of the two goes.
ppc_type_comparison ppc_compare_types(const ppc_coordinator *model, ppc_amount sent,
                                      ppc_amount expected);

// "3 x MPI_INT". Interned.
const char *ppc_amount_text(const ppc_coordinator *model, ppc_amount amount);

// Says where the types differ, if the amounts' texts do not show it.
void ppc_say_difference(ppc_finding *finding, ppc_type_comparison comparison);
