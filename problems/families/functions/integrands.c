#include "integrands.h"

const char *ppc_integrand_name(ppc_integrand kind) {
  static const char *const names[] = {"whole",  "constant", "smooth", "negative", "signed", "far",
                                      "narrow", "flat",     "ramp",   "wave",     "saddle"};
  return names[kind];
}

// No two axes have the same width, and none has the width 1, so that a wrong volume shows.
static void draw_limits(ppc_random *random, ppc_integrand kind, ppc_box *box, int axis) {
  double width = (axis + 1) * ppc_random_real(random, 1.25, 1.5);
  double lower = ppc_random_real(random, -2, 2);
  if (kind == PPC_INTEGRAND_WHOLE) {
    width = axis + 2;
    lower = (double)ppc_random_int(random, 1, 3);
  }
  if (kind == PPC_INTEGRAND_NEGATIVE) lower -= 9;
  if (kind == PPC_INTEGRAND_FAR) lower += 1000;
  if (kind == PPC_INTEGRAND_RAMP) lower += 4 + 8 * axis;
  if (kind == PPC_INTEGRAND_SADDLE) lower = -width / 2;
  if (kind == PPC_INTEGRAND_NARROW && axis == box->dimensions - 1) {
    width *= 1e-10;
    lower *= 1e-10;
  }
  box->lower[axis] = lower;
  box->upper[axis] = lower + width;
}

static ppc_factor power(int exponent) { return (ppc_factor){.kind = PPC_POWER, .power = exponent}; }

// Of the fourth degree, which none of the rules gets exactly.
static void add_polynomial(ppc_random *random, const ppc_box *box) {
  ppc_term *term = ppc_box_add_term(box, (double)ppc_random_int(random, 1, 5));
  for (int axis = 0; axis < box->dimensions; axis++) term->factors[axis] = power(4 - axis);
  ppc_box_add_term(box, (double)ppc_random_int(random, 1, 9));
}

// Its values are within 2 of the level.
static void add_smooth(ppc_random *random, const ppc_box *box, double level) {
  ppc_box_add_term(box, level);
  ppc_term *waves = ppc_box_add_term(box, ppc_random_real(random, 0.5, 1));
  ppc_term *growth = ppc_box_add_term(box, ppc_random_real(random, 0.5, 1));
  for (int axis = 0; axis < box->dimensions; axis++) {
    double crest = ppc_random_real(random, box->lower[axis], box->upper[axis]);
    waves->factors[axis] = ppc_box_wave(box, axis, ppc_random_real(random, 0.6, 0.9), crest);
    double rate = ppc_random_real(random, 0.5, 1.5) / ppc_box_width(box, axis);
    growth->factors[axis] =
        (ppc_factor){.kind = PPC_EXPONENTIAL, .rate = rate, .shift = -rate * box->upper[axis]};
  }
}

// Each axis adds the same to the spread, so a fault on any one of them shows.
static void add_probe(ppc_integrand kind, const ppc_box *box, int axis) {
  double width = ppc_box_width(box, axis);
  if (kind == PPC_INTEGRAND_RAMP) {
    ppc_box_add_term(box, 1 / width)->factors[axis] = power(1);
  } else if (kind == PPC_INTEGRAND_WAVE) {
    ppc_box_add_term(box, 1)->factors[axis] = ppc_box_wave(box, axis, 1, box->lower[axis]);
  } else if (axis > 0) {
    ppc_term *term = ppc_box_add_term(box, 1 / (width * ppc_box_width(box, axis - 1)));
    term->factors[axis - 1] = term->factors[axis] = power(1);
  }
}

ppc_box ppc_draw_integrand(ppc_random *random, ppc_integrand kind, int dimensions, ppc_formula *f) {
  *f = (ppc_formula){0};
  ppc_box box = {.f = f, .dimensions = dimensions};
  for (int axis = 0; axis < dimensions; axis++) draw_limits(random, kind, &box, axis);
  double level = ppc_random_real(random, 2, 4);
  switch (kind) {
    case PPC_INTEGRAND_WHOLE:
      add_polynomial(random, &box);
      break;
    case PPC_INTEGRAND_CONSTANT:
      ppc_box_add_term(&box, level);
      break;
    case PPC_INTEGRAND_NEGATIVE:
      add_smooth(random, &box, -1 - level);
      break;
    case PPC_INTEGRAND_SIGNED:
      add_smooth(random, &box, -0.5);
      break;
    case PPC_INTEGRAND_RAMP:
    case PPC_INTEGRAND_WAVE:
    case PPC_INTEGRAND_SADDLE:
      for (int axis = 0; axis < dimensions; axis++) add_probe(kind, &box, axis);
      break;
    default:
      add_smooth(random, &box, level);
  }
  if (kind == PPC_INTEGRAND_FLAT) box.upper[dimensions - 1] = box.lower[dimensions - 1];
  return box;
}
