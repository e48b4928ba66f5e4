// For a problem's source: what stands behind an input of type ppc_function or ppc_function_nd.
//
// A formula is a sum of terms, each a number times at most one factor for each variable. That form
// lets an oracle integrate it exactly and bound its derivatives, whoever wrote the case.
#ifndef PPC_FORMULA_H
#define PPC_FORMULA_H

#include <math.h>

enum { PPC_FORMULA_VARIABLES = 4, PPC_FORMULA_TERMS = 32, PPC_FORMULA_HIGHEST_POWER = 16 };

typedef enum { PPC_ONE, PPC_POWER, PPC_COSINE, PPC_SINE, PPC_EXPONENTIAL } ppc_factor_kind;

// 1, x^power, or the cos, sin or exp of rate * x + shift. The other members stay 0.
typedef struct {
  ppc_factor_kind kind;
  int power;
  double rate;
  double shift;
} ppc_factor;

typedef struct {
  double scale;
  ppc_factor factors[PPC_FORMULA_VARIABLES];  // of x, y, z and w
} ppc_term;

typedef struct ppc_formula {
  int count;
  int effort;  // A task's call works the value out this many more times, to make it costly.
  ppc_term terms[PPC_FORMULA_TERMS];
} ppc_formula;

static inline double ppc_factor_value(const ppc_factor *factor, double x) {
  double argument = factor->rate * x + factor->shift;
  if (factor->kind == PPC_COSINE) return cos(argument);
  if (factor->kind == PPC_SINE) return sin(argument);
  if (factor->kind == PPC_EXPONENTIAL) return exp(argument);
  double product = 1;
  for (int i = 0; i < factor->power; i++) product *= x;
  return product;
}

// It reads only the coordinates that the formula uses.
static inline double ppc_formula_value(const ppc_formula *formula, const double *point) {
  double sum = 0;
  for (const ppc_term *term = formula->terms; term < formula->terms + formula->count; term++) {
    double product = term->scale;
    for (int v = 0; v < PPC_FORMULA_VARIABLES; v++) {
      if (term->factors[v].kind != PPC_ONE)
        product *= ppc_factor_value(&term->factors[v], point[v]);
    }
    sum += product;
  }
  return sum;
}

// How many coordinates a point needs: 3 if z is the last variable in use.
static inline int ppc_formula_dimensions(const ppc_formula *formula) {
  int dimensions = 0;
  for (int t = 0; t < formula->count; t++) {
    for (int v = dimensions; v < PPC_FORMULA_VARIABLES; v++) {
      if (formula->terms[t].factors[v].kind != PPC_ONE) dimensions = v + 1;
    }
  }
  return dimensions;
}

#endif
