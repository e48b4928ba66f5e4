#include "rank/monitor/map.h"

#include <stdlib.h>
#include <string.h>

uint64_t ppc_mix(uint64_t hash, uint64_t value) {
  hash = (hash ^ value) * UINT64_C(0x9E3779B97F4A7C15) + 1;
  return hash ^ hash >> 29;
}

uint64_t ppc_mix_bytes(uint64_t hash, const void *data, size_t size) {
  const unsigned char *at = data;
  for (uint64_t word; size >= sizeof word; at += sizeof word, size -= sizeof word) {
    memcpy(&word, at, sizeof word);
    hash = ppc_mix(hash, word);
  }
  for (; size > 0; size--) hash = ppc_mix(hash, *at++);
  return hash;
}

static size_t home_of(const ppc_map *map, uint64_t key) {
  return ppc_mix(ppc_mix(0, key), 0) & (map->capacity - 1);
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
