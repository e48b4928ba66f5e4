// A hash table whose entries hold their own links. Every message is looked up a dozen times, and
// with GLib's table that was half of the coordinator's work.
#pragma once

#include <glib.h>
#include <stdint.h>

// The first member of an entry.
typedef struct ppc_entry {
  uint64_t key[2];
  struct ppc_entry *next;
} ppc_entry;

typedef struct {
  ppc_entry **chains;
  unsigned bits;
  size_t count;
} ppc_table;

ppc_table ppc_table_new(void);
void ppc_table_clear(ppc_table *table, GDestroyNotify free_entry);

// Its key must be new.
void ppc_table_add(ppc_table *table, ppc_entry *entry);

// Second keys that are close stay close, and so in the cache.
static inline ppc_entry **ppc_table_chain(const ppc_table *table, uint64_t first, uint64_t second) {
  uint64_t hash = first * UINT64_C(0x9E3779B97F4A7C15) + second / 16 * UINT64_C(0xD6E8FEB86659FD93);
  return &table->chains[(hash >> (64 - table->bits)) ^ second % 16];
}

// The link that leads to the entry with that key, or holds NULL.
static inline ppc_entry **ppc_table_link(const ppc_table *table, uint64_t first, uint64_t second) {
  ppc_entry **link = ppc_table_chain(table, first, second);
  while (*link && ((*link)->key[0] != first || (*link)->key[1] != second)) link = &(*link)->next;
  return link;
}

// It does not free the entry.
static inline void ppc_table_remove(ppc_table *table, const ppc_entry *entry) {
  *ppc_table_link(table, entry->key[0], entry->key[1]) = entry->next;
  table->count--;
}

// With NULL, the first. NULL after the last.
ppc_entry *ppc_table_next(const ppc_table *table, const ppc_entry *entry);
