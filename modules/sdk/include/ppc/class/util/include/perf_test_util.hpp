// The base of a task's performance suite, whose input is the timed case.
#pragma once

#include "ppc/class/performance/include/performance.hpp"
#include "ppc/class/suite.hpp"

namespace ppc::util {

using performance::PerfAttr;

template <typename InType, typename OutType>
using PerfTestParam = std::tuple<suite::Getter<InType, OutType>, std::string,
                                 performance::PerfResults::TypeOfRunning>;

template <typename InType, typename OutType>
class BaseRunPerfTests
    : public suite::Fixture<InType, OutType, performance::PerfResults::TypeOfRunning> {
 public:
  static std::string CustomPerfTestName(
      const ::testing::TestParamInfo<PerfTestParam<InType, OutType>> &info) {
    return performance::GetStringParamName(std::get<2>(info.param)) + "_" + std::get<1>(info.param);
  }

 protected:
  // Suites override it, and it has no effect: the exact clock needs one run, and no timer.
  virtual void SetPerfAttributes(PerfAttr & /*attributes*/) {}

  void ExecuteTest(const PerfTestParam<InType, OutType> &test) {
    this->ExecuteWith(std::get<0>(test), std::get<1>(test), task::StateOfTesting::kPerf);
  }
};

template <typename InType, typename... Classes>
auto MakeAllPerfTasks(const std::string &settings_path, std::string_view part = {}) {
  return std::make_tuple(std::make_tuple(task::TaskGetter<Classes, InType>,
                                         suite::NameOf<Classes>(settings_path, part),
                                         performance::PerfResults::TypeOfRunning::kPipeline)...);
}

template <typename Tuple>
suite::Values<Tuple> TupleToGTestValues(const Tuple &tests) {
  return {tests};
}

}  // namespace ppc::util
