// Turns the field lists of a problem's header into the structs ppc_input and ppc_output.
//
//   SCALAR(type, name, placement, meaning)
//   ARRAY(type, name, length, placement, meaning)
//   MATRIX(type, name, rows, columns, placement, meaning)    row-major
//
// The placement is ON_ROOT, PER_RANK (different on each rank) or ON_ALL (the same everywhere).
#ifndef PPC_FIELDS_H
#define PPC_FIELDS_H

#include <ppc/task.h>

// A problem's own code fills the input arrays, which a task may only read.
#ifdef PPC_PROBLEM_AUTHOR
#define PPC_INPUT_POINTER(type, name, ...) type *name;
#else
#define PPC_INPUT_POINTER(type, name, ...) const type *name;
#endif
#define PPC_OUTPUT_POINTER(type, name, ...) type *name;
#define PPC_SCALAR_MEMBER(type, name, ...) type name;

struct ppc_input {
  PPC_INPUTS(PPC_SCALAR_MEMBER, PPC_INPUT_POINTER, PPC_INPUT_POINTER)
};

struct ppc_output {
  PPC_OUTPUTS(PPC_SCALAR_MEMBER, PPC_OUTPUT_POINTER, PPC_OUTPUT_POINTER)
};

#endif
