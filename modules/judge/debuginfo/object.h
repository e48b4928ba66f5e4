// A compiled program or library, and the symbols in it.
#pragma once

#include <elfutils/libdw.h>
#include <stdint.h>

#include "base/error.h"

typedef struct ppc_object {
  char *path;
  int descriptor;
  Elf *elf;
  Dwarf *dwarf;  // NULL without debug information
} ppc_object;

ppc_object *ppc_object_open(const char *path, GError **error);
void ppc_object_free(ppc_object *object);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_object, ppc_object_free)

typedef struct {
  const char *name;  // lives as long as the object; may end in @VERSION
  uint64_t address;
  uint64_t size;
  bool defined;
} ppc_symbol;

GArray *ppc_object_symbols(const ppc_object *object);

// One entry for each place that refers to a symbol, with the address of that place. The object
// must have been linked with --emit-relocs.
GArray *ppc_object_references(const ppc_object *object);

// If `address` is within a call of `callee`, the address after that call; otherwise itself. It too
// needs --emit-relocs.
uint64_t ppc_object_skip_call(const ppc_object *object, uint64_t address, const char *callee);

// The names of the shared libraries that it asks for, which live as long as the object.
GPtrArray *ppc_object_libraries(const ppc_object *object);

// A symbol as its author would say it: not mangled, and without version, types or parameters.
char *ppc_symbol_spelling(const char *symbol);
