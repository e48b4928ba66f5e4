#pragma once

#include <cstddef>
#include <vector>

#include "task/include/task.hpp"

namespace sample_a_class_scatter {

// Every rank is given all of this, but only the root may read `values`.
struct InType {
  std::vector<double> values;  // `count` for each rank, in the order of the ranks
  int count = 0;
  int root = 0;
};

using OutType = std::vector<double>;  // this rank's portion; for SEQ, the root's
using BaseTask = ppc::task::Task<InType, OutType>;

inline const double *PortionOf(const InType &in, int rank) {
  return in.values.data() + static_cast<std::ptrdiff_t>(rank) * in.count;
}

}  // namespace sample_a_class_scatter
