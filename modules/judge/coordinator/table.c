#include "judge/coordinator/table.h"

enum { FIRST_BITS = 6 };

static ppc_table table_of(unsigned bits) {
  return (ppc_table){g_new0(ppc_entry *, (size_t)1 << bits), bits};
}

ppc_table ppc_table_new(void) { return table_of(FIRST_BITS); }

ppc_entry *ppc_table_next(const ppc_table *table, const ppc_entry *entry) {
  if (entry && entry->next) return entry->next;
  ppc_entry **chain =
      entry ? ppc_table_chain(table, entry->key[0], entry->key[1]) + 1 : table->chains;
  ppc_entry **end = table->chains + ((size_t)1 << table->bits);
  while (chain < end && !*chain) chain++;
  return chain < end ? *chain : NULL;
}

void ppc_table_clear(ppc_table *table, GDestroyNotify free_entry) {
  for (ppc_entry *entry = ppc_table_next(table, NULL), *next; entry; entry = next) {
    next = ppc_table_next(table, entry);
    free_entry(entry);
  }
  g_free(table->chains);
}

static void insert(ppc_table *table, ppc_entry *entry) {
  ppc_entry **chain = ppc_table_chain(table, entry->key[0], entry->key[1]);
  entry->next = *chain;
  *chain = entry;
  table->count++;
}

void ppc_table_add(ppc_table *table, ppc_entry *entry) {
  if (table->count >> table->bits) {
    ppc_table larger = table_of(table->bits + 2);
    for (ppc_entry *each = ppc_table_next(table, NULL), *next; each; each = next) {
      next = ppc_table_next(table, each);
      insert(&larger, each);
    }
    g_free(table->chains);
    *table = larger;
  }
  insert(table, entry);
}
