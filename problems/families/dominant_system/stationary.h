// The family's three methods. Each adds a multiple of its equation's residual to every unknown.
#pragma once

#include <ppc/problem.h>

typedef enum { STATIONARY_JACOBI, STATIONARY_SEIDEL, STATIONARY_SIMPLE } stationary_method;

bool stationary_promised(stationary_method method, const ppc_input *in, ppc_objection *why);
void stationary_oracle(stationary_method method, const ppc_input *in, ppc_output *out);
bool stationary_check(stationary_method method, const ppc_input *in, const ppc_output *right,
                      const ppc_output *given, ppc_objection *why);
void stationary_cases(stationary_method method, ppc_cases *cases, int ranks);
void stationary_large_cases(ppc_cases *cases, int ranks, int share);
void stationary_shared_case(ppc_cases *cases, int ranks);
void stationary_timed_case(ppc_cases *cases, int ranks);

// Defines promised, oracle, check and cases for a method.
#define STATIONARY_DEFINE(method)                                                                  \
  static bool promised(const ppc_input *in, ppc_objection *why) {                                  \
    return stationary_promised(method, in, why);                                                   \
  }                                                                                                \
  static void oracle(const ppc_input *in, ppc_output *out) { stationary_oracle(method, in, out); } \
  static bool check(const ppc_input *in, const ppc_output *right, const ppc_output *given,         \
                    ppc_objection *why) {                                                          \
    return stationary_check(method, in, right, given, why);                                        \
  }                                                                                                \
  static void cases(ppc_cases *cases, int ranks) { stationary_cases(method, cases, ranks); }
