#include <gmock/gmock.h>

#include "support/task.h"

namespace {

using testing::HasSubstr;

const fs::path kSolution = "solutions/vector_sum";

std::string TestThatExpects(const std::string &sum) {
  return R"(#include <gtest/gtest.h>
#include <ppc/problems/vector_sum.h>
#include <ppc/testing.h>
#include <fstream>
TEST(Mine, Adds) {
  int32_t values[2] = {};
  std::ifstream("data/values.txt") >> values[0] >> values[1];
  ppc_input in = {2, values};
  ppc_output out = {3};
  ASSERT_TRUE(ppc_task_execute(&in, &out));
  EXPECT_GE(out.sum, )" +
         sum + ");\n}\n";
}

TEST(OwnCases, RunWithAndWithoutOutputs) {
  const Task task(kSolution);
  const auto cases_run = [&] {
    return task.Run("test", {"--ranks", "3"}).json["technologies"]["mpi"]["cases_run"].number();
  };
  const double before = cases_run();
  task.Write("tests/a.json", R"({"in": {"n": 2, "values": [1, 2]}, "out": {"sum": 3}})");
  task.Write("tests/b.json", R"({"in": {"n": 1, "values": [5]}})");
  task.Write("tests/invalid.json", R"({"in": {"n": -4}})");
  EXPECT_EQ(cases_run(), before + 3);
}

TEST(OwnCases, AWrongExpectationIsBlamedOnTheFile) {
  const Task task(kSolution);
  task.Write("tests/a.json", R"({"in": {"n": 2, "values": [1, 2]}, "out": {"sum": 4}})");
  const Json finding = task.Run("test", {"--tech", "seq"}).finding();
  EXPECT_EQ(finding["kind"].text(), "wrong_result");
  EXPECT_EQ(finding["file"].text(), "tests/a.json");
}

TEST(OwnTests, CanCheckAnOutputOnTheRootAlone) {
  const Task task(kSolution);
  task.Write("data/values.txt", "1 4");
  task.Write("tests/mine.cpp", TestThatExpects("5"));
  EXPECT_THAT(task.Run("test", {"--ranks", "2"}).out, HasSubstr("ppc_test_rank()"));
  task.Replace("tests/mine.cpp", "EXPECT_GE", "if (ppc_test_rank() == 0) EXPECT_GE");
  const Outcome outcome = task.Run("test", {"--ranks", "2"});
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_EQ(outcome.json["findings"].size(), 0U);
}

TEST(OwnTests, RunInEveryTechnologyAndNameTheFailingLine) {
  const Task task(kSolution);
  task.Write("data/values.txt", "1 2");
  task.Write("tests/mine.cpp", TestThatExpects("0"));
  const Outcome passed = task.Run("test", {"--ranks", "1,3"});
  EXPECT_EQ(passed.status, 0) << passed;
  EXPECT_EQ(passed.json["technologies"]["seq"]["own_tests_run"].number(), 1);
  EXPECT_EQ(passed.json["technologies"]["mpi"]["own_tests_run"].number(), 2);

  task.Write("tests/mine.cpp", TestThatExpects("4"));
  const Json finding = task.Run("test", {"--ranks", "2"}).finding();
  EXPECT_THAT(finding["message"].text(), HasSubstr("Mine.Adds"));
  EXPECT_EQ(finding["file"].text(), "tests/mine.cpp");
  EXPECT_EQ(finding["line"].number(), 11);
}

TEST(OwnTests, MayUseAnyLibraryCallButStartNoProcess) {
  const Task task("vector_sum", "seq");
  task.Write("seq/sum.c", SumWith(""));
  task.Write("tests/mine.cpp",
             "#include <gtest/gtest.h>\n#include <pthread.h>\n#include <unistd.h>\n"
             "TEST(Mine, Threads) { pthread_create(nullptr, nullptr, nullptr, nullptr); }\n"
             "TEST(Mine, Forks) { fork(); }\n");
  const Json finding = task.Run("test").finding();
  EXPECT_THAT(finding["message"].text(), testing::StartsWith("Forbidden call: fork."));
  EXPECT_EQ(finding["file"].text(), "tests/mine.cpp");
  EXPECT_EQ(finding["line"].number(), 5);
}

TEST(OwnTests, ThatUseMpiDoNotFailSeq) {
  const Task task(kSolution);
  task.Write("tests/mine.cpp",
             "#include <gtest/gtest.h>\n#include <mpi.h>\n"
             "TEST(Mine, Meets) { EXPECT_EQ(MPI_Barrier(MPI_COMM_WORLD), MPI_SUCCESS); }\n"
             "int main() { return RUN_ALL_TESTS(); }\n");
  const Outcome outcome = task.Run("test", {"--ranks", "2"});
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_EQ(outcome.json["technologies"]["mpi"]["own_tests_run"].number(), 1);
}

}  // namespace
