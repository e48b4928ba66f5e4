#include "calls.h"

#include <stdio.h>

enum { TYPES = 3, OPS = 3 };

// A variant numbers a pair of a type and an operation, and wraps round.
static void add(ppc_cases *cases, const collective_recipe *recipe, int ranks, int root, int count,
                int variant) {
  static const char *const type_names[TYPES] = {"int", "float", "double"};
  static const char *const op_names[OPS] = {"_sum", "_min", "_max"};
  collective_call call = {ranks, root, count, (ppc_type)(variant % TYPES),
                          (ppc_op)(variant / TYPES % OPS)};
  char root_name[32] = "";
  if (recipe->has_root) snprintf(root_name, sizeof root_name, "root%d_", root);
  char name[96];
  snprintf(name, sizeof name, "%scount%d_%s%s", root_name, count, type_names[call.type],
           recipe->has_op ? op_names[call.op] : "");
  recipe->add(cases, call, name);
}

void collective_cases(ppc_cases *cases, int ranks, const collective_recipe *recipe) {
  int roots = recipe->has_root ? ranks : 1;
  int variants = recipe->has_op ? TYPES * OPS : TYPES;
  // Some methods cut the array into a piece for each rank.
  const int counts[] = {0, 1, ranks - 1, ranks, ranks + 1, 1009};
  // Where there are many roots, they take turns at the variants.
  int turns = recipe->has_root ? 1 : variants;
  for (int root = 0; root < roots; root++) {
    // Long enough for every rank to hold the answer in each kind of operands.
    for (int variant = 0; variant < variants; variant++) {
      add(cases, recipe, ranks, root, 4 * ranks + 3, variant);
    }
    for (int i = 0; i < (int)(sizeof counts / sizeof *counts); i++) {
      for (int turn = 0; turn < turns; turn++) {
        add(cases, recipe, ranks, root, counts[i], ranks + root + 2 * i + turn);
      }
    }
  }
  // Too large for any MPI to buffer, and for a guessed array size.
  add(cases, recipe, ranks, 0, 20011, PPC_INT + TYPES * PPC_MAX);
  add(cases, recipe, ranks, roots / 2, 20011, PPC_FLOAT + TYPES * PPC_MIN);
  add(cases, recipe, ranks, roots - 1, 20011, PPC_DOUBLE + TYPES * PPC_SUM);

  add(cases, recipe, ranks, 0, -1, PPC_INT);
  add(cases, recipe, ranks, roots - 1, -7, PPC_DOUBLE);
  if (!recipe->has_root) return;
  add(cases, recipe, ranks, -1, 2, PPC_INT);
  add(cases, recipe, ranks, ranks, 2, PPC_FLOAT);
}

void collective_large_case(ppc_cases *cases, int ranks, int share,
                           const collective_recipe *recipe) {
  add(cases, recipe, ranks, recipe->has_root ? ranks / 3 : 0, share, PPC_INT);
}

// So few elements that the number of steps counts, not the bandwidth.
void collective_timed_case(ppc_cases *cases, int ranks, const collective_recipe *recipe) {
  add(cases, recipe, ranks, 0, 4, PPC_INT);
}

bool collective_is_valid(collective_call call) {
  return call.count >= 0 && call.root >= 0 && call.root < call.ranks;
}
