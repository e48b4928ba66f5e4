#include <ppc/problems/component_hulls.h>
#include <stdlib.h>

#include "hulls.h"
#include "kernels/forest.h"

static bool validation(ppc_task *task) { return size_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int32_t *labels = calloc((size_t)in->height * (size_t)in->width + 1, sizeof *labels);
  label_image(in->pixels, in->height, in->width, labels);
  point_list list = run_ends(labels, in->height, in->width, 0);
  keep_hulls(&list);
  write_hulls(task, list);
  free(labels);
  free(list.points);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
