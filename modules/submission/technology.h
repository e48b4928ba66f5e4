// The technologies in which a problem can be answered.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
  const char *name;
  const char *alias;  // another spelling, or NULL
  bool uses_mpi;
  bool can_be_judged;
} ppc_technology;

enum { PPC_TECHNOLOGY_COUNT = 8 };

extern const ppc_technology ppc_technologies[PPC_TECHNOLOGY_COUNT];

// By name or alias in any letter case, or NULL.
const ppc_technology *ppc_technology_named(const char *name);

// The names of those that can be judged, as "seq, mpi".
char *ppc_technology_names(void);
