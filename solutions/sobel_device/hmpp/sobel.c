#include "pixel.h"

static bool validation(ppc_task *task) { return size_is_valid(task->in); }

#pragma hmpp edges codelet, target = CUDA, args[result].io = out
static void find_edges(int height, int width, const uint8_t pixels[height * width],
                       uint8_t result[height * width]) {
#pragma hmppcg gridify(y, x)
  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++)
      result[y * width + x] = filter_pixel(pixels, height, width, y, x);
  }
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
#pragma hmpp edges callsite, asynchronous
  find_edges(in->height, in->width, in->pixels, task->out->result);
  // The host is free here, but the result is not there yet.
#pragma hmpp edges synchronize
#pragma hmpp edges release
  return true;
}

PPC_TASK(.validation = validation, .run = run);
