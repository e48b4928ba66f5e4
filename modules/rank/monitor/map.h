// A hash table from numbers to pointers, since only libc and MPI are loaded beside a user's code.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
  uint64_t key;
  void *value;  // NULL in an empty slot
} ppc_map_slot;

// All zeros is an empty map.
typedef struct {
  ppc_map_slot *slots;
  size_t capacity;
  size_t count;
} ppc_map;

void *ppc_map_get(const ppc_map *map, uint64_t key);
void ppc_map_put(ppc_map *map, uint64_t key, void *value);

// Returns what was there, or NULL.
void *ppc_map_remove(ppc_map *map, uint64_t key);

// Counts in the place of a pointer. Returns 1 the first time.
uintptr_t ppc_map_increment(ppc_map *map, uint64_t key);

// `hash` is a constant or an earlier result: two raw values could cancel each other.
static inline uint64_t ppc_mix(uint64_t hash, uint64_t value) {
  hash = (hash ^ value) * UINT64_C(0x9E3779B97F4A7C15) + 1;
  return hash ^ hash >> 29;
}

uint64_t ppc_mix_bytes(uint64_t hash, const void *data, size_t size);
