#include "judge/problem/element.h"

#include <math.h>

#include "base/text.h"
#include "judge/problem/formula_text.h"

const ppc_element *ppc_element_named(const char *name) {
  static const ppc_element elements[] = {
      {"int", sizeof(int), PPC_SIGNED},
      {"int32_t", 4, PPC_SIGNED},
      {"int64_t", 8, PPC_SIGNED},
      {"uint8_t", 1, PPC_UNSIGNED},
      {"float", sizeof(float), PPC_REAL},
      {"double", sizeof(double), PPC_REAL},
      {"char", 1, PPC_CHARACTER},
      {"ppc_type", sizeof(ppc_type), PPC_NAMED, {"int", "float", "double"}},
      {"ppc_op", sizeof(ppc_op), PPC_NAMED, {"sum", "min", "max"}},
      {"ppc_function", sizeof(ppc_formula), PPC_FORMULA},
      {"ppc_function_nd", sizeof(ppc_formula), PPC_FORMULA},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(elements); i++) {
    if (strcmp(elements[i].name, name) == 0) return &elements[i];
  }
  return NULL;
}

typedef union {
  uint8_t byte;
  int32_t narrow;
  int64_t wide;
  float single;
  double real;
} any_element;

long double ppc_span_get(ppc_span span, size_t index) {
  size_t size = span.element->size;
  any_element value = {0};
  memcpy(&value, (const char *)span.data + index * size, size);
  if (span.element->kind == PPC_REAL) return size == sizeof(float) ? value.single : value.real;
  if (size == 1) return value.byte;
  return size == 4 ? value.narrow : value.wide;
}

static bool holds(const ppc_element *element, long double value) {
  if (element->kind == PPC_REAL) {
    return !isfinite(value) || element->size != sizeof(float) || isfinite((float)value);
  }
  long double values = element->kind == PPC_NAMED ? g_strv_length((char **)element->names)
                                                  : ldexpl(1, 8 * (int)element->size);
  long double lowest = element->kind == PPC_SIGNED ? -values / 2 : 0;
  return value == floorl(value) && value >= lowest && value < lowest + values;
}

bool ppc_span_set(ppc_span span, size_t index, long double value) {
  if (!holds(span.element, value)) return false;
  size_t size = span.element->size;
  any_element stored;
  if (span.element->kind == PPC_REAL) {
    stored = size == sizeof(float) ? (any_element){.single = (float)value}
                                   : (any_element){.real = (double)value};
  } else if (size == 1) {
    stored.byte = (uint8_t)value;
  } else {
    stored =
        size == 4 ? (any_element){.narrow = (int32_t)value} : (any_element){.wide = (int64_t)value};
  }
  memcpy((char *)span.data + index * size, &stored, size);
  return true;
}

char *ppc_span_quote(ppc_span span, char quote) {
  GString *text = g_string_append_c(g_string_new(NULL), quote);
  for (size_t i = 0; i < span.count; i++) {
    const char character[] = {((const char *)span.data)[i], '\0'};
    g_autofree char *escaped = g_strescape(character, quote == '"' ? NULL : "\"");
    if (*character == '\'' && quote == '\'') g_string_append_c(text, '\\');
    g_string_append(text, *character ? escaped : "\\000");
  }
  return g_string_free(g_string_append_c(text, quote), FALSE);
}

char *ppc_span_text(ppc_span span, size_t index) {
  if (span.element->kind == PPC_FORMULA) return ppc_formula_text(span.data);
  if (span.element->kind == PPC_CHARACTER) {
    return ppc_span_quote((ppc_span){span.element, (char *)span.data + index, 1}, '\'');
  }
  long double value = ppc_span_get(span, index);
  if (span.element->kind == PPC_NAMED) return g_strdup(span.element->names[(int)value]);
  if (span.element->kind != PPC_REAL) return g_strdup_printf("%lld", (long long)value);
  return ppc_text_real((double)value, span.element->size == sizeof(float));
}
