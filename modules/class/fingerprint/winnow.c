#include "class/fingerprint/winnow.h"

// FNV-1a
guint64 ppc_hash_text(const char *text, gsize length) {
  guint64 hash = 0xcbf29ce484222325U;
  for (gsize i = 0; i < length; i++) hash = (hash ^ (guchar)text[i]) * 0x100000001b3U;
  return hash;
}

guint64 ppc_hash_join(guint64 hash, guint64 more) {
  hash = (hash * 31 + more + 1) * 0x9e3779b97f4a7c15U;
  return hash ^ hash >> 32;
}

ppc_fingerprint ppc_fingerprint_with_hash(ppc_fingerprint print, guint64 hash, ppc_trait trait) {
  print.hash = hash - hash % PPC_TRAIT_COUNT + trait;
  return print;
}

ppc_fingerprint ppc_fingerprint_of_run(const ppc_lexeme *terms, guint count, ppc_trait trait) {
  ppc_fingerprint print = {.start = G_MAXUINT};
  for (guint i = 0; i < count; i++) {
    print.hash =
        ppc_hash_join(print.hash, terms[i].hash + (terms[i].back <= i ? terms[i].back : 0));
    print.start = MIN(print.start, terms[i].start);
    print.end = MAX(print.end, terms[i].end);
  }
  return ppc_fingerprint_with_hash(print, print.hash, trait);
}

void ppc_winnow(const GArray *terms, guint k, guint window, ppc_trait trait, GArray *prints) {
  if (terms->len < k) return;
  guint count = terms->len - k + 1;
  g_autofree ppc_fingerprint *runs = g_new(ppc_fingerprint, count);
  for (guint i = 0; i < count; i++)
    runs[i] = ppc_fingerprint_of_run(&g_array_index(terms, ppc_lexeme, i), k, trait);
  window = MIN(window, count);
  for (guint first = 0, kept = G_MAXUINT; first + window <= count; first++) {
    guint least = first;
    for (guint i = first; i < first + window; i++)
      least = runs[i].hash <= runs[least].hash ? i : least;
    if (least != kept) g_array_append_val(prints, runs[least]);
    kept = least;
  }
}
