// Turns the field lists of a problem's header into the structs ppc_input and ppc_output.
//
//   SCALAR(type, name, placement, meaning)
//   ARRAY(type, name, length, placement, meaning)
//   MATRIX(type, name, rows, columns, placement, meaning)    row-major
//
// The placement is ON_ROOT, PER_RANK (different on each rank), ON_ALL (the same everywhere) or
// ON_DESTINATION. For SEQ, an input that is PER_RANK holds every rank's share, one after another.
#ifndef PPC_FIELDS_H
#define PPC_FIELDS_H

#include <ppc/task.h>

// A problem's own code fills the input arrays, which a task may only read, and writes the formulas
// of functions, which a task may only call.
#ifdef PPC_PROBLEM_AUTHOR
typedef struct ppc_formula *ppc_function;
typedef struct ppc_formula *ppc_function_nd;
#define PPC_INPUT_POINTER(type, name, ...) type *name;
#else
typedef double (*ppc_function)(double x);
typedef double (*ppc_function_nd)(const double *point);
#define PPC_INPUT_POINTER(type, name, ...) const type *name;
#endif
#define PPC_OUTPUT_POINTER(type, name, ...) type *name;
#define PPC_SCALAR_MEMBER(type, name, ...) type name;

struct ppc_input {
  PPC_INPUTS(PPC_SCALAR_MEMBER, PPC_INPUT_POINTER, PPC_INPUT_POINTER)
};

#ifdef PPC_OUTPUTS  // A family may leave them to its problems.
struct ppc_output {
  PPC_OUTPUTS(PPC_SCALAR_MEMBER, PPC_OUTPUT_POINTER, PPC_OUTPUT_POINTER)
};
#endif

#endif
