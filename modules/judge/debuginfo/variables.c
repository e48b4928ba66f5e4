#include "judge/debuginfo/variables.h"

#include <dwarf.h>
#include <stdlib.h>

#include "judge/debuginfo/lines.h"
#include "judge/debuginfo/values.h"

enum { MAX_NESTING = 64, SAVED_FRAME_BYTES = 16 };

typedef struct {
  const char *name;
  bool is_placed;
  bool has_variable_length;  // `start` is then where its address is kept
  int64_t base;
  bool has_namesake;
  bool is_rival;  // only makes its place ambiguous
  int64_t start;
  Dwarf_Word size;
  Dwarf_Die type;
} entry;

static const Dwarf_Op *only_operation(Dwarf_Die *die, unsigned name) {
  Dwarf_Attribute attribute;
  Dwarf_Op *operations = NULL;
  size_t count = 0;
  bool has =
      dwarf_attr(die, name, &attribute) && dwarf_getlocation(&attribute, &operations, &count) == 0;
  return has && count == 1 ? operations : NULL;
}

// For a value that is kept in the frame, returns the offset of its place.
static bool is_loaded_from_frame(Dwarf_Die *die, unsigned name, int64_t base, int64_t *place) {
  Dwarf_Attribute attribute;
  Dwarf_Op *operations = NULL;
  size_t count = 0;
  if (!dwarf_attr(die, name, &attribute) ||
      dwarf_getlocation(&attribute, &operations, &count) != 0 || count != 2 ||
      operations[0].atom != DW_OP_fbreg || operations[1].atom != DW_OP_deref)
    return false;
  *place = base + (int64_t)operations[0].number;
  return true;
}

static void add_variable(GArray *variables, Dwarf_Die *die, uint8_t placed_by, int64_t base) {
  enum { STRING_BYTES = 32 };
  int tag = dwarf_tag(die);
  if (tag != DW_TAG_variable && tag != DW_TAG_formal_parameter) return;
  const Dwarf_Op *location = only_operation(die, DW_AT_location);
  entry variable = {dwarf_diename(die), .base = base};
  variable.is_placed = location && location->atom == placed_by;
  if ((!variable.is_placed && placed_by == DW_OP_addr) || !variable.name ||
      !ppc_type_of(die, &variable.type))
    return;
  variable.size = ppc_type_size(variable.type);
  // The library has its description.
  if (!variable.size && ppc_container_name(ppc_element_type(variable.type)))
    variable.size = STRING_BYTES;
  variable.has_variable_length =
      !variable.size && is_loaded_from_frame(die, DW_AT_location, base, &variable.start);
  if (location && variable.is_placed) variable.start = base + (int64_t)location->number;
  if (variable.size || variable.has_variable_length) g_array_append_val(variables, variable);
}

// GCC counts from the frame's base. Clang counts from the x86 frame pointer, just below it.
static bool find_base(const ppc_object *object, Dwarf_Die *function, int64_t *base) {
  const Dwarf_Op *operation = only_operation(function, DW_AT_frame_base);
  const Elf64_Ehdr *header = elf64_getehdr(object->elf);
  if (!operation) return false;
  *base = operation->atom == DW_OP_call_frame_cfa ? 0 : -SAVED_FRAME_BYTES;
  return *base == 0 || (operation->atom == DW_OP_reg6 && header && header->e_machine == EM_X86_64);
}

// An optimiser lets the variables of inner blocks share their places with any other, and merges the
// calls of branches. Such a place tells nothing. An array whose place was lost may be anywhere.
static void add_rivals(GArray *variables, Dwarf_Die *scope, int depth, int64_t base) {
  Dwarf_Die child;
  for (int end = dwarf_child(scope, &child); !end; end = dwarf_siblingof(&child, &child)) {
    guint index = variables->len;
    if (depth > 0) add_variable(variables, &child, DW_OP_fbreg, base);
    if (index < variables->len) {
      entry *rival = &g_array_index(variables, entry, index);
      rival->is_rival = true;
      if (!rival->is_placed && rival->size > sizeof(double)) {
        rival->is_placed = true;
        rival->start = INT64_MIN;
        rival->size = UINT64_MAX;
      }
    }
    int tag = dwarf_tag(&child);
    if (depth < MAX_NESTING && (tag == DW_TAG_lexical_block || tag == DW_TAG_inlined_subroutine)) {
      add_rivals(variables, &child, depth + 1, base);
    }
  }
}

static int count_named(Dwarf_Die *scope, const char *name, int depth) {
  int count = 0;
  Dwarf_Die child;
  for (int end = dwarf_child(scope, &child); !end; end = dwarf_siblingof(&child, &child)) {
    int tag = dwarf_tag(&child);
    count += tag == DW_TAG_variable && g_strcmp0(dwarf_diename(&child), name) == 0;
    if (depth < MAX_NESTING && (tag == DW_TAG_lexical_block || tag == DW_TAG_inlined_subroutine))
      count += count_named(&child, name, depth + 1);
  }
  return count;
}

