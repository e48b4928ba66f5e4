#include "wire/basic_types.h"

#define ENTRY(name, type, family, is_alias) \
  {"MPI_" #name, sizeof(type), PPC_FAMILY_##family, is_alias},

const ppc_basic_type ppc_basic_types[] = {PPC_BASIC_TYPES(ENTRY)};
