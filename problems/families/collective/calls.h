// The arguments with which a collective is tried.
#pragma once

#include <ppc/problem.h>

typedef struct {
  int ranks;
  int root;
  int count;
  ppc_type type;
  ppc_op op;
} collective_call;

typedef struct {
  bool has_root;
  bool has_op;
  // Adds the case of this call, and fills its arrays. The call may be invalid.
  void (*add)(ppc_cases *cases, collective_call call, const char *name);
} collective_recipe;

void collective_cases(ppc_cases *cases, int ranks, const collective_recipe *recipe);
void collective_large_case(ppc_cases *cases, int ranks, int share, const collective_recipe *recipe);
void collective_timed_case(ppc_cases *cases, int ranks, const collective_recipe *recipe);

bool collective_is_valid(collective_call call);
