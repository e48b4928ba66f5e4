// The communicators, datatypes, groups and operators that the program has made and freed.
#pragma once

#include "rank/monitor/wrapper.h"

#define PPC_KEY(handle) ((uint64_t)(uintptr_t)(handle))

typedef enum { PPC_COMM, PPC_TYPE, PPC_GROUP, PPC_OPERATOR, PPC_HANDLE_KINDS } ppc_handle_kind;

// The first member of ppc_comm and ppc_datatype.
typedef struct ppc_handle {
  ppc_handle_kind kind;
  uint64_t key;
  uint32_t made_at;  // 0 if the program need not free it
  uint32_t freed_at;
  int owners;  // MPI may hand out one handle several times
  // An operation may be given to MPI after the program has freed what it uses, so the real frees
  // wait until nothing holds the handle.
  int holds;
  int frees_owed;
  void (*clear)(struct ppc_handle *handle);
} ppc_handle;

// NULL if the monitor has never seen it. A freed one has no owners.
ppc_handle *ppc_handle_find(ppc_handle_kind kind, uint64_t key);

// Adds an owner. With the first, the entry is `size` bytes of zeros after the ppc_handle.
void *ppc_handle_adopt(ppc_handle_kind kind, uint64_t key, size_t size, uint32_t made_at);

// For a handle that MPI has reused for something that the monitor does not follow.
void ppc_handle_forget(ppc_handle_kind kind, uint64_t key);

int ppc_handle_check(MPI_Comm comm, ppc_handle_kind kind, uint64_t key);

// Both take NULL.
void ppc_handle_hold(void *handle);
void ppc_handle_release(void *data);

// Warns of each one that has not been freed, once.
void ppc_handles_report_leaks(void);
