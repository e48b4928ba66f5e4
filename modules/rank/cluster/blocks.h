// Typed data in a rank's memory, and its bytes as they travel.
#pragma once

#include "rank/cluster/cluster.h"

typedef struct {
  char *address;
  MPI_Count count;
  MPI_Datatype type;
} ppc_block;

#define PPC_BLOCK(address, count, type) ((ppc_block){(char *)(address), (count), (type)})
#define PPC_BYTES(address, size) PPC_BLOCK(address, (MPI_Count)(size), MPI_BYTE)

size_t ppc_block_bytes(ppc_block block);

// `count` elements of it, from the `first` on.
ppc_block ppc_block_part(ppc_block block, MPI_Count first, MPI_Count count);

// Whether its bytes are those in memory.
bool ppc_block_is_plain(ppc_block block);

// These take no time. `size` may be less than the block holds.
void ppc_block_pack(ppc_block block, char *bytes);
void ppc_block_unpack(ppc_block block, const char *bytes, size_t size);

// The network takes a block without gaps as it is. Any other must be packed.
void ppc_charge_packing(ppc_block block);

void ppc_block_copy(ppc_block to, ppc_block from);

// Room for as much, laid out alike.
ppc_block ppc_block_like(ppc_block block);
void ppc_block_free(ppc_block block);

// into = first op into
void ppc_block_combine(ppc_block into, ppc_block first, MPI_Op op);

// For each packed byte, where it is from the block's address. The caller frees it.
int32_t *ppc_block_offsets(ppc_block block);

// The predefined type that it is made of.
MPI_Datatype ppc_element_of(MPI_Datatype type);
