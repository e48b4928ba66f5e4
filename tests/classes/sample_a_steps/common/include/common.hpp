#pragma once

#include <vector>

#include "task/include/task.hpp"

namespace sample_a_steps {

using InType = int;

struct OutType {
  int bound = 0;
  std::vector<long> sums = {0};
};

using BaseTask = ppc::task::Task<InType, OutType>;

inline int StepsOf(long number) {
  int steps = 0;
  for (; number > 1; steps++) number = number % 2 == 0 ? number / 2 : 3 * number + 1;
  return steps;
}

}  // namespace sample_a_steps
