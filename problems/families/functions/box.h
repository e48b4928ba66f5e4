// A function on an interval, a rectangle or a box, and what its formula tells about it there.
#pragma once

#include <ppc/problem.h>

typedef struct {
  ppc_formula *f;
  int dimensions;
  double lower[PPC_FORMULA_VARIABLES];
  double upper[PPC_FORMULA_VARIABLES];
} ppc_box;

ppc_box ppc_box_of(ppc_formula *f, int dimensions, const double *lower, const double *upper);

static inline double ppc_box_width(const ppc_box *box, int axis) {
  return box->upper[axis] - box->lower[axis];
}

// The largest absolute value of a coordinate.
static inline double ppc_box_reach(const ppc_box *box, int axis) {
  return fmax(fabs(box->lower[axis]), fabs(box->upper[axis]));
}

double ppc_box_volume(const ppc_box *box);

// Whether the limits are in order, f has no other variables, and nothing can overflow.
bool ppc_box_is_tame(const ppc_box *box, ppc_objection *why);

// Bounds on one factor of a term, along its axis.
typedef struct {
  double low;
  double high;
  double height;  // on the absolute value
  double slope;   // on the absolute value of the derivative
  double noise;   // on the rounding error of a computed value
} ppc_factor_bounds;

ppc_factor_bounds ppc_box_factor(const ppc_box *box, const ppc_term *term, int axis);

// These bound all of f, term by term, so they can be too high and never too low.
double ppc_box_spread(const ppc_box *box);           // the greatest value less the least
double ppc_box_slope(const ppc_box *box, int axis);  // the absolute value of a partial derivative
double ppc_box_height(const ppc_box *box);           // the absolute value
double ppc_box_noise(const ppc_box *box);            // the rounding error of a computed value

// Appends a constant to f, whose factors the caller may then set.
ppc_term *ppc_box_add_term(const ppc_box *box, double scale);

// A cosine with so many periods along the axis, and a crest at `crest`.
ppc_factor ppc_box_wave(const ppc_box *box, int axis, double periods, double crest);
