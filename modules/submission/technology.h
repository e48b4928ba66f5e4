// The technologies in which a problem can be answered.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// The interfaces for parallelism. A technology may use its own, and no other.
enum {
  PPC_API_MPI = 1,
  PPC_API_OPENMP = 2,
  PPC_API_THREADS = 4,  // pthreads, C11 threads and std::thread
  PPC_API_TBB = 8,
  PPC_API_OPENACC = 16,
  PPC_API_HMPP = 32,
  PPC_DEVICE_APIS = PPC_API_OPENACC | PPC_API_HMPP,
  PPC_THREAD_APIS = PPC_API_OPENMP | PPC_API_THREADS | PPC_API_TBB,
};

typedef struct {
  const char *name;
  const char *alias;     // another spelling, or NULL
  const char *skeleton;  // the template for `ppc new`
  unsigned apis;
} ppc_technology;

enum { PPC_TECHNOLOGY_COUNT = 8 };

extern const ppc_technology ppc_technologies[PPC_TECHNOLOGY_COUNT];

static inline bool ppc_uses_mpi(const ppc_technology *technology) {
  return technology->apis & PPC_API_MPI;
}

static inline bool ppc_uses_threads(const ppc_technology *technology) {
  return technology->apis & PPC_THREAD_APIS;
}

static inline bool ppc_uses_device(const ppc_technology *technology) {
  return technology->apis & PPC_DEVICE_APIS;
}

// For sets of technologies.
static inline unsigned ppc_technology_bit(const ppc_technology *technology) {
  return 1U << (technology - ppc_technologies);
}

// By name or alias in any letter case, or NULL.
const ppc_technology *ppc_technology_named(const char *name);

// All names, as "seq, mpi".
char *ppc_technology_names(void);
