// Communicators, as the coordinator knows them.
#pragma once

#include "rank/monitor/handles.h"
#include "rank/monitor/map.h"

typedef struct {
  ppc_handle handle;
  uint64_t key;  // the same on every member
  int number;    // this rank's
  int size;
  int peers;  // the size of the remote group, or again of this one
  bool is_inter;
  int32_t *members;  // the world ranks of this group
  int32_t *peer_ranks;
  size_t deferred_receives;  // that have not gone to MPI yet
  ppc_map children;          // how many were made from it, for each set of members
} ppc_comm;

// These tell apart communicators with one parent and the same members. An ordinary one has 0.
enum {
  PPC_LABEL_WORLD = 1,
  PPC_LABEL_SELF,
  PPC_LABEL_WINDOW,
  PPC_LABEL_FILE,
  PPC_LABEL_GROUP,
  PPC_LABEL_TAGGED_GROUP,
  PPC_LABEL_LEADERS
};

// `*comm` is NULL for a communicator that the monitor does not follow.
int ppc_comm_resolve(MPI_Comm mpi, ppc_comm **comm);

// Follows `made`, which has the members of `like`. Every member must name the same parent and
// label, and make such communicators in the same order. `parent` may be NULL.
void ppc_comm_adopt(MPI_Comm made, MPI_Comm like, ppc_comm *parent, uint64_t label, uint32_t site);

// A communicator without a handle, for a call that is collective over a group. Returns false if
// this rank is not in it. It ends with ppc_comm_clear.
bool ppc_comm_of_group(ppc_comm *comm, MPI_Group group, ppc_comm *parent, uint64_t label);
void ppc_comm_clear(ppc_handle *handle);
