#include <gtest/gtest.h>

#include <array>
#include <string>
#include <tuple>

#include "sample_a_class_scatter/mpi/include/ops_mpi.hpp"
#include "sample_a_class_scatter/seq/include/ops_seq.hpp"
#include "sample_a_class_scatter/tests/numbered.hpp"
#include "util/include/func_test_util.hpp"

namespace sample_a_class_scatter {
namespace {

using TestType = std::tuple<int, int>;  // the count, and the root as far as there are ranks

class ScatterTests : public ppc::util::BaseRunFuncTests<InType, OutType, TestType> {
 public:
  static std::string PrintTestParam(const TestType &test) {
    return std::to_string(std::get<0>(test)) + "_from_" + std::to_string(std::get<1>(test));
  }

 protected:
  InType GetTestInputData() final {
    const auto [count, root] = std::get<2>(GetParam());
    return NumberedInput(count, root % ppc::util::GetNumProc());
  }

  bool CheckTestOutputData(OutType &output) final {
    return IsOwnPortion(output, std::get<0>(std::get<2>(GetParam())));
  }
};

TEST_P(ScatterTests, GivesEachRankItsPortion) { ExecuteTest(GetParam()); }

const std::array<TestType, 5> kTests = {{{0, 0}, {1, 0}, {3, 1}, {7, 5}, {20000, 2}}};

const auto kAll = std::tuple_cat(
    ppc::util::AddFuncTask<ScatterMPI, InType>(kTests, PPC_SETTINGS_sample_a_class_scatter),
    ppc::util::AddFuncTask<ScatterSEQ, InType>(kTests, PPC_SETTINGS_sample_a_class_scatter));

INSTANTIATE_TEST_SUITE_P(Sizes, ScatterTests, ppc::util::ExpandToValues(kAll),
                         ScatterTests::PrintFuncTestName<ScatterTests>);

}  // namespace
}  // namespace sample_a_class_scatter
