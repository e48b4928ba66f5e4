#include <gtest/gtest.h>

#include <array>
#include <string>

#include "sample_a_steps/mpi/include/ops_mpi.hpp"
#include "sample_a_steps/seq/include/ops_seq.hpp"
#include "util/include/func_test_util.hpp"

namespace sample_a_steps {
namespace {

using TestType = std::pair<int, long>;

class StepsTests : public ppc::util::BaseRunFuncTests<InType, OutType, TestType> {
 public:
  static std::string PrintTestParam(const TestType &test) { return std::to_string(test.first); }

 protected:
  InType GetTestInputData() final { return std::get<2>(GetParam()).first; }

  bool CheckTestOutputData(OutType &output) final {
    return output.sums[0] == std::get<2>(GetParam()).second;
  }
};

TEST_P(StepsTests, Add) { ExecuteTest(GetParam()); }

const std::array<TestType, 3> kTests = {{{0, 0}, {10, 61}, {100, 3117}}};
const auto kOfMpi = ppc::util::AddFuncTask<StepsMPI, InType>(kTests, PPC_SETTINGS_sample_a_steps);
const auto kOfSeq = ppc::util::AddFuncTask<StepsSEQ, InType>(kTests, PPC_SETTINGS_sample_a_steps);

INSTANTIATE_TEST_SUITE_P(Small, StepsTests,
                         ppc::util::ExpandToValues(std::tuple_cat(kOfMpi, kOfSeq)),
                         StepsTests::PrintFuncTestName<StepsTests>);

}  // namespace
}  // namespace sample_a_steps
