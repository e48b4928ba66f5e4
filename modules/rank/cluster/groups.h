// An ordered set of the world's ranks. It never changes, and is never freed.
#pragma once

#include "rank/cluster/cluster.h"

typedef struct {
  int size;
  int ranks[];
} ppc_group;

// Empty, with room for the world.
ppc_group *ppc_group_new(void);

static inline void ppc_group_add(ppc_group *group, int world_rank) {
  group->ranks[group->size++] = world_rank;
}

// MPI_UNDEFINED for a stranger.
int ppc_group_rank(const ppc_group *group, int world_rank);

ppc_group *ppc_group_union(const ppc_group *first, const ppc_group *second);

// As MPI_Group_compare.
int ppc_group_compare(const ppc_group *one, const ppc_group *other);

const ppc_group *ppc_group_of(MPI_Group handle);
MPI_Group ppc_group_handle(const ppc_group *group);

extern int ppc_world_rank;
