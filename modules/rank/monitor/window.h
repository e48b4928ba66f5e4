// A window, and the epochs that this rank has open on it.
//
// The monitor keeps each access back until the call that completes it, as MPI may. So a result that
// is used too early is wrong on every run, a buffer that is changed meanwhile is seen, and what
// changes in a window between two fences is the work of its own rank.
#pragma once

#include "rank/monitor/operation.h"

typedef struct ppc_access ppc_access;

typedef struct {
  MPI_Aint bytes;  // -1 in a dynamic window
  MPI_Aint unit;
} ppc_exposure;

typedef struct {
  ppc_epoch_kind lock;  // or PPC_NO_EPOCH
  uint32_t locked_at;
  bool is_started;
  ppc_operation *completion;  // that MPI_Win_wait is to wait for, or NULL
} ppc_window_peer;

typedef struct {
  MPI_Win mpi;
  ppc_comm members;
  uint32_t made_at;
  bool is_checked;  // unless the program handles its errors
  bool is_shared;
  bool has_fetched;
  char *base;
  char *at_last_fence;  // a copy of its memory, or NULL
  ppc_exposure *exposures;
  ppc_window_peer *peers;
  uint32_t fences;
  uint32_t closed_at;  // the fence that promised no more accesses, or 0
  uint32_t locked_all_at;
  uint32_t started_at;
  uint32_t posted_at;
  ppc_access *first_kept;
  ppc_access *last_kept;
} ppc_window;

// `*window` is NULL for one that the monitor does not follow.
int ppc_window_resolve(MPI_Win mpi, ppc_window **window);

ppc_window *ppc_window_adopt(MPI_Win mpi);
void ppc_window_forget(ppc_window *window);

// That in which this rank may now access the target.
ppc_epoch_kind ppc_window_epoch(const ppc_window *window, int target);

// The site of a call whose epoch is still open, other than a fence; or 0.
uint32_t ppc_window_open_epoch(const ppc_window *window);

// The checked window whose own memory has that byte, or NULL.
const ppc_window *ppc_window_at(const char *address);
bool ppc_windows_exist(void);

// Tells the coordinator that this rank uses its own memory. `use` has the site and the kind.
void ppc_window_report_use(const ppc_window *window, const char *start, size_t bytes,
                           ppc_event_access use);

void ppc_windows_report_leaks(void);
