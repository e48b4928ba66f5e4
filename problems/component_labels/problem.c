#include "component_labels.h"

#include <ppc/author.h>
#include <stdlib.h>

#include "families/binary_image/components.h"

typedef struct {
  int32_t *labels;
  int32_t count;
} labelling;

static void label(const ppc_input *in, const int *members, int count, void *context) {
  labelling *state = context;
  state->count++;
  for (int i = 0; i < count; i++) state->labels[members[i]] = state->count;
}

static void oracle(const ppc_input *in, ppc_output *out) {
  binary_image_visit(in, label, &(labelling){.labels = out->labels});
}

// A component's first pixel, and the label that the task gave it.
typedef struct {
  int32_t label;
  int at;
} sample;

static int by_label(const void *a, const void *b) {
  const sample *left = a;
  const sample *right = b;
  if (left->label != right->label) return left->label < right->label ? -1 : 1;
  return left->at - right->at;
}

// Takes a sample of each component, in the oracle's order.
static bool are_uniform(const ppc_input *in, const int32_t *right, const int32_t *given,
                        sample *samples, int *count, ppc_objection *why) {
  int width = in->width;
  for (int at = 0; at < in->height * width; at++) {
    if (right[at] ? given[at] <= 0 : given[at] != 0) {
      return ppc_reject(
          why, "the pixel in row %d, column %d is %s, but has the label %d", at / width, at % width,
          right[at] ? "foreground and needs a positive label" : "background and needs 0",
          given[at]);
    }
    if (!right[at]) continue;
    if (right[at] > *count) samples[(*count)++] = (sample){given[at], at};
    sample first = samples[right[at] - 1];
    if (first.label == given[at]) continue;
    return ppc_reject(why,
                      "the pixels in row %d, column %d and in row %d, column %d are connected, but "
                      "have the labels %d and %d",
                      first.at / width, first.at % width, at / width, at % width, first.label,
                      given[at]);
  }
  return true;
}

static bool are_distinct(int width, sample *samples, int count, ppc_objection *why) {
  qsort(samples, (size_t)count, sizeof *samples, by_label);
  for (int i = 1; i < count; i++) {
    sample a = samples[i - 1];
    sample b = samples[i];
    if (a.label != b.label) continue;
    return ppc_reject(why,
                      "the pixels in row %d, column %d and in row %d, column %d are not connected, "
                      "but both have the label %d",
                      a.at / width, a.at % width, b.at / width, b.at % width, a.label);
  }
  return true;
}

static bool check(const ppc_input *in, const ppc_output *right, const ppc_output *given,
                  ppc_objection *why) {
  sample *samples = calloc((size_t)in->height * (size_t)in->width + 1, sizeof *samples);
  int count = 0;
  bool holds = are_uniform(in, right->labels, given->labels, samples, &count, why) &&
               are_distinct(in->width, samples, count, why);
  free(samples);
  return holds;
}

PPC_PROBLEM(.title = "Labelling connected components", .oracle = oracle, .check = check,
            .review = {"Does each rank label only its own part, and are these labels merged and "
                       "not computed again?"},
            .timing.target_speedup = 2.4);
