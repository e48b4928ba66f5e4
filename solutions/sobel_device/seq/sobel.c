#include "pixel.h"

static bool validation(ppc_task *task) { return size_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  for (int y = 0; y < in->height; y++) {
    for (int x = 0; x < in->width; x++)
      task->out->result[y * in->width + x] = filter_pixel(in->pixels, in->height, in->width, y, x);
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
