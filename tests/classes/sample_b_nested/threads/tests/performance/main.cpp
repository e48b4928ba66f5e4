#include <gtest/gtest.h>

#include "sample_b_nested/threads/omp/include/ops_omp.hpp"
#include "sample_b_nested/threads/seq/include/ops_seq.hpp"
#include "sample_b_nested/threads/stl/include/ops_stl.hpp"
#include "util/include/perf_test_util.hpp"

namespace sample_b_nested {
namespace {

class StepsTiming : public ppc::util::BaseRunPerfTests<InType, OutType> {
  InType GetTestInputData() final { return 10000; }
  bool CheckTestOutputData(OutType &output) final { return output == 849637; }
};

TEST_F(StepsTiming, Runs) {
  std::apply([this](const auto &...tests) { (ExecuteTest(tests), ...); },
             ppc::util::MakeAllPerfTasks<InType, StepsSEQ, StepsOMP, StepsSTL>(
                 PPC_SETTINGS_sample_b_nested, "threads"));
}

}  // namespace
}  // namespace sample_b_nested
