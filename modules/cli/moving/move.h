// `ppc init --from`: the state of a move from a course whose tasks are classes.
#pragma once

#include "class/course/course.h"

typedef struct {
  char *old;         // its work tree
  const char *root;  // of the new course
  const char *salt;
  GPtrArray *tasks;  // the names of their directories
  GString *kept;     // These two have a line for each thing.
  GString *lost;
} ppc_move;

void ppc_move_say(GString *lines, const char *format, ...) G_GNUC_PRINTF(2, 3);

// The old framework's own, which no student wrote.
static inline bool ppc_is_example(const char *task) {
  return strcmp(task, "example") == 0 || g_str_has_prefix(task, "example_");
}
