#pragma once

#include "task/include/task.hpp"

namespace sample_b_nested {

using InType = int;
using OutType = long;
using BaseTask = ppc::task::Task<InType, OutType>;

inline int StepsOf(long number) {
  int steps = 0;
  for (; number > 1; steps++) number = number % 2 == 0 ? number / 2 : 3 * number + 1;
  return steps;
}

}  // namespace sample_b_nested
