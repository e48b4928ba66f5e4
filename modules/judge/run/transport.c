#include "judge/run/transport.h"

static bool is_held_by(const ppc_case *test, const ppc_field *field, int rank) {
  if (rank == PPC_ONLY_PROCESS) return true;
  if (field->placement == PPC_ON_DESTINATION) {
    return rank == ppc_input_int(test->problem, test->in->fields, "destination", 0);
  }
  return field->placement != PPC_ON_ROOT || rank == test->root;
}

ppc_span ppc_output_share(const ppc_case *test, const ppc_value *value, int rank) {
  return ppc_value_share(value, rank == PPC_ONLY_PROCESS ? test->root : rank);
}

bool ppc_output_counts_on(const ppc_case *test, const ppc_field *field, int rank) {
  return test->valid && is_held_by(test, field, rank);
}

static void append_field(GByteArray *message, const ppc_value *value, ppc_span share, bool here) {
  ppc_wire_field field = {.offset = (uint32_t)value->field->offset, .bytes = ppc_span_bytes(share)};
  if (value->field->shape != PPC_SCALAR) field.flags |= PPC_FIELD_POINTER;
  if (value->field->shape == PPC_FUNCTION) {
    field.flags |= PPC_FIELD_FUNCTION;
    if (g_str_has_suffix(value->field->type, "_nd")) field.flags |= PPC_FIELD_TAKES_POINT;
  }
  if (here) field.flags |= PPC_FIELD_HERE;
  if (value->any_length) {
    field.flags |= PPC_FIELD_ANY_LENGTH;
    field.bytes = 0;  // The length is part of the answer.
  }
  g_byte_array_append(message, (const guint8 *)&field, sizeof field);
}

GBytes *ppc_transport_encode(const ppc_case *test, int rank) {
  ppc_schema inputs = test->in->schema;
  ppc_schema outputs = test->problem->outputs();
  ppc_wire_case header = {.input_size = (uint32_t)inputs.struct_size,
                          .output_size = (uint32_t)outputs.struct_size,
                          .inputs = (uint32_t)inputs.count,
                          .outputs = test->valid ? (uint32_t)outputs.count : 0,
                          .valid = test->valid,
                          .spreads_work = test->spreads_work,
                          .spoil = rank == test->spoiled_rank ? test->spoil : 0};
  if (test->repaired) g_strlcpy(header.repaired, test->repaired, sizeof header.repaired);
  GByteArray *message = g_byte_array_new();
  g_byte_array_append(message, (const guint8 *)&header, sizeof header);
  for (size_t i = 0; i < header.inputs; i++) {
    const ppc_value *value = &test->in->values[i];
    ppc_span share = rank == PPC_ONLY_PROCESS ? value->all : ppc_value_share(value, rank);
    bool here = is_held_by(test, value->field, rank);
    append_field(message, value, share, here);
    if (here) g_byte_array_append(message, share.data, (guint)ppc_span_bytes(share));
  }
  for (size_t i = 0; i < header.outputs; i++) {
    const ppc_value *value = &test->expected->values[i];
    append_field(message, value, ppc_output_share(test, value, rank),
                 is_held_by(test, value->field, rank));
  }
  return g_byte_array_free_to_bytes(message);
}

typedef struct {
  const char *at;
  size_t left;
} reader;

static const void *take(reader *from, size_t size) {
  if (size > from->left) return NULL;
  const void *start = from->at;
  from->at += size;
  from->left -= size;
  return start;
}

static bool take_output(reader *from, const ppc_value *expected, ppc_span share,
                        ppc_returned *returned) {
  ppc_wire_output output;
  const void *header = take(from, sizeof output);
  if (!header) return false;
  memcpy(&output, header, sizeof output);
  const ppc_element *element = expected->all.element;
  *returned = (ppc_returned){.span.element = element, .missing = MIN(output.bytes, 0)};
  if (output.bytes < 0) return true;
  size_t bytes = (size_t)output.bytes;
  returned->span.data = (void *)take(from, bytes);
  returned->span.count = bytes / element->size;
  return returned->span.data && (expected->any_length || bytes == ppc_span_bytes(share));
}

bool ppc_transport_decode(const ppc_case *test, int rank, GBytes *reply, ppc_wire_done *done,
                          ppc_returned *outputs) {
  reader from = {g_bytes_get_data(reply, NULL), g_bytes_get_size(reply)};
  const void *header = take(&from, sizeof *done);
  if (!header) return false;
  memcpy(done, header, sizeof *done);
  for (size_t i = 0; test->valid && i < test->expected->schema.count; i++) {
    const ppc_value *expected = &test->expected->values[i];
    if (!is_held_by(test, expected->field, rank)) continue;
    if (!take_output(&from, expected, ppc_output_share(test, expected, rank), &outputs[i]))
      return false;
  }
  return from.left == 0 && done->changed_input < (int64_t)test->in->schema.count;
}
