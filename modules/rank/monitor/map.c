#include "rank/monitor/map.h"

#include <stdlib.h>
#include <string.h>

uint64_t ppc_mix_bytes(uint64_t hash, const void *data, size_t size) {
  const unsigned char *at = data;
  // Two at a time, since each must wait for the one before.
  for (uint64_t pair[2], other = 1; size >= sizeof pair; at += sizeof pair) {
    memcpy(pair, at, sizeof pair);
    hash = ppc_mix(hash, pair[0]);
    other = ppc_mix(other, pair[1]);
    if ((size -= sizeof pair) < sizeof pair) hash = ppc_mix(ppc_mix(hash, 0), other);
  }
  for (uint64_t word; size >= sizeof word; at += sizeof word, size -= sizeof word) {
    memcpy(&word, at, sizeof word);
    hash = ppc_mix(hash, word);
  }
  for (; size > 0; size--) hash = ppc_mix(hash, *at++);
  return hash;
}

// Serial numbers that are close stay close, and so in the cache.
static size_t home_of(const ppc_map *map, uint64_t key) {
  size_t scattered = key / 8 * UINT64_C(0x9E3779B97F4A7C15) >> (__builtin_clzl(map->capacity) + 1);
  return (scattered + key % 8) & (map->capacity - 1);
}

static ppc_map_slot *slot_for(const ppc_map *map, uint64_t key) {
  size_t at = home_of(map, key);
  while (map->slots[at].value && map->slots[at].key != key) at = (at + 1) & (map->capacity - 1);
  return &map->slots[at];
}

void *ppc_map_get(const ppc_map *map, uint64_t key) {
  return map->capacity ? slot_for(map, key)->value : NULL;
}

static void grow(ppc_map *map) {
  ppc_map old = *map;
  map->capacity = old.capacity ? 2 * old.capacity : 16;
  map->slots = calloc(map->capacity, sizeof *map->slots);
  for (size_t i = 0; i < old.capacity; i++) {
    if (old.slots[i].value) *slot_for(map, old.slots[i].key) = old.slots[i];
  }
  free(old.slots);
}

void ppc_map_put(ppc_map *map, uint64_t key, void *value) {
  if (2 * map->count >= map->capacity) grow(map);
  ppc_map_slot *slot = slot_for(map, key);
  map->count += !slot->value;
  *slot = (ppc_map_slot){key, value};
}

void *ppc_map_remove(ppc_map *map, uint64_t key) {
  void *value = ppc_map_get(map, key);
  if (!value) return NULL;
  size_t mask = map->capacity - 1;
  size_t hole = (size_t)(slot_for(map, key) - map->slots);
  // Entries that had to step over this one move back.
  for (size_t at = (hole + 1) & mask; map->slots[at].value; at = (at + 1) & mask) {
    if (((at - home_of(map, map->slots[at].key)) & mask) < ((at - hole) & mask)) continue;
    map->slots[hole] = map->slots[at];
    hole = at;
  }
  map->slots[hole].value = NULL;
  map->count--;
  return value;
}

uintptr_t ppc_map_increment(ppc_map *map, uint64_t key) {
  uintptr_t count = (uintptr_t)ppc_map_get(map, key) + 1;
  ppc_map_put(map, key, (void *)count);
  return count;
}
