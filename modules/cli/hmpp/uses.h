// What a piece of code does with each variable, and with the memory that it points to.
#pragma once

#include "cli/hmpp/tree.h"

enum {
  HMPP_READS = 1,
  HMPP_WRITES = 2,
  HMPP_MAY_WRITE = 4,  // with HMPP_WRITES too
  HMPP_IS_PASSED = 8,  // Its address goes to a function,
  HMPP_IS_KEPT = 16,   // or into a variable.
  HMPP_IS_PARTIAL = 32,
  HMPP_IS_MEASURED = 64,  // by sizeof
};

typedef struct {
  hmpp_node *at;
  hmpp_node *variable;
  unsigned own;       // what happens to the variable itself,
  unsigned elements;  // and to what it holds or points to, if it is an array or a pointer
} hmpp_use;

// In the order in which they happen. The caller frees the array.
GArray *hmpp_uses(const hmpp_node *code);

// The first use of each variable that is declared outside the code, with what all its uses do.
GArray *hmpp_outer_variables(const hmpp_node *code);

bool hmpp_is_pointer_variable(const hmpp_node *variable);
bool hmpp_is_assignment(const hmpp_node *node);

// Whether the code may read the value that a scalar had before it.
bool hmpp_needs_earlier_value(const hmpp_node *code, const hmpp_node *variable);

// Whether what follows a statement may read the value that it leaves in a scalar.
bool hmpp_is_read_after(const hmpp_node *statement, const hmpp_node *variable);

// A return, break, continue or goto that leaves the code, or a label by which others enter it.
const hmpp_node *hmpp_find_jump(const hmpp_node *code);
