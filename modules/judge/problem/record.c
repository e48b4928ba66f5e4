#include "judge/problem/record.h"

// Precedes each array, so that an oracle's array of any length can be measured.
typedef union {
  size_t count;
  max_align_t alignment;
} array_header;

void *ppc_expected_alloc(size_t count, size_t size) {
  array_header *header = g_malloc0(sizeof *header + count * size);
  header->count = count;
  return header + 1;
}

size_t ppc_length(const void *array) {
  return array ? ((const array_header *)array - 1)->count : 0;
}

const ppc_field *ppc_schema_field(ppc_schema schema, const char *name) {
  for (size_t i = 0; i < schema.count; i++) {
    if (g_ascii_strcasecmp(schema.fields[i].name, name) == 0) return &schema.fields[i];
  }
  return NULL;
}

static bool tells_ranks_apart(ppc_schema schema) {
  for (size_t i = 0; i < schema.count; i++) {
    ppc_placement placement = schema.fields[i].placement;
    if (placement == PPC_PER_RANK || placement == PPC_ON_DESTINATION) return true;
  }
  return false;
}

bool ppc_problem_is_about_ranks(const ppc_problem *problem) {
  ppc_schema inputs = problem->inputs();
  return problem->rules & (PPC_POINT_TO_POINT_ONLY | PPC_NO_LIBRARY_TOPOLOGY) ||
         ppc_schema_field(inputs, "ranks") || ppc_schema_field(inputs, "root") ||
         tells_ranks_apart(inputs) || tells_ranks_apart(problem->outputs());
}

int ppc_input_int(const ppc_problem *problem, const ppc_input *in, const char *name,
                  int otherwise) {
  const ppc_field *field = ppc_schema_field(problem->inputs(), name);
  if (field) memcpy(&otherwise, (const char *)in + field->offset, sizeof otherwise);
  return otherwise;
}

static const ppc_element *element_of(const ppc_problem *problem, const ppc_input *in,
                                     const ppc_field *field) {
  if (strcmp(field->type, "void") != 0) return ppc_element_named(field->type);
  int type = ppc_input_int(problem, in, "type", PPC_INT);
  return ppc_element_named(ppc_element_named("ppc_type")->names[type]);
}

// Takes the array's size out of `room`, and returns false if there is not enough.
static bool allocate_array(ppc_value *value, ppc_extent extent, double *room) {
  double rows = (double)MAX(extent.rows, 0);
  double columns = (double)MAX(extent.columns, 0);
  double count = rows * columns * (double)value->shares;
  // An empty matrix with a huge side would still cost the oracle its time.
  *room -= MAX(count * (double)value->all.element->size, rows + columns);
  if (*room < 0) return false;
  value->columns = value->field->shape == PPC_MATRIX ? (size_t)columns : 0;
  value->all.count = (size_t)count;
  value->all.data = ppc_expected_alloc(value->all.count, value->all.element->size);
  return true;
}

static ppc_record *record_new(const ppc_problem *problem, const ppc_input *in, ppc_schema schema,
                              void *fields) {
  g_autoptr(ppc_record) record = g_new0(ppc_record, 1);
  *record = (ppc_record){schema, fields, g_new0(ppc_value, schema.count)};
  g_autofree ppc_extent *extents = g_new0(ppc_extent, schema.count);
  schema.measure(in, extents);
  double room = PPC_MAX_RECORD_BYTES;
  for (size_t i = 0; i < schema.count; i++) {
    const ppc_field *field = &schema.fields[i];
    ppc_value *value = &record->values[i];
    *value = (ppc_value){.field = field, .all.element = element_of(problem, in, field)};
    int shares = field->placement == PPC_PER_RANK ? ppc_input_int(problem, in, "ranks", 1) : 1;
    value->shares = (size_t)MAX(shares, 1);
    value->any_length = extents[i].columns == PPC_ANY_LENGTH;
    char *member = (char *)fields + field->offset;
    if (field->shape == PPC_SCALAR) {
      value->all = (ppc_span){value->all.element, member, 1};
    } else if (!value->any_length) {
      if (!allocate_array(value, extents[i], &room)) return NULL;
      memcpy(member, &value->all.data, sizeof value->all.data);
    }
  }
  return g_steal_pointer(&record);
}

ppc_record *ppc_record_new_input(const ppc_problem *problem, const ppc_input *in) {
  ppc_schema schema = problem->inputs();
  return record_new(problem, in, schema, g_memdup2(in, schema.struct_size));
}

ppc_record *ppc_record_new_output(const ppc_problem *problem, const ppc_input *in) {
  ppc_schema schema = problem->outputs();
  return record_new(problem, in, schema, g_malloc0(schema.struct_size));
}

void ppc_record_adopt_arrays(ppc_record *record) {
  for (size_t i = 0; i < record->schema.count; i++) {
    ppc_value *value = &record->values[i];
    if (!value->any_length) continue;
    memcpy(&value->all.data, (char *)record->fields + value->field->offset, sizeof(void *));
    value->all.count = ppc_length(value->all.data);
  }
}

void ppc_record_resize(ppc_record *record, size_t index, size_t count) {
  ppc_value *value = &record->values[index];
  value->all.count = count;
  value->all.data = ppc_expected_alloc(count, value->all.element->size);
  memcpy((char *)record->fields + value->field->offset, &value->all.data, sizeof value->all.data);
}

void ppc_record_store(ppc_record *record, size_t index, ppc_span span) {
  if (record->values[index].any_length) ppc_record_resize(record, index, span.count);
  if (span.count) memcpy(record->values[index].all.data, span.data, ppc_span_bytes(span));
}

void ppc_record_free(ppc_record *record) {
  if (!record) return;
  for (size_t i = 0; i < record->schema.count; i++) {
    const ppc_value *value = &record->values[i];
    if (value->all.data && value->field->shape != PPC_SCALAR) {
      g_free((array_header *)value->all.data - 1);
    }
  }
  g_free(record->values);
  g_free(record->fields);
  g_free(record);
}

ppc_span ppc_value_share(const ppc_value *value, int rank) {
  ppc_span share = value->all;
  if (value->shares > 1) {
    share.count /= value->shares;
    share.data = (char *)share.data + (size_t)rank * ppc_span_bytes(share);
  }
  return share;
}
