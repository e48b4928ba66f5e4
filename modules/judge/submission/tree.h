// A task directory's files, read once, so that all later steps see the same bytes.
#pragma once

#include "base/error.h"
#include "judge/result/finding.h"

enum { PPC_TREE_MAX_ENTRIES = 2000, PPC_TREE_MAX_MIB = 64, PPC_TREE_MAX_DEPTH = 16 };

// What ppc keeps in a task for editors. It is no part of the task.
#define PPC_EDITOR_FILE "compile_commands.json"

typedef struct {
  char *path;  // below the task
  GBytes *bytes;
  size_t part_length;  // of the start of `path` that names a part; see classes.h
} ppc_file;

// A list of ppc_file, in a fixed order.
typedef GPtrArray ppc_tree;

ppc_tree *ppc_tree_new(void);
void ppc_tree_add(ppc_tree *tree, const char *path, GBytes *bytes);

// Leaves out hidden files, litter such as Thumbs.db, and CMake build directories. Stops at the
// first `layout` finding.
ppc_tree *ppc_tree_read(const char *directory, GPtrArray *findings, GError **error);

// Those of the files at the top that have one of these names, in any letter case, and can be read.
ppc_tree *ppc_tree_read_some(const char *directory, const char *const *names);

// By exact path, else by path in any letter case. NULL if there is none.
const ppc_file *ppc_tree_file(const ppc_tree *tree, const char *path);

// Whether the file is below this directory of its task or part, in any letter case.
bool ppc_file_is_in(const ppc_file *file, const char *directory);

typedef enum {
  PPC_OTHER_FILE,
  PPC_C_SOURCE,
  PPC_CXX_SOURCE,
  PPC_HEADER,
  PPC_JSON,
  PPC_FORTRAN_SOURCE
} ppc_file_type;

ppc_file_type ppc_file_type_of(const ppc_file *file);
bool ppc_file_is_source(const ppc_file *file);  // in C or C++
bool ppc_file_is_code(const ppc_file *file);    // that, or a header

// Only a whole program may be.
static inline bool ppc_file_is_fortran(const ppc_file *file) {
  return ppc_file_type_of(file) == PPC_FORTRAN_SOURCE;
}

// In any of the three languages.
static inline bool ppc_file_is_any_source(const ppc_file *file) {
  return ppc_file_is_source(file) || ppc_file_is_fortran(file);
}

static inline bool ppc_file_is_any_code(const ppc_file *file) {
  return ppc_file_is_code(file) || ppc_file_is_fortran(file);
}

// C or C++ as clean text, with a space for each comment.
char *ppc_code_without_comments(GBytes *bytes);

// Only what is printable ASCII, and no comment or white space.
char *ppc_bare_code(GBytes *bytes);

bool ppc_tree_write(const ppc_tree *tree, const char *directory, GError **error);
