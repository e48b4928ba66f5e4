// MPI's predefined datatypes, of which type signatures are made. This header does not need mpi.h.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
  PPC_FAMILY_SIGNED,
  PPC_FAMILY_UNSIGNED,
  PPC_FAMILY_REAL,
  PPC_FAMILY_COMPLEX,
  PPC_FAMILY_BOOLEAN,
  PPC_FAMILY_CHARACTER,
  PPC_FAMILY_RAW,
} ppc_family;

// TYPE(name, C type, family, whether the C type is only another name for a built-in one)
#define PPC_BASIC_TYPES(TYPE)                                       \
  TYPE(BYTE, char, RAW, false)                                      \
  TYPE(PACKED, char, RAW, false)                                    \
  TYPE(CHAR, char, CHARACTER, false)                                \
  TYPE(WCHAR, int, CHARACTER, false)                                \
  TYPE(SIGNED_CHAR, char, SIGNED, false)                            \
  TYPE(UNSIGNED_CHAR, char, UNSIGNED, false)                        \
  TYPE(SHORT, short, SIGNED, false)                                 \
  TYPE(UNSIGNED_SHORT, short, UNSIGNED, false)                      \
  TYPE(INT, int, SIGNED, false)                                     \
  TYPE(UNSIGNED, int, UNSIGNED, false)                              \
  TYPE(LONG, long, SIGNED, false)                                   \
  TYPE(UNSIGNED_LONG, long, UNSIGNED, false)                        \
  TYPE(LONG_LONG, long long, SIGNED, false)                         \
  TYPE(UNSIGNED_LONG_LONG, long long, UNSIGNED, false)              \
  TYPE(INT8_T, int8_t, SIGNED, true)                                \
  TYPE(INT16_T, int16_t, SIGNED, true)                              \
  TYPE(INT32_T, int32_t, SIGNED, true)                              \
  TYPE(INT64_T, int64_t, SIGNED, true)                              \
  TYPE(UINT8_T, uint8_t, UNSIGNED, true)                            \
  TYPE(UINT16_T, uint16_t, UNSIGNED, true)                          \
  TYPE(UINT32_T, uint32_t, UNSIGNED, true)                          \
  TYPE(UINT64_T, uint64_t, UNSIGNED, true)                          \
  TYPE(AINT, intptr_t, SIGNED, true)                                \
  TYPE(OFFSET, int64_t, SIGNED, true)                               \
  TYPE(COUNT, int64_t, SIGNED, true)                                \
  TYPE(FLOAT, float, REAL, false)                                   \
  TYPE(DOUBLE, double, REAL, false)                                 \
  TYPE(LONG_DOUBLE, long double, REAL, false)                       \
  TYPE(C_BOOL, bool, BOOLEAN, false)                                \
  TYPE(CXX_BOOL, bool, BOOLEAN, true)                               \
  TYPE(C_FLOAT_COMPLEX, float _Complex, COMPLEX, false)             \
  TYPE(C_DOUBLE_COMPLEX, double _Complex, COMPLEX, false)           \
  TYPE(C_LONG_DOUBLE_COMPLEX, long double _Complex, COMPLEX, false) \
  TYPE(CXX_FLOAT_COMPLEX, float _Complex, COMPLEX, true)            \
  TYPE(CXX_DOUBLE_COMPLEX, double _Complex, COMPLEX, true)          \
  TYPE(CXX_LONG_DOUBLE_COMPLEX, long double _Complex, COMPLEX, true)

#define PPC_BASIC_CONSTANT(name, ...) PPC_BASIC_##name,
typedef enum { PPC_BASIC_TYPES(PPC_BASIC_CONSTANT) PPC_BASIC_TYPE_COUNT } ppc_basic_id;

typedef struct {
  const char *name;
  uint32_t size;
  ppc_family family;
  bool is_alias;
} ppc_basic_type;

extern const ppc_basic_type ppc_basic_types[PPC_BASIC_TYPE_COUNT];
