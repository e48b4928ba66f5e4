// The types that a field's elements can have, and runs of such elements.
#pragma once

#include <glib.h>
#include <ppc/problem.h>

typedef enum {
  PPC_SIGNED,
  PPC_UNSIGNED,
  PPC_REAL,
  PPC_NAMED,
  PPC_CHARACTER,
  PPC_FORMULA
} ppc_element_class;

typedef struct {
  const char *name;
  size_t size;
  ppc_element_class kind;
  const char *names[4];  // of the values of a PPC_NAMED one, up to a NULL
} ppc_element;

typedef struct {
  const ppc_element *element;
  void *data;  // may be unaligned
  size_t count;
} ppc_span;

// By its C spelling, or NULL.
const ppc_element *ppc_element_named(const char *name);

static inline size_t ppc_span_bytes(ppc_span span) { return span.count * span.element->size; }

// A long double holds every element exactly, but for a formula.
long double ppc_span_get(ppc_span span, size_t index);

// Returns false, and stores nothing, if the type cannot hold the value.
bool ppc_span_set(ppc_span span, size_t index, long double value);

// The shortest text that reads back as the same value.
char *ppc_span_text(ppc_span span, size_t index);

// Characters as they would stand in C, between two `quote`s.
char *ppc_span_quote(ppc_span span, char quote);
