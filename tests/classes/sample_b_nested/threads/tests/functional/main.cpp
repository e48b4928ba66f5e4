#include <gtest/gtest.h>

#include <array>

#include "sample_b_nested/threads/omp/include/ops_omp.hpp"
#include "sample_b_nested/threads/seq/include/ops_seq.hpp"
#include "sample_b_nested/threads/stl/include/ops_stl.hpp"
#include "util/include/func_test_util.hpp"

namespace sample_b_nested {
namespace {

class StepsTests : public ppc::util::BaseRunFuncTests<InType, OutType, int> {
  InType GetTestInputData() final { return 100; }
  bool CheckTestOutputData(OutType &output) final { return output == 3117; }
};

template <typename Class>
auto TestsOf() {
  return ppc::util::AddFuncTask<Class, InType>(std::array{0}, PPC_SETTINGS_sample_b_nested,
                                               "threads");
}

const auto kAll = std::tuple_cat(TestsOf<StepsSEQ>(), TestsOf<StepsOMP>(), TestsOf<StepsSTL>());

TEST_F(StepsTests, OfSeq) { RunTestCasesWithTag(kAll, "seq"); }
TEST_F(StepsTests, OfOmp) { RunTestCasesWithTag(kAll, "omp"); }
TEST_F(StepsTests, OfStl) { RunTestCasesWithTag(kAll, "stl"); }

}  // namespace
}  // namespace sample_b_nested
