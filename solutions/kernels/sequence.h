// The values that a rank has to sort. The including file defines their type, `element`, and its
// MPI_Datatype, ELEMENT_TYPE.
#pragma once

#include <stdlib.h>

typedef struct {
  element *values;
  int count;
} sequence;

// One value more, since malloc(0) may return NULL.
static inline sequence new_sequence(int count) {
  return (sequence){malloc(((size_t)count + 1) * sizeof(element)), count};
}
