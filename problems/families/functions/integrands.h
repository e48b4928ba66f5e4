// Seeded functions and boxes for the cases of the integration problems.
#pragma once

#include "box.h"

typedef enum {
  PPC_INTEGRAND_WHOLE,     // a polynomial with whole numbers, to be worked out by hand
  PPC_INTEGRAND_CONSTANT,  // which Monte Carlo gets exactly
  PPC_INTEGRAND_SMOOTH,    // positive, so that a lost or doubled node shows
  PPC_INTEGRAND_NEGATIVE,  // and so are the coordinates
  PPC_INTEGRAND_SIGNED,
  PPC_INTEGRAND_FAR,     // from the origin
  PPC_INTEGRAND_NARROW,  // along the last axis
  PPC_INTEGRAND_FLAT,    // along the last axis, so the integral is 0
  PPC_INTEGRAND_RAMP,    // shows random points that are off centre
  PPC_INTEGRAND_WAVE,    // shows those that crowd at the centre
  PPC_INTEGRAND_SADDLE,  // shows coordinates that depend on each other
} ppc_integrand;

const char *ppc_integrand_name(ppc_integrand kind);

// Writes the function into `f`, and returns its box.
ppc_box ppc_draw_integrand(ppc_random *random, ppc_integrand kind, int dimensions, ppc_formula *f);
