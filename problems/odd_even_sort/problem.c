#include "odd_even_sort.h"

#include <ppc/author.h>
#include <stdlib.h>

#include "families/integer_sort/cases.h"

static bool may_send(const ppc_input *in, int ranks, int from, int to) {
  return abs(from - to) == 1;
}

// Short, since the sort takes quadratic time.
static void timed_case(ppc_cases *cases, int ranks) { integer_sort_add_timed(cases, 6007); }

// Shorter on several ranks, which may exchange a value in each of the n phases.
static void large_cases(ppc_cases *cases, int ranks, int share) {
  integer_sort_add_large(cases, ranks == 1 ? share / 10 + 7 : share / 24);
}

PPC_PROBLEM(.title = "Odd-even transposition sort", .cases = integer_sort_short_cases,
            .large_cases = large_cases, .bounds = {{"n", 20000}},
            .review = {"Do SEQ and the ranks sort in alternating odd and even phases?"},
            .may_send = may_send,
            .may_send_when =
                "point-to-point messages go only between the neighbours r and r + 1;\n"
                "use collectives to distribute the input and collect the result",
            .timing = {.add_case = timed_case, .target_speedup = 4});
