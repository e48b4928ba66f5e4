#include "reduction.h"

#include <float.h>
#include <limits.h>
#include <math.h>

// A double holds every value of all three types.
static double load(ppc_type type, const void *values, int64_t index) {
  if (type == PPC_INT) return ((const int *)values)[index];
  return type == PPC_FLOAT ? ((const float *)values)[index] : ((const double *)values)[index];
}

static void store(ppc_type type, void *values, int64_t index, double value) {
  if (type == PPC_INT) {
    ((int *)values)[index] = (int)value;
  } else if (type == PPC_FLOAT) {
    ((float *)values)[index] = (float)value;
  } else {
    ((double *)values)[index] = value;
  }
}

static int64_t index_of(collective_call call, int rank, int i) {
  return (int64_t)rank * call.count + i;
}

static double highest(ppc_type type) {
  if (type == PPC_INT) return INT_MAX;
  return type == PPC_FLOAT ? FLT_MAX : DBL_MAX;
}

static double lowest(ppc_type type) { return type == PPC_INT ? INT_MIN : -highest(type); }

// Real sums leave room for rounding.
static double largest_magnitude(ppc_type type) {
  return type == PPC_INT ? INT_MAX : highest(type) / 2;
}

// What the ranks hold at one index. The first two show an accumulator that starts at 0.
typedef enum { POSITIVE, NEGATIVE, EXTREME, TIED, KINDS } operand_kind;

// No term is so small that its loss could hide in the tolerance.
static double summand(ppc_random *random, collective_call call, operand_kind kind) {
  double size = ppc_random_real(random, 1, 1000);
  if (kind == POSITIVE) return size;
  if (kind == NEGATIVE) return -size;
  if (kind == TIED) return 0.1 + call.ranks;
  size *= largest_magnitude(call.type) / 1001 / call.ranks;
  return ppc_random_int(random, 0, 1) ? size : -size;
}

// The operand that `wins` is the minimum or the maximum.
static double contender(ppc_random *random, collective_call call, operand_kind kind, bool wins) {
  bool is_high = wins == (call.op == PPC_MAX);
  if (kind == EXTREME) return is_high ? highest(call.type) : lowest(call.type);
  if (kind == TIED) {
    // Neighbours that a comparison in a narrower type, or with a margin, takes for equal.
    if (call.type == PPC_INT) return INT_MAX - 1 + is_high;
    return 1 + is_high * (call.type == PPC_FLOAT ? FLT_EPSILON : DBL_EPSILON);
  }
  double value = ppc_random_real(random, 1, 499) + (is_high ? 500 : 0);
  return kind == NEGATIVE ? value - 1001 : value;
}

void collective_fill_operands(ppc_random *random, collective_call call, void *send) {
  for (int i = 0; i < call.count; i++) {
    operand_kind kind = (operand_kind)(i % KINDS);
    int winner = call.ranks - 1 - i / KINDS % call.ranks;
    // After each rank has won once, none does: all hold the value that an accumulator starts at.
    if (i / KINDS == call.ranks) winner = -1;
    for (int rank = 0; rank < call.ranks; rank++) {
      store(call.type, send, index_of(call, rank, i),
            call.op == PPC_SUM ? summand(random, call, kind)
                               : contender(random, call, kind, rank == winner));
    }
  }
}

static double magnitude(collective_call call, const void *send, int i) {
  double sum = 0;
  for (int rank = 0; rank < call.ranks; rank++) {
    sum += fabs(load(call.type, send, index_of(call, rank, i)));
  }
  return sum;
}

bool collective_operands_are_sound(collective_call call, const void *send, ppc_objection *why) {
  for (int i = 0; i < call.count; i++) {
    for (int rank = 0; rank < call.ranks; rank++) {
      if (isfinite(load(call.type, send, index_of(call, rank, i)))) continue;
      return ppc_reject(why, "send[%d] on rank %d is not finite", i, rank);
    }
    if (call.op == PPC_SUM && magnitude(call, send, i) > largest_magnitude(call.type)) {
      return ppc_reject(why, "the absolute values of send[%d] add up to more than %.10g", i,
                        largest_magnitude(call.type));
    }
  }
  return true;
}

void collective_reduce(collective_call call, const void *send, void *recv) {
  for (int i = 0; i < call.count; i++) {
    double result = load(call.type, send, i);
    for (int rank = 1; rank < call.ranks; rank++) {
      double value = load(call.type, send, index_of(call, rank, i));
      if (call.op == PPC_SUM) result += value;
      if (call.op == PPC_MIN) result = fmin(result, value);
      if (call.op == PPC_MAX) result = fmax(result, value);
    }
    store(call.type, recv, i, result);
  }
}

void collective_reduce_tolerance(collective_call call, const void *send, void *allowed) {
  if (call.op != PPC_SUM || call.type == PPC_INT) return;
  double coarser = call.type == PPC_FLOAT ? FLT_EPSILON / DBL_EPSILON : 1;
  for (int i = 0; i < call.count; i++) {
    store(call.type, allowed, i, coarser * ppc_sum_tolerance(call.ranks, magnitude(call, send, i)));
  }
}
