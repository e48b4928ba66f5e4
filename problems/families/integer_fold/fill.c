#include "fill.h"

void integer_fold_fill_plain(ppc_random *random, int32_t *values, int count) {
  ppc_fill_int32(random, values, count, 10, 89);
}

void integer_fold_plant(ppc_random *random, int32_t *values, int max_at, int min_at) {
  values[max_at] = (int32_t)ppc_random_int(random, 90, 99);
  values[min_at] = (int32_t)ppc_random_int(random, 1, 9);
}

void integer_fold_fill_ends(ppc_random *random, int32_t *values, int count, int sign) {
  integer_fold_fill_plain(random, values, count);
  integer_fold_plant(random, values, count - 1, 0);
  for (int i = 0; i < count; i++) values[i] *= sign;
}

void integer_fold_fill_narrow(ppc_random *random, int32_t *values, int count) {
  int32_t low = (int32_t)ppc_random_int(random, 1, 1000000000);
  ppc_fill_int32(random, values, count, low, low + 99999);
}
