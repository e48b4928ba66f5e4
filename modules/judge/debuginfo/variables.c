#include "judge/debuginfo/variables.h"

#include <dwarf.h>
#include <stdlib.h>

#include "judge/debuginfo/lines.h"

enum { MAX_NESTING = 64, SAVED_FRAME_BYTES = 16 };

typedef struct {
  const char *name;
  bool is_placed;
  bool is_rival;  // only makes its place ambiguous
  int64_t start;
  Dwarf_Word size;
  Dwarf_Die type;
} entry;

static bool type_of(Dwarf_Die *die, Dwarf_Die *type) {
  Dwarf_Attribute attribute;
  return dwarf_formref_die(dwarf_attr_integrate(die, DW_AT_type, &attribute), type) != NULL;
}

static const Dwarf_Op *only_operation(Dwarf_Die *die, unsigned name) {
  Dwarf_Attribute attribute;
  Dwarf_Op *operations = NULL;
  size_t count = 0;
  bool has =
      dwarf_attr(die, name, &attribute) && dwarf_getlocation(&attribute, &operations, &count) == 0;
  return has && count == 1 ? operations : NULL;
}

static void add_variable(GArray *variables, Dwarf_Die *die, uint8_t placed_by, int64_t base) {
  int tag = dwarf_tag(die);
  if (tag != DW_TAG_variable && tag != DW_TAG_formal_parameter) return;
  const Dwarf_Op *location = only_operation(die, DW_AT_location);
  entry variable = {dwarf_diename(die)};
  variable.is_placed = location && location->atom == placed_by;
  if ((!variable.is_placed && placed_by == DW_OP_addr) || !variable.name ||
      !type_of(die, &variable.type) || dwarf_aggregate_size(&variable.type, &variable.size) != 0) {
    return;
  }
  if (location && variable.is_placed) variable.start = base + (int64_t)location->number;
  g_array_append_val(variables, variable);
}

// GCC counts from the frame's base. Clang counts from the x86 frame pointer, just below it.
static bool find_base(const ppc_object *object, Dwarf_Die *function, int64_t *base) {
  const Dwarf_Op *operation = only_operation(function, DW_AT_frame_base);
  const Elf64_Ehdr *header = elf64_getehdr(object->elf);
  if (!operation) return false;
  *base = operation->atom == DW_OP_call_frame_cfa ? 0 : -SAVED_FRAME_BYTES;
  return *base == 0 || (operation->atom == DW_OP_reg6 && header && header->e_machine == EM_X86_64);
}

// GCC records its flags. Clang lists a function's calls only when it optimises.
static bool is_optimised(Dwarf_Die *unit, Dwarf_Die *function) {
  Dwarf_Attribute attribute;
  const char *producer = dwarf_formstring(dwarf_attr(unit, DW_AT_producer, &attribute));
  if (!producer || !g_str_has_prefix(producer, "GNU")) {
    return dwarf_hasattr(function, DW_AT_call_all_calls) ||
           dwarf_hasattr(function, DW_AT_GNU_all_call_sites);
  }
  const char *level = g_strrstr(producer, " -O");
  return level && level[3] != '0';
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

GArray *ppc_object_locals(const ppc_object *object, uint64_t address) {
  GArray *variables = g_array_new(FALSE, FALSE, sizeof(entry));
  Dwarf_Die unit;
  if (!ppc_object_unit(object, address, &unit)) return variables;
  Dwarf_Die *scopes = NULL;
  int count = ppc_unit_scopes(&unit, address, &scopes);
  int function = 0;
  while (function < count && dwarf_tag(&scopes[function]) != DW_TAG_subprogram) function++;
  int64_t base = 0;
  int line = 0;
  dwarf_lineno(dwarf_getsrc_die(&unit, address), &line);
  bool placed = function < count && find_base(object, &scopes[function], &base);
  bool optimised = placed && is_optimised(&unit, &scopes[function]);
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
    add_statics(variables, &unit, 0);
  }
  return variables;
}

static bool enter_member(Dwarf_Die *type, Dwarf_Word *offset) {
  Dwarf_Die member;
  for (int end = dwarf_child(type, &member); !end; end = dwarf_siblingof(&member, &member)) {
    Dwarf_Die member_type;
    Dwarf_Word size = 0;
    Dwarf_Word start = ppc_die_number(&member, DW_AT_data_member_location);
    if (dwarf_tag(&member) != DW_TAG_member || dwarf_hasattr(&member, DW_AT_bit_size) ||
        !dwarf_hasattr(&member, DW_AT_data_member_location) || !type_of(&member, &member_type) ||
        dwarf_aggregate_size(&member_type, &size) != 0 || *offset - start >= size) {
      continue;
    }
    *type = member_type;
    *offset -= start;
    return true;
  }
  return false;
}

static ppc_holding holding_of(Dwarf_Die *type) {
  if (dwarf_tag(type) == DW_TAG_pointer_type) return PPC_HOLDS_POINTER;
  if (dwarf_tag(type) == DW_TAG_enumeration_type) return PPC_HOLDS_ENUM;
  Dwarf_Word encoding = ppc_die_number(type, DW_AT_encoding);
  if (encoding == DW_ATE_signed) return PPC_HOLDS_SIGNED;
  if (encoding == DW_ATE_unsigned) return PPC_HOLDS_UNSIGNED;
  return encoding == DW_ATE_float ? PPC_HOLDS_REAL : PPC_HOLDS_UNKNOWN;
}

static void describe_value(Dwarf_Die type, Dwarf_Word offset, ppc_variable *found) {
  for (int depth = 0; depth < MAX_NESTING; depth++) {
    const char *name = dwarf_diename(&type);
    Dwarf_Word size = 0;
    if (dwarf_peel_type(&type, &type) != 0 || dwarf_aggregate_size(&type, &size) != 0 || !size) {
      return;
    }
    offset %= size;  // within an array of this type
    int tag = dwarf_tag(&type);
    if (tag == DW_TAG_structure_type || tag == DW_TAG_class_type) {
      found->in_struct = true;
      if (!enter_member(&type, &offset)) return;
    } else if (tag != DW_TAG_array_type) {
      found->holds = offset == 0 ? holding_of(&type) : PPC_HOLDS_UNKNOWN;
      found->value_size = size;
      found->value_type = name ? name : dwarf_diename(&type);
      return;
    } else if (!type_of(&type, &type)) {
      return;
    }
  }
}

bool ppc_variables_find(const GArray *variables, const char *name, int64_t place,
                        ppc_variable *found) {
  const entry *covering = NULL;
  for (guint i = 0; i < variables->len; i++) {
    const entry *variable = &g_array_index(variables, entry, i);
    uint64_t offset = (uint64_t)place - (*name ? 0 : (uint64_t)variable->start);
    if (*name ? strcmp(name, variable->name) != 0
              : !variable->is_placed || offset >= variable->size)
      continue;
    if (covering) return false;
    covering = variable;
  }
  if (!covering || covering->is_rival) return false;
  Dwarf_Word offset = (uint64_t)place - (*name ? 0 : (uint64_t)covering->start);
  if (offset >= covering->size) return false;
  *found = (ppc_variable){.name = covering->name, .room = covering->size - offset};
  describe_value(covering->type, offset, found);
  return true;
}
