// From an address in an object to the user's own source line.
#pragma once

#include "judge/debuginfo/object.h"

// The strings are interned, and NULL where unknown.
typedef struct {
  const char *file;  // relative to where the compiler ran, if it is below there
  int line;
  const char *function;
} ppc_place;

// A line in a system or ppc header is never the answer: where such code was inlined, the answer is
// the line that called it, and otherwise there is no file.
ppc_place ppc_object_locate(const ppc_object *object, uint64_t address);

// "mpi/scatter.c:21", else "function run", else "an unknown line".
char *ppc_place_text(ppc_place place);

// Also true without debug information.
bool ppc_object_is_optimised(const ppc_object *object, uint64_t address);

// ---- For this module's other files.

bool ppc_object_unit(const ppc_object *object, uint64_t address, Dwarf_Die *unit);

// As a ppc_place has it; NULL for one of the system. Takes NULL.
const char *ppc_users_file(Dwarf_Die *unit, const char *name);

// The scopes around an address, innermost first, for the caller to free. Returns how many.
int ppc_unit_scopes(Dwarf_Die *unit, uint64_t address, Dwarf_Die **scopes);

// 0 if the attribute is missing.
Dwarf_Word ppc_die_number(Dwarf_Die *die, unsigned name);

// Its variables are not looked at: an array there may be a descriptor, or a temporary copy.
bool ppc_unit_is_fortran(Dwarf_Die *unit);
