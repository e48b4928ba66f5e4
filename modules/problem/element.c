#include "problem/element.h"

#include <float.h>
#include <math.h>

const ppc_element *ppc_element_named(const char *name) {
  static const ppc_element elements[] = {
      {"int", sizeof(int), PPC_SIGNED},
      {"int32_t", 4, PPC_SIGNED},
      {"int64_t", 8, PPC_SIGNED},
      {"uint8_t", 1, PPC_UNSIGNED},
      {"float", sizeof(float), PPC_REAL},
      {"double", sizeof(double), PPC_REAL},
      {"ppc_type", sizeof(ppc_type), PPC_TYPE_NAME},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(elements); i++) {
    if (strcmp(elements[i].name, name) == 0) return &elements[i];
  }
  return NULL;
}

const char *ppc_type_name(ppc_type type) {
  if (type == PPC_INT) return "int";
  return type == PPC_FLOAT ? "float" : "double";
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
  long double values = element->kind == PPC_TYPE_NAME ? 3 : ldexpl(1, 8 * (int)element->size);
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

char *ppc_span_text(ppc_span span, size_t index) {
  long double value = ppc_span_get(span, index);
  if (span.element->kind == PPC_TYPE_NAME) return g_strdup(ppc_type_name((ppc_type)value));
  if (span.element->kind != PPC_REAL) return g_strdup_printf("%lld", (long long)value);
  bool single = span.element->size == sizeof(float);
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  for (int digits = single ? FLT_DIG : DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
    char format[16];
    g_snprintf(format, sizeof format, "%%.%dg", digits);
    double read = g_ascii_strtod(g_ascii_formatd(text, sizeof text, format, (double)value), NULL);
    if ((single ? (float)read : read) == value) break;
  }
  return g_strdup(text);
}