GArray *ppc_object_locals(const ppc_object *object, uint64_t address) {
  GArray *variables = g_array_new(FALSE, FALSE, sizeof(entry));
  Dwarf_Die unit;
  if (!ppc_object_unit(object, address, &unit) || ppc_unit_is_fortran(&unit)) return variables;
  Dwarf_Die *scopes = NULL;
  int count = ppc_unit_scopes(&unit, address, &scopes);
  int function = 0;
  while (function < count && dwarf_tag(&scopes[function]) != DW_TAG_subprogram) function++;
  int64_t base = 0;
  int line = 0;
  dwarf_lineno(dwarf_getsrc_die(&unit, address), &line);
  bool placed = function < count && find_base(object, &scopes[function], &base);
  bool optimised = placed && ppc_object_is_optimised(object, address);
  if (optimised) add_rivals(variables, &scopes[function], 0, base);
  int first = optimised ? function : 0;
  for (int i = 0; placed && i <= function; i++) {
    Dwarf_Die child;
    for (int end = dwarf_child(&scopes[i], &child); !end; end = dwarf_siblingof(&child, &child)) {
      // Until its declaration, an optimiser may lend a variable's place to a temporary.
      int declared = 0;
      dwarf_decl_line(&child, &declared);
      if (i >= first && declared <= line) add_variable(variables, &child, DW_OP_fbreg, base);
    }
    if (dwarf_tag(&scopes[i]) == DW_TAG_inlined_subroutine) {
      line = (int)ppc_die_number(&scopes[i], DW_AT_call_line);
    }
  }
  for (guint i = 0; i < variables->len; i++) {
    entry *variable = &g_array_index(variables, entry, i);
    variable->has_namesake = count_named(&scopes[function], variable->name, 0) > 1;
  }
  free(scopes);
  return variables;
}

static void add_statics(GArray *variables, Dwarf_Die *parent, int depth) {
  Dwarf_Die child;
  for (int end = dwarf_child(parent, &child); !end; end = dwarf_siblingof(&child, &child)) {
    add_variable(variables, &child, DW_OP_addr, 0);
    int tag = dwarf_tag(&child);
    if (depth < MAX_NESTING &&
        (tag == DW_TAG_subprogram || tag == DW_TAG_lexical_block || tag == DW_TAG_namespace)) {
      add_statics(variables, &child, depth + 1);
    }
  }
}

GArray *ppc_object_statics(const ppc_object *object) {
  GArray *variables = g_array_new(FALSE, FALSE, sizeof(entry));
  Dwarf_Die unit;
  for (Dwarf_CU *at = NULL;
       object->dwarf && dwarf_get_units(object->dwarf, at, &at, NULL, NULL, &unit, NULL) == 0;) {
    if (!ppc_unit_is_fortran(&unit)) add_statics(variables, &unit, 0);
  }
  return variables;
}

// 0 if the copy lacks it.
static uint64_t word_at(const ppc_frame_copy *frame, int64_t place) {
  gsize size = 0;
  const char *bytes = frame && frame->bytes ? g_bytes_get_data(frame->bytes, &size) : NULL;
  uint64_t word = 0;
  if (bytes && place <= -(int64_t)sizeof word && -place <= (int64_t)size)
    memcpy(&word, bytes + size + place, sizeof word);
  return word;
}

// GCC's, whose bounds are in the frame. 0 for any other.
static uint64_t size_at_run_time(Dwarf_Die type, int64_t base, const ppc_frame_copy *frame) {
  if (dwarf_peel_type(&type, &type) != 0 || dwarf_tag(&type) != DW_TAG_array_type) return 0;
  uint64_t count = 1;
  Dwarf_Die range;
  for (int end = dwarf_child(&type, &range); !end; end = dwarf_siblingof(&range, &range)) {
    int64_t place = 0;
    uint64_t last = is_loaded_from_frame(&range, DW_AT_upper_bound, base, &place)
                        ? word_at(frame, place)
                        : ppc_die_number(&range, DW_AT_upper_bound);
    count *= last ? last + 1 : 0;
  }
  return ppc_type_of(&type, &type) ? count * ppc_type_size(type) : 0;
}

bool ppc_variables_find(const GArray *variables, const char *name, int64_t place,
                        const ppc_frame_copy *frame, ppc_variable *found) {
  int covering = 0;
  for (guint i = 0; i < variables->len; i++) {
    entry variable = g_array_index(variables, entry, i);
    uint64_t address = variable.has_variable_length && !*name ? word_at(frame, variable.start) : 0;
    if (address) {
      variable.is_placed = true;
      variable.start = (int64_t)(address - frame->base);
      variable.size = size_at_run_time(variable.type, variable.base, frame);
    }
    uint64_t offset = (uint64_t)place - (*name ? 0 : (uint64_t)variable.start);
    if (*name ? strcmp(name, variable.name) != 0 : !variable.is_placed || offset >= variable.size)
      continue;
    covering += variable.is_rival || offset >= variable.size ? 2 : 1;
    *found = (ppc_variable){variable.name, variable.type, offset, variable.size - offset,
                            *name && variable.has_namesake};
  }
  if (covering != 1) *found = (ppc_variable){0};
  return covering == 1;
}
