#include <gtest/gtest.h>

#include "sample_a_steps/mpi/include/ops_mpi.hpp"
#include "sample_a_steps/seq/include/ops_seq.hpp"
#include "util/include/perf_test_util.hpp"

namespace sample_a_steps {
namespace {

class StepsTiming : public ppc::util::BaseRunPerfTests<InType, OutType> {
  InType GetTestInputData() final { return 10000; }
  bool CheckTestOutputData(OutType &output) final { return output.sums[0] == 849637; }
};

TEST_P(StepsTiming, Runs) { ExecuteTest(GetParam()); }

const auto kAll =
    ppc::util::MakeAllPerfTasks<InType, StepsMPI, StepsSEQ>(PPC_SETTINGS_sample_a_steps);

INSTANTIATE_TEST_SUITE_P(Large, StepsTiming, ppc::util::TupleToGTestValues(kAll),
                         StepsTiming::CustomPerfTestName);

}  // namespace
}  // namespace sample_a_steps
