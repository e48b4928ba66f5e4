#include <gtest/gtest.h>

#include "sample_a_class_scatter/mpi/include/ops_mpi.hpp"
#include "sample_a_class_scatter/seq/include/ops_seq.hpp"
#include "sample_a_class_scatter/tests/numbered.hpp"
#include "util/include/perf_test_util.hpp"

namespace sample_a_class_scatter {
namespace {

class ScatterTiming : public ppc::util::BaseRunPerfTests<InType, OutType> {
  InType GetTestInputData() final { return NumberedInput(100000, 0); }
  bool CheckTestOutputData(OutType &output) final { return IsOwnPortion(output, 100000); }
};

TEST_P(ScatterTiming, Runs) { ExecuteTest(GetParam()); }

const auto kAll = ppc::util::MakeAllPerfTasks<InType, ScatterMPI, ScatterSEQ>(
    PPC_SETTINGS_sample_a_class_scatter);

INSTANTIATE_TEST_SUITE_P(Large, ScatterTiming, ppc::util::TupleToGTestValues(kAll),
                         ScatterTiming::CustomPerfTestName);

}  // namespace
}  // namespace sample_a_class_scatter
