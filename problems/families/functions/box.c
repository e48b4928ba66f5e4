#include "box.h"

#include <float.h>

#define FARTHEST_LIMIT 1e6
#define LARGEST_RATE 1e12
#define LARGEST_TERM 1e100

ppc_box ppc_box_of(ppc_formula *f, int dimensions, const double *lower, const double *upper) {
  ppc_box box = {.f = f, .dimensions = dimensions};
  for (int axis = 0; axis < dimensions; axis++) {
    box.lower[axis] = lower[axis];
    box.upper[axis] = upper[axis];
  }
  return box;
}

double ppc_box_volume(const ppc_box *box) {
  double volume = 1;
  for (int axis = 0; axis < box->dimensions; axis++) volume *= ppc_box_width(box, axis);
  return volume;
}

ppc_factor_bounds ppc_box_factor(const ppc_box *box, const ppc_term *term, int axis) {
  const ppc_factor *factor = &term->factors[axis];
  double reach = ppc_box_reach(box, axis);
  double first = ppc_factor_value(factor, box->lower[axis]);
  double last = ppc_factor_value(factor, box->upper[axis]);
  ppc_factor_bounds bounds = {.low = fmin(first, last), .high = fmax(first, last)};
  if (factor->kind == PPC_COSINE || factor->kind == PPC_SINE) {
    bounds = (ppc_factor_bounds){.low = -1, .high = 1, .slope = fabs(factor->rate)};
  } else if (factor->kind == PPC_EXPONENTIAL) {
    bounds.slope = fabs(factor->rate) * bounds.high;
  } else if (factor->kind == PPC_POWER) {
    if (box->lower[axis] < 0 && box->upper[axis] > 0) bounds.low = fmin(bounds.low, 0);
    bounds.slope = factor->power * pow(reach, factor->power - 1);
  }
  bounds.height = fmax(fabs(bounds.low), fabs(bounds.high));
  double roundings = 4 + factor->power + 2 * (fabs(factor->rate) * reach + fabs(factor->shift));
  bounds.noise = roundings * DBL_EPSILON * bounds.height;
  return bounds;
}

// Whether no product of some of its factors is too large.
static bool term_is_tame(const ppc_box *box, const ppc_term *term) {
  double size = fmax(fabs(term->scale), 1);
  for (int axis = 0; axis < box->dimensions; axis++) {
    const ppc_factor *factor = &term->factors[axis];
    if (fabs(factor->rate) > LARGEST_RATE || fabs(factor->shift) > LARGEST_RATE) return false;
    size *= fmax(ppc_box_factor(box, term, axis).height, 1);
  }
  return !isnan(term->scale) && size <= LARGEST_TERM;
}

bool ppc_box_is_tame(const ppc_box *box, ppc_objection *why) {
  // NOLINTBEGIN(clang-analyzer-core.CallAndMessage): there are at most four axes.
  for (int axis = 0; axis < box->dimensions; axis++) {
    if (!(box->lower[axis] <= box->upper[axis]) || ppc_box_reach(box, axis) > FARTHEST_LIMIT) {
      return ppc_reject(why, "the limits of %c must be in order, and between -%g and %g",
                        "xyzw"[axis], FARTHEST_LIMIT, FARTHEST_LIMIT);
    }
  }
  int used = ppc_formula_dimensions(box->f);
  if (used > box->dimensions) {
    return ppc_reject(why, "f uses %c, which has no limits", "xyzw"[used - 1]);
  }
  // NOLINTEND(clang-analyzer-core.CallAndMessage)
  for (int t = 0; t < box->f->count; t++) {
    if (term_is_tame(box, &box->f->terms[t])) continue;
    return ppc_reject(why, "term %d of f can exceed %g, or has a number above %g in brackets",
                      t + 1, LARGEST_TERM, LARGEST_RATE);
  }
  return true;
}

double ppc_box_spread(const ppc_box *box) {
  double spread = 0;
  for (const ppc_term *term = box->f->terms; term < box->f->terms + box->f->count; term++) {
    double low = term->scale;
    double high = term->scale;
    for (int axis = 0; axis < box->dimensions; axis++) {
      ppc_factor_bounds by = ppc_box_factor(box, term, axis);
      double ends[] = {low * by.low, low * by.high, high * by.low, high * by.high};
      low = fmin(fmin(ends[0], ends[1]), fmin(ends[2], ends[3]));
      high = fmax(fmax(ends[0], ends[1]), fmax(ends[2], ends[3]));
    }
    spread += high - low;
  }
  return spread;
}

// A bound on the term without its factor on the axis `except`, which is -1 for none.
static double height_without(const ppc_box *box, const ppc_term *term, int except) {
  double height = fabs(term->scale);
  for (int axis = 0; axis < box->dimensions; axis++) {
    if (axis != except) height *= ppc_box_factor(box, term, axis).height;
  }
  return height;
}

double ppc_box_slope(const ppc_box *box, int axis) {
  double slope = 0;
  for (const ppc_term *term = box->f->terms; term < box->f->terms + box->f->count; term++) {
    slope += ppc_box_factor(box, term, axis).slope * height_without(box, term, axis);
  }
  return slope;
}

double ppc_box_height(const ppc_box *box) {
  double height = 0;
  for (int t = 0; t < box->f->count; t++) height += height_without(box, &box->f->terms[t], -1);
  return height;
}

double ppc_box_noise(const ppc_box *box) {
  double noise = box->f->count * DBL_EPSILON * ppc_box_height(box);
  for (const ppc_term *term = box->f->terms; term < box->f->terms + box->f->count; term++) {
    for (int axis = 0; axis < box->dimensions; axis++) {
      noise += ppc_box_factor(box, term, axis).noise * height_without(box, term, axis);
    }
  }
  return noise;
}

ppc_term *ppc_box_add_term(const ppc_box *box, double scale) {
  ppc_term *term = &box->f->terms[box->f->count++];
  *term = (ppc_term){.scale = scale};
  return term;
}

ppc_factor ppc_box_wave(const ppc_box *box, int axis, double periods, double crest) {
  double rate = 2 * M_PI * periods / ppc_box_width(box, axis);
  return (ppc_factor){.kind = PPC_COSINE, .rate = rate, .shift = -rate * crest};
}
