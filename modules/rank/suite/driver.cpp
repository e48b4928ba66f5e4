// Runs one of GoogleTest's tests at a time, and passes its failures on.
#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>

#include "rank/suite/turn.h"

namespace ppc::suite {
namespace {

class FailureForwarder : public testing::EmptyTestEventListener {
  void OnTestPartResult(const testing::TestPartResult &part) override {
    if (!part.failed()) return;
    ppc_wire_test_failure failure = {.line = part.line_number(), .stage = PPC_STAGE_OWN_TESTS};
    snprintf(failure.file, sizeof failure.file, "%s", part.file_name() ? part.file_name() : "");
    snprintf(failure.text, sizeof failure.text, "%s", part.message());
    turn.host->fail(&failure, nullptr);
  }
};

std::vector<std::string> Register() {
  testing::InitGoogleTest();
  // An exception then ends the process where it was thrown, and so has a line.
  GTEST_FLAG_SET(catch_exceptions, false);
  testing::UnitTest &tests = *testing::UnitTest::GetInstance();
  delete tests.listeners().Release(tests.listeners().default_result_printer());
  tests.listeners().Append(new FailureForwarder);
  task::Stages::supervisor = Supervise;
  std::vector<std::string> names;
  for (int i = 0; i < tests.total_test_suite_count(); i++) {
    const testing::TestSuite &suite = *tests.GetTestSuite(i);
    if (suite.name() == std::string_view("GoogleTestVerification")) continue;
    for (int k = 0; k < suite.total_test_count(); k++)
      names.push_back(std::string(suite.name()) + "." + suite.GetTestInfo(k)->name());
  }
  return names;
}

const std::vector<std::string> &Names() {
  static const std::vector<std::string> names = Register();
  return names;
}

void Run(const std::string &name) {
  snprintf(turn.news.name, sizeof turn.news.name, "%s", name.c_str());
  turn.host->tell(&turn.news);
  PrepareSurroundings();
  std::string filter = name;
  std::ranges::replace(filter, '-', '?');
  std::ranges::replace(filter, ':', '?');
  GTEST_FLAG_SET(filter, filter);
  // Failures have reached the judge through the listener by now.
  [[maybe_unused]] const int status = RUN_ALL_TESTS();
}

}  // namespace
}  // namespace ppc::suite

const char *ppc_suite_list(void) {
  static std::string lines;
  for (const std::string &name : ppc::suite::Names())
    lines += name.substr(0, PPC_TEST_NAME_BYTES - 1) + "\n";
  return lines.c_str();
}

void ppc_suite_run(const ppc_wire_test *order, const ppc_suite_host *host) {
  using ppc::suite::turn;
  turn = {*order, host};
  for (uint32_t position = 0; const std::string &name : ppc::suite::Names()) {
    if ((order->position && ++position != order->position) || ppc::suite::IsSkipped(name)) continue;
    ppc::suite::Run(name);
    if (order->position || turn.news.used & PPC_USED_OWN_CLASS) break;
  }
}
