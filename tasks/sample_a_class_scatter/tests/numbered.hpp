#pragma once

#include <numeric>

#include "sample_a_class_scatter/common/include/common.hpp"

namespace sample_a_class_scatter {

// Each value is its own index, so a portion shows where it came from.
inline InType NumberedInput(int count, int root) {
  InType in{OutType(static_cast<std::size_t>(count) * ppc::util::GetNumProc()), count, root};
  std::iota(in.values.begin(), in.values.end(), 0.0);
  return in;
}

inline bool IsOwnPortion(const OutType &output, int count) {
  OutType expected(count);
  std::iota(expected.begin(), expected.end(), static_cast<double>(ppc::util::GetMPIRank()) * count);
  return output == expected;
}

}  // namespace sample_a_class_scatter
