#include "judge/coordinator/buffers.h"

#include <inttypes.h>

#include "judge/coordinator/wording.h"
#include "judge/debuginfo/variables.h"

static const ppc_object *object_of(ppc_coordinator *model, const ppc_site *site, uint32_t frame) {
  const ppc_wire_stack *stack = &site->where.stack;
  return frame < stack->depth
             ? ppc_locator_object(model->locator, stack->paths + stack->path_at[frame])
             : NULL;
}

static bool find_variable(ppc_coordinator *model, ppc_site *site, const ppc_event_buffer *buffer,
                          ppc_variable *variable) {
  const ppc_object *object = object_of(model, site, buffer->frame);
  if (!object) return false;
  if (buffer->home == PPC_IN_FRAME) {
    GArray **locals = &site->variables[buffer->frame];
    if (!*locals) *locals = ppc_object_locals(object, site->where.stack.address[buffer->frame]);
    g_autofree char *name = g_strndup(buffer->name, sizeof buffer->name);
    return ppc_variables_find(*locals, name, buffer->where, variable);
  }
  if (!g_hash_table_contains(model->statics, object)) {
    g_hash_table_insert(model->statics, (void *)object, ppc_object_statics(object));
  }
  return ppc_variables_find(g_hash_table_lookup(model->statics, object), "", buffer->where,
                            variable);
}

static ppc_finding *explain_overrun(const ppc_site *site, const char *verb, uint64_t bytes,
                                    ppc_room room) {
  g_autofree char *name =
      room.variable ? g_strdup_printf("`%s`", room.variable) : g_strdup("its buffer");
  return ppc_finding_new(PPC_KIND_MEMORY,
                         "Memory error: %s %s %" PRIu64 " bytes, but %s has room for %" PRIu64
                         ".\nCheck the count and the datatype against the buffer.",
                         ppc_call_name(site), verb, bytes, name, room.bytes);
}

bool ppc_check_room(ppc_coordinator *model, const ppc_pending *receive, uint64_t bytes) {
  if (bytes > receive->room.bytes) {
    ppc_model_fail(model, receive->rank, receive->site,
                   explain_overrun(receive->site, "writes", bytes, receive->room));
    return false;
  }
  if (ppc_site_may_warn(receive->site)) {
    ppc_model_warn(model, receive->site,
                   explain_overrun(receive->site, "would accept", receive->message.amount.bytes,
                                   receive->room));
  }
  return true;
}

typedef enum { FITS, DOUBTFUL, WRONG } fit;

static fit fit_of(const ppc_variable *variable, const ppc_basic_type *type) {
  if (variable->holds == PPC_HOLDS_UNKNOWN || type->family == PPC_FAMILY_RAW ||
      type->family == PPC_FAMILY_COMPLEX) {
    return FITS;
  }
  // Characters are often used for the bytes of anything, as MPI_BYTE should be.
  if (type->size == 1 && type->family != PPC_FAMILY_BOOLEAN) {
    return variable->in_struct || variable->value_size == 1 ? FITS : DOUBTFUL;
  }
  if (type->size != variable->value_size ||
      (type->family == PPC_FAMILY_REAL) != (variable->holds == PPC_HOLDS_REAL)) {
    return WRONG;
  }
  return (type->family == PPC_FAMILY_SIGNED && variable->holds == PPC_HOLDS_UNSIGNED) ||
                 (type->family == PPC_FAMILY_UNSIGNED && variable->holds == PPC_HOLDS_SIGNED)
             ? DOUBTFUL
             : FITS;
}

// Returns false after an error.
static bool check_type(ppc_coordinator *model, int rank, ppc_site *site,
                       const ppc_variable *variable, const ppc_basic_type *type) {
  fit verdict = fit_of(variable, type);
  if (verdict == FITS || (verdict == DOUBTFUL && !ppc_site_may_warn(site))) return true;
  bool is_pointer = variable->holds == PPC_HOLDS_POINTER;
  const char *holds = variable->value_type ? variable->value_type : "another type";
  ppc_finding *finding = ppc_finding_new(
      PPC_KIND_TYPE_MISMATCH, "Type mismatch: %s`%s` holds %s, but %s takes it as %s.\n%s",
      variable->in_struct ? "a member of " : "", variable->name, is_pointer ? "a pointer" : holds,
      ppc_call_name(site), type->name,
      is_pointer ? "Pass the pointer itself, without &."
                 : "MPI converts nothing: the datatype must be that of the variable.");
  if (verdict == WRONG) {
    ppc_model_fail(model, rank, site, finding);
  } else {
    ppc_model_warn(model, site, finding);
  }
  return verdict != WRONG;
}

void ppc_check_buffer(ppc_coordinator *model, int rank, const ppc_event_buffer *buffer) {
  ppc_site *site = ppc_model_site(model, rank, buffer->site);
  ppc_variable variable = {.room = (uint64_t)buffer->where};
  if (!site || (buffer->home != PPC_IN_BLOCK && !find_variable(model, site, buffer, &variable))) {
    return;
  }
  if (buffer->basic < PPC_BASIC_TYPE_COUNT &&
      !check_type(model, rank, site, &variable, &ppc_basic_types[buffer->basic])) {
    return;
  }
  ppc_room room = {variable.room < buffer->needed, variable.room, variable.name};
  if (!room.is_short) return;
  if (!buffer->upper_bound) {
    ppc_model_fail(
        model, rank, site,
        explain_overrun(site, buffer->writes ? "writes" : "reads", buffer->needed, room));
  } else if (!model->ranks[rank].next_room.is_short) {
    model->ranks[rank].next_room = room;
  }
}
