// The cases that every sort gets, whatever the type of its values.
#pragma once

#include <ppc/problem.h>

// Where the cases go. A family turns their whole numbers into its own values, in the same order.
typedef struct {
  ppc_cases *cases;
  ppc_draft (*add)(ppc_cases *cases, int n, const char *kind);
  void (*set)(ppc_input *in, int index, int32_t value);
} sort_orders;

void sort_orders_add_random(sort_orders to, int n, const char *kind, int32_t low, int32_t high);

// Few and short enough for a sort that sends one value at a time.
void sort_orders_add_short(sort_orders to, int ranks);

// What a sort of whole blocks needs on top of those.
void sort_orders_add_blockwise(sort_orders to, int ranks);

// The highest digit is the same in all values, so its count is as large as a block.
void sort_orders_add_large(sort_orders to, int n);

// Values in no order: no rank that sorts hands back what it got, and any spoiled value shows.
void sort_orders_add_shared(sort_orders to, int ranks);
