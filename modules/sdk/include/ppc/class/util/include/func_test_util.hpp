// The base of a task's functional suite.
#pragma once

#include "ppc/class/suite.hpp"

namespace ppc::util {

template <typename InType, typename OutType, typename TestType = void>
using FuncTestParam = std::tuple<suite::Getter<InType, OutType>, std::string, TestType>;

template <typename InType, typename OutType, typename TestType = void>
using GTestFuncParam = ::testing::TestParamInfo<FuncTestParam<InType, OutType, TestType>>;

// Calls `run` with each test of the technology that `tag` names, such as "mpi".
template <typename Tests, typename Run>
void RunTestCasesWithTag(const Tests &tests, std::string_view tag, Run run) {
  const task::TypeOfTask wanted = suite::TypeNamed("_" + std::string(tag) + "_enabled");
  suite::ForEachTestOf(tests, [&](const auto &test) {
    if (suite::TypeNamed(std::get<1>(test)) == wanted) run(test);
  });
}

template <typename InType, typename OutType, typename TestType = void>
class BaseRunFuncTests : public suite::Fixture<InType, OutType, TestType> {
 public:
  template <typename Derived>
  static std::string PrintFuncTestName(const GTestFuncParam<InType, OutType, TestType> &info) {
    TestType values = std::get<2>(info.param);
    return std::get<1>(info.param) + "_" + Derived::PrintTestParam(values);
  }

 protected:
  void ExecuteTest(const FuncTestParam<InType, OutType, TestType> &test) {
    this->ExecuteWith(std::get<0>(test), std::get<1>(test), task::StateOfTesting::kFunc);
  }

  virtual void RunTestCase(const FuncTestParam<InType, OutType, TestType> &test) {
    ExecuteTest(test);
  }

  template <typename Tests>
  void RunTestCasesWithTag(const Tests &tests, std::string_view tag) {
    util::RunTestCasesWithTag(tests, tag, [this](const auto &test) { this->RunTestCase(test); });
  }

  static bool ShouldSkipTestCase(const FuncTestParam<InType, OutType, TestType> &test) {
    return suite::IsSkipped(std::get<1>(test));
  }
};

// A tuple with a test of the class for each element of the array `values`.
template <typename Class, typename InType, typename Array>
auto AddFuncTask(const Array &values, const std::string &settings_path,
                 std::string_view part = {}) {
  const std::string name = suite::NameOf<Class>(settings_path, part);
  const auto getter = task::TaskGetter<Class, InType>;
#ifdef PPC_IN_FULL
  const auto all = [&](const auto &...each) {
    return std::make_tuple(std::make_tuple(getter, name, each)...);
  };
  return std::apply(all, values);
#else
  suite::Batch<decltype(std::make_tuple(getter, name, values[0]))> batch;
  for (const auto &each : values) batch.tests.emplace_back(getter, name, each);
  return std::tuple<decltype(batch)>(std::move(batch));
#endif
}

template <typename Tuple>
suite::Values<Tuple> ExpandToValues(const Tuple &tests) {
  return {tests};
}

}  // namespace ppc::util
