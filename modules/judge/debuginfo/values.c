#include "judge/debuginfo/values.h"

#include <dwarf.h>

#include "judge/debuginfo/lines.h"

enum { MAX_NESTING = 64 };

bool ppc_type_of(Dwarf_Die *die, Dwarf_Die *type) {
  Dwarf_Attribute attribute;
  return dwarf_formref_die(dwarf_attr_integrate(die, DW_AT_type, &attribute), type) != NULL;
}

uint64_t ppc_type_size(Dwarf_Die type) {
  Dwarf_Word size = 0;
  return type.addr && dwarf_aggregate_size(&type, &size) == 0 ? size : 0;
}

static Dwarf_Die peeled(Dwarf_Die type) {
  if (type.addr) dwarf_peel_type(&type, &type);
  return type;
}

Dwarf_Die ppc_element_type(Dwarf_Die type) {
  for (int depth = 0; depth < MAX_NESTING; depth++) {
    Dwarf_Die array = peeled(type);
    if (dwarf_tag(&array) != DW_TAG_array_type || !ppc_type_of(&array, &type)) break;
  }
  return type;
}

bool ppc_type_is_struct(Dwarf_Die type) {
  type = peeled(type);
  return dwarf_tag(&type) == DW_TAG_structure_type || dwarf_tag(&type) == DW_TAG_class_type;
}

const char *ppc_container_name(Dwarf_Die type) {
  type = peeled(type);
  const char *name = ppc_type_is_struct(type) ? dwarf_diename(&type) : NULL;
  if (!name) return NULL;
  if (g_str_has_prefix(name, "basic_string<")) return "std::string";
  const char *file = dwarf_decl_file(&type);
  if (!file || !strstr(file, "/c++/") ||
      !g_regex_match_simple("^(vector|deque|list|valarray|(unordered_)?(map|set))<", name,
                            G_REGEX_RAW, 0))
    return NULL;
  g_autofree char *whole = g_strdup_printf("std::%.*s", (int)strcspn(name, "<"), name);
  return g_intern_string(whole);
}

// Returns false, and says what the offset holds, if it is in no member.
static bool enter_member(Dwarf_Die *type, ppc_value *value) {
  Dwarf_Die member;
  value->holds = PPC_HOLDS_PADDING;
  for (int end = dwarf_child(type, &member); !end; end = dwarf_siblingof(&member, &member)) {
    int tag = dwarf_tag(&member);
    if ((tag != DW_TAG_member && tag != DW_TAG_inheritance) ||
        dwarf_hasattr(&member, DW_AT_declaration))
      continue;
    Dwarf_Die member_type = {0};
    ppc_type_of(&member, &member_type);
    uint64_t size = ppc_type_size(member_type);
    uint64_t start = ppc_die_number(&member, DW_AT_data_member_location);
    bool is_container = member_type.addr && ppc_container_name(ppc_element_type(member_type));
    if (is_container && !size) size = 1;
    if (!size || dwarf_hasattr(&member, DW_AT_bit_size) ||
        dwarf_hasattr(&member, DW_AT_virtuality)) {
      value->holds = PPC_HOLDS_UNKNOWN;
    } else if (value->offset - start < size) {
      // A later member may lie in the padding of a base, or where an empty one is.
      if (tag == DW_TAG_inheritance &&
          ppc_value_at(member_type, value->offset - start).holds == PPC_HOLDS_PADDING)
        continue;
      *type = member_type;
      value->offset -= start;
      if (dwarf_diename(&member)) value->member = dwarf_diename(&member);
      return true;
    }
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

ppc_value ppc_value_at(Dwarf_Die type, uint64_t offset) {
  ppc_value value = {.offset = offset};
  for (int depth = 0; depth < MAX_NESTING && type.addr; depth++) {
    const char *name = dwarf_diename(&type);
    if (dwarf_peel_type(&type, &type) != 0) break;
    if (dwarf_tag(&type) == DW_TAG_array_type) {
      if (!ppc_type_of(&type, &type)) break;
      continue;
    }
    value.size = ppc_type_size(type);
    if (value.size) value.offset %= value.size;
    value.type = ppc_container_name(type);
    if (value.type) {
      value.holds = PPC_HOLDS_CONTAINER;
      return value;
    }
    if (!value.size) break;
    if (!ppc_type_is_struct(type)) {
      value.holds = holding_of(&type);
      value.type = name ? name : dwarf_diename(&type);
      if (value.holds == PPC_HOLDS_POINTER) ppc_type_of(&type, &value.target);
      return value;
    }
    if (!enter_member(&type, &value)) return value;
  }
  return (ppc_value){.member = value.member};
}
