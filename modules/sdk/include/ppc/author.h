// For a problem's source, after the problem's own header. The source ends with
//
//   PPC_PROBLEM(.title = "...", .valid = valid, .cases = cases, .oracle = oracle, ...);
//
// A family's source ends with PPC_FAMILY, which takes the same members. A problem belongs to the
// family whose header, <ppc/families/NAME.h>, its own header includes.
#ifndef PPC_AUTHOR_H
#define PPC_AUTHOR_H

#include <ppc/fields.h>
#include <ppc/problem.h>

#define PPC_SHAPE_OF(name) \
  _Generic(((described *)0)->name, ppc_formula * : PPC_FUNCTION, default : PPC_SCALAR)

#define PPC_SCALAR_FIELD(type, name, placement, meaning) \
  {#name, #type, PPC_SHAPE_OF(name), PPC_##placement, "", meaning, offsetof(described, name)},
#define PPC_ARRAY_FIELD(type, name, length, placement, meaning) \
  {#name, #type, PPC_ARRAY, PPC_##placement, #length, meaning, offsetof(described, name)},
#define PPC_MATRIX_FIELD(type, name, rows, columns, placement, meaning) \
  {#name,                                                               \
   #type,                                                               \
   PPC_MATRIX,                                                          \
   PPC_##placement,                                                     \
   #rows " x " #columns,                                                \
   meaning,                                                             \
   offsetof(described, name)},

#define PPC_SCALAR_EXTENT(...) *extents++ = (ppc_extent){1, 1};
#define PPC_ARRAY_EXTENT(type, name, length, ...) *extents++ = (ppc_extent){1, (length)};
#define PPC_MATRIX_EXTENT(type, name, rows, columns, ...) \
  *extents++ = (ppc_extent){(rows), (columns)};

#define PPC_DEFINE_SCHEMA(record, FIELDS)                                          \
  static void record##_measure(const ppc_input *in, ppc_extent *extents) {         \
    FIELDS(PPC_SCALAR_EXTENT, PPC_ARRAY_EXTENT, PPC_MATRIX_EXTENT)                 \
  }                                                                                \
  static ppc_schema record##_schema(void) {                                        \
    typedef record described;                                                      \
    static const ppc_field fields[] = {                                            \
        FIELDS(PPC_SCALAR_FIELD, PPC_ARRAY_FIELD, PPC_MATRIX_FIELD)};              \
    return (ppc_schema){fields, sizeof fields / sizeof *fields, sizeof(described), \
                        record##_measure};                                         \
  }

#define PPC_QUOTE_TOKEN(token) #token
#define PPC_QUOTE(macro) PPC_QUOTE_TOKEN(macro)

#ifdef PPC_FAMILY_ID
extern const ppc_problem PPC_JOIN(ppc_family_, PPC_FAMILY_ID);
#define PPC_OWN_FAMILY (&PPC_JOIN(ppc_family_, PPC_FAMILY_ID))
#else
#define PPC_OWN_FAMILY NULL
#endif

#define PPC_FAMILY(...)                                                                     \
  const ppc_problem PPC_JOIN(ppc_family_, PPC_FAMILY_ID) = {.id = PPC_QUOTE(PPC_FAMILY_ID), \
                                                            __VA_ARGS__}

#define PPC_PROBLEM(...)                                                       \
  PPC_DEFINE_SCHEMA(ppc_input, PPC_INPUTS)                                     \
  PPC_DEFINE_SCHEMA(ppc_output, PPC_OUTPUTS)                                   \
  PPC_EXPORT const ppc_problem ppc_problem_definition;                         \
  const ppc_problem ppc_problem_definition = {.id = PPC_QUOTE(PPC_PROBLEM_ID), \
                                              .family = PPC_OWN_FAMILY,        \
                                              .inputs = ppc_input_schema,      \
                                              .outputs = ppc_output_schema,    \
                                              __VA_ARGS__}

#endif
