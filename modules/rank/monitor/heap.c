#include "rank/monitor/heap.h"

#include <dlfcn.h>
#include <malloc.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>

#define STAND_IN __attribute__((visibility("default")))

enum { SLOT_BITS = 14, SIZE_BITS = 16 };

// A block replaces whichever had its slot, so this needs no lock and never grows. A slot holds the
// address, and below it how many of the block's usable bytes were not asked for.
static _Atomic uint64_t slots[1 << SLOT_BITS];

static _Atomic uint64_t *slot_of(uintptr_t address) {
  return &slots[address * UINT64_C(0x9E3779B97F4A7C15) >> (64 - SLOT_BITS)];
}

static void *remember(void *block, size_t size) {
  size_t spare = malloc_usable_size(block) - size;
  uint64_t entry = spare >> SIZE_BITS ? 0 : (uintptr_t)block << SIZE_BITS | spare;
  if (block) atomic_store_explicit(slot_of((uintptr_t)block), entry, memory_order_relaxed);
  return block;
}

static void forget(void *block) {
  _Atomic uint64_t *slot = slot_of((uintptr_t)block);
  if (atomic_load_explicit(slot, memory_order_relaxed) >> SIZE_BITS == (uintptr_t)block) {
    atomic_store_explicit(slot, 0, memory_order_relaxed);
  }
}

size_t ppc_heap_block_size(const void *address) {
  uint64_t entry = atomic_load_explicit(slot_of((uintptr_t)address), memory_order_relaxed);
  if (!address || entry >> SIZE_BITS != (uintptr_t)address) return SIZE_MAX;
  return malloc_usable_size((void *)address) - (entry & ((1 << SIZE_BITS) - 1));
}

#define NEXT(name)               \
  static __typeof__(name) *next; \
  if (!next) *(void **)&next = dlsym(RTLD_NEXT, #name)

STAND_IN void *malloc(size_t size) {
  NEXT(malloc);
  return remember(next(size), size);
}

STAND_IN void *calloc(size_t count, size_t size) {
  NEXT(calloc);
  return remember(next(count, size), count * size);
}

STAND_IN void *realloc(void *block, size_t size) {
  NEXT(realloc);
  forget(block);
  return remember(next(block, size), size);
}

STAND_IN void free(void *block) {
  NEXT(free);
  forget(block);
  next(block);
}
