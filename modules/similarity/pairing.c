#include "similarity/pairing.h"

#include "similarity/candidates.h"

void ppc_pairings_measure(const ppc_index *index, GArray *list) {
  g_autofree float *weights = g_new0(float, index->prints + 1);
  for (guint first = 0, end; first < list->len; first = end) {
    guint number = g_array_index(list, ppc_pairing, first).a;
    const ppc_member *a = &index->members[number];
    for (guint i = 0; i < a->holdings->len; i++)
      weights[ppc_holding_at(a, i)->print] = ppc_holding_at(a, i)->weight;
    for (end = first; end < list->len && g_array_index(list, ppc_pairing, end).a == number; end++) {
      ppc_pairing *pair = &g_array_index(list, ppc_pairing, end);
      ppc_overlap_measure(a, weights, &index->members[pair->b], pair->overlaps);
    }
    for (guint i = 0; i < a->holdings->len; i++) weights[ppc_holding_at(a, i)->print] = 0;
  }
}

GArray *ppc_pairings_find(const ppc_index *index, bool wants_models) {
  GArray *list = g_array_new(FALSE, FALSE, sizeof(ppc_pairing));
  g_autoptr(ppc_search) search = ppc_search_new(index, wants_models);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  for (guint a = 0; a < index->count; a++) {
    if (index->members[a].work->origin != PPC_SUBJECT) continue;
    g_autoptr(GArray) candidates = ppc_search_candidates(search, a);
    for (guint i = 0; i < candidates->len; i++) {
      guint b = g_array_index(candidates, guint, i);
      if (g_hash_table_add(seen, GSIZE_TO_POINTER((gsize)MIN(a, b) * index->count + MAX(a, b))))
        g_array_append_vals(list, &(ppc_pairing){a, b}, 1);
    }
  }
  return list;
}

static guint ring_of(ppc_index *index, guint member) {
  ppc_member *members = index->members;
  while (members[member].ring != member)
    member = members[member].ring = members[members[member].ring].ring;
  return member;
}

void ppc_pairings_join_rings(ppc_index *index, const GArray *list) {
  for (guint i = 0; i < list->len; i++) {
    const ppc_pairing *pair = &g_array_index(list, ppc_pairing, i);
    if (!ppc_overlap_makes_a_ring(pair->overlaps[PPC_CODE]) &&
        !ppc_overlap_makes_a_ring(pair->overlaps[PPC_REPORT]))
      continue;
    guint ring = ring_of(index, pair->a);
    index->members[ring].ring = ring_of(index, pair->b);
  }
  for (guint i = 0; i < index->count; i++) index->members[i].ring = ring_of(index, i);
}
