#include "rank/worker/own_tests.h"

#include <gtest/gtest.h>

#include <string>

namespace {

class FailureForwarder : public testing::EmptyTestEventListener {
 public:
  explicit FailureForwarder(ppc_test_failure_handler on_failure) : on_failure_(on_failure) {}

  void OnTestStart(const testing::TestInfo &test) override {
    test_ = std::string(test.test_suite_name()) + "." + test.name();
  }

  void OnTestPartResult(const testing::TestPartResult &part) override {
    if (!part.failed()) return;
    const char *file = part.file_name() != nullptr ? part.file_name() : "";
    on_failure_(test_.c_str(), file, part.line_number(), part.message());
  }

 private:
  ppc_test_failure_handler on_failure_;
  std::string test_;
};

}  // namespace

int ppc_run_own_tests(ppc_test_failure_handler on_failure) {
  testing::InitGoogleTest();
  testing::UnitTest &tests = *testing::UnitTest::GetInstance();
  testing::TestEventListeners &listeners = tests.listeners();
  delete listeners.Release(listeners.default_result_printer());
  listeners.Append(new FailureForwarder(on_failure));
  // Failures have reached the judge through the listener by now.
  [[maybe_unused]] const int status = RUN_ALL_TESTS();
  return tests.test_to_run_count();
}
