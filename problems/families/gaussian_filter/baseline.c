// The textbook loop over each pixel's neighbourhood.
#include <ppc/families/gaussian_filter.h>
#include <ppc/fields.h>

static int nearest(int index, int size) { return index < 0 ? 0 : index < size ? index : size - 1; }

static bool run(ppc_task *task) {
  static const int weights[3][3] = {{1, 2, 1}, {2, 4, 2}, {1, 2, 1}};
  const ppc_input *in = task->in;
  for (int y = 0; y < in->height; y++) {
    for (int x = 0; x < in->width; x++) {
      int sum = 0;
      for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
          int at = nearest(y + dy, in->height) * in->width + nearest(x + dx, in->width);
          sum += weights[dy + 1][dx + 1] * in->pixels[at];
        }
      }
      task->out->result[y * in->width + x] = (uint8_t)((sum + 8) / 16);
    }
  }
  return true;
}

PPC_TASK(.run = run);
