#include "pixel.h"

static bool validation(ppc_task *task) { return size_is_valid(task->in); }

static bool run(ppc_task *task) {
  // The device cannot follow `task`.
  int height = task->in->height;
  int width = task->in->width;
  const uint8_t *pixels = task->in->pixels;
  uint8_t *result = task->out->result;
#pragma acc data copyin(pixels [0:height * width]) copyout(result [0:height * width])
#pragma acc parallel loop collapse(2)
  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++)
      result[y * width + x] = filter_pixel(pixels, height, width, y, x);
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
