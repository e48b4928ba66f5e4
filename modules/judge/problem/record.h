// A filled ppc_input or ppc_output, seen through its schema.
#pragma once

#include "judge/problem/element.h"

// The most that the inputs, or the outputs, of one case may hold.
#define PPC_MAX_RECORD_BYTES ((size_t)256 << 20)

typedef struct {
  const ppc_field *field;
  ppc_span all;    // every rank's share
  size_t shares;   // the rank count for a PER_RANK field, else 1
  size_t columns;  // of a matrix, else 0
  bool any_length;
  bool omitted;  // by a case file
} ppc_value;

typedef struct {
  ppc_schema schema;
  void *fields;  // the struct
  ppc_value *values;
} ppc_record;

// Zeroed arrays of the lengths that the scalars of `in` give. Negative lengths count as 0.
// Returns NULL past PPC_MAX_RECORD_BYTES. For an input record, the scalars are copied.
ppc_record *ppc_record_new_input(const ppc_problem *problem, const ppc_input *in);
ppc_record *ppc_record_new_output(const ppc_problem *problem, const ppc_input *in);
void ppc_record_free(ppc_record *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_record, ppc_record_free)

// Takes over the arrays of PPC_ANY_LENGTH that were stored in the struct.
void ppc_record_adopt_arrays(ppc_record *record);

// These two give a value of PPC_ANY_LENGTH its array, once. The second copies any value in.
void ppc_record_resize(ppc_record *record, size_t index, size_t count);
void ppc_record_store(ppc_record *record, size_t index, ppc_span span);

// What `rank` holds of a value.
ppc_span ppc_value_share(const ppc_value *value, int rank);

static inline bool ppc_field_is_single(const ppc_field *field) {
  return field->shape == PPC_SCALAR || field->shape == PPC_FUNCTION;
}

const ppc_field *ppc_schema_field(ppc_schema schema, const char *name);

// False where own tests decide, and for whole programs.
static inline bool ppc_has_fields(const ppc_problem *problem) {
  return problem->inputs().count > 0;
}

// Whether it has no meaning in one process of many threads: a collective or a topology.
bool ppc_problem_is_about_ranks(const ppc_problem *problem);

// An input `int name`, or `otherwise` if the problem has none.
int ppc_input_int(const ppc_problem *problem, const ppc_input *in, const char *name, int otherwise);
