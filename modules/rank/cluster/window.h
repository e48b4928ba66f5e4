// A window is served by a thread in the background, which answers every access with a message.
#pragma once

#include "rank/cluster/comms.h"

typedef enum {
  PPC_ACCESS_DATA,
  PPC_ACCESS_SWAP_IF,  // the new value, then the one to compare with
  PPC_ACCESS_LOCK,
  PPC_ACCESS_SHARED_LOCK,
  PPC_ACCESS_UNLOCK,
  PPC_ACCESS_END,  // from the window's own rank
} ppc_access_kind;

// Followed by the origin's data, and then by ppc_block_offsets where the target has gaps.
typedef struct {
  ppc_access_kind kind;
  bool fetches;
  bool has_offsets;
  MPI_Op op;  // Predefined handles are the same in every rank.
  MPI_Datatype element;
  MPI_Aint place;
  size_t bytes;
  int64_t reply_tag;
} ppc_access;

// In the window's own communicator. Replies have the tags from the last on.
enum { PPC_TAG_ACCESS, PPC_TAG_POSTED, PPC_TAG_COMPLETED, PPC_TAG_FIRST_REPLY };

typedef struct {
  ppc_comm *comm;
  char *base;
  int unit;
} ppc_exposure;

// Until PPC_ACCESS_END. It takes a ppc_exposure.
void ppc_serve_window(void *exposure);
