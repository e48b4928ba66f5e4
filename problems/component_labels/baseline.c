// The textbook flood fill, with a stack of its own.
#include <ppc/problems/component_labels.h>
#include <stdlib.h>

static void fill(const ppc_input *in, int first, int32_t label, int32_t *labels, int *stack) {
  int depth = 0;
  stack[depth++] = first;
  labels[first] = label;
  while (depth > 0) {
    int at = stack[--depth];
    for (int dy = -1; dy <= 1; dy++) {
      for (int dx = -1; dx <= 1; dx++) {
        int y = at / in->width + dy;
        int x = at % in->width + dx;
        if (y < 0 || y >= in->height || x < 0 || x >= in->width) continue;
        int next = y * in->width + x;
        if (!in->pixels[next] || labels[next]) continue;
        labels[next] = label;
        stack[depth++] = next;
      }
    }
  }
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int32_t *labels = task->out->labels;
  int area = in->height * in->width;
  int *stack = malloc(((size_t)area + 1) * sizeof *stack);
  for (int at = 0; at < area; at++) labels[at] = 0;
  int32_t count = 0;
  for (int at = 0; at < area; at++) {
    if (in->pixels[at] && !labels[at]) fill(in, at, ++count, labels, stack);
  }
  free(stack);
  return true;
}

PPC_TASK(.run = run);
