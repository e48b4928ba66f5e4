// What a check cannot tell is pending, and the same files get the same verdict.
#include <gmock/gmock.h>

#include <sstream>

#include "support/task.h"

namespace {

using testing::HasSubstr;

// vector_sum, with `body` as its run.
Task &Solve(Task &task, const std::string &technology, const std::string &limits,
            const std::string &body) {
  WriteFile(task.course_file(), "limits: {baseline_factor: 1, " + limits + "}\n");
  task.Write("common/world.h", ReadFile(SourcePath("tests/submissions/world.h")));
  task.Write(technology + "/sum.c", R"(#include <ppc/problems/vector_sum.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include "world.h"
static bool validation(ppc_task *task) { return task->in->n >= 0; }
static bool run(ppc_task *task) {
  int n = task->in->n;
  const int32_t *values = task->in->values;
  int64_t sum = 0;
)" + body + R"(
  task->out->sum = sum;
  return true;
}
PPC_TASK(.validation = validation, .run = run);
)");
  return task;
}

const std::string kSum = "for (int i = 0; values && i < n; i++) sum += values[i];\n";
const std::string kFlood = "for (int i = 0; i < 1024; i++) printf(\"%4096d\", i);\n";

Json CheckNamed(const Outcome &outcome, const char *technology, const std::string &name) {
  const Json checks = outcome.json["technologies"][technology]["checks"];
  for (size_t i = 0; i < checks.size(); i++) {
    if (checks.at(i)["name"].text() == name) return checks.at(i);
  }
  return {};
}

void ExpectPending(const Outcome &outcome, const char *technology, const std::string &check) {
  SCOPED_TRACE(outcome);
  EXPECT_EQ(outcome.status, 3);
  EXPECT_EQ(outcome.json["verdict"].text(), "pending");
  const Json open = CheckNamed(outcome, technology, check);
  EXPECT_EQ(open["outcome"].text(), "inconclusive");
  EXPECT_THAT(open["reason"].text(), HasSubstr("which is over a limit"));
  EXPECT_THAT(outcome.out, HasSubstr(open["cure"].text()));
  EXPECT_THAT(open["cure"].text(), HasSubstr("limits"));
  EXPECT_EQ(CheckNamed(outcome, technology, "cases")["outcome"].text(), "passed");
}

TEST(Checks, AnIdleRankBehindALimitIsPendingAndEarnsNothingYet) {
  Task task("vector_sum", "mpi");
  Solve(task, "mpi", "output_mib: 1", "if (n > 1000000) " + kFlood + kSum);
  const Outcome outcome = task.Run("check", {"--ranks", "3"});
  ExpectPending(outcome, "mpi", "sharing among ranks");
  EXPECT_EQ(outcome.json["points"]["earned"].number(), 0);
  const Json item = outcome.json["points"]["items"].at(1);
  EXPECT_TRUE(item["earned"].is_null());
  EXPECT_THAT(item["pending"].text(), HasSubstr("sharing among ranks is inconclusive"));
}

TEST(Checks, ARaceBehindALimitIsPending) {
  Task task("vector_sum", "omp");
  Solve(task, "omp", "output_mib: 1", "static int last;\nif (n > 1000000) " + kFlood + R"(
#pragma omp parallel for reduction(+ : sum)
  for (int i = 0; i < n; i++) sum += values[i], n > 1000000 ? last = i : 0;)");
  ExpectPending(task.Run("test", {"--threads", "4"}), "omp", "races");
}

TEST(Checks, ALargeCaseOverALimitIsJudgedWithoutTheSanitizers) {
  Task task("vector_sum", "seq");
  const std::string loud = "if (n == 100103) " + kFlood;
  EXPECT_EQ(Solve(task, "seq", "output_mib: 1", loud + kSum).Run("test").status, 0);
  const Outcome narrow =
      Solve(task, "seq", "output_mib: 1", loud + "n = (uint16_t)n;" + kSum).Run("test");
  EXPECT_EQ(narrow.finding()["kind"].text(), "wrong_result") << narrow;
  Solve(task, "seq", "memory_mib: 16", R"(
  volatile char *table = n == 100103 ? malloc(80 << 20) : NULL;
  for (int at = 0; table && at < 80 << 20; at += 4096) table[at] = 1;
  free((char *)table);)" + kSum);
  ExpectPending(task.Run("test"), "seq", "large cases");
}

TEST(Checks, ALeakFailsOnTheSameCaseEachTimeAndInItsReplay) {
  Task task("vector_sum", "seq");
  Solve(task, "seq", "memory_mib: 256", "memset(malloc(3600000), 1, 3600000);" + kSum);
  const Json first = task.Run("test").finding();
  ASSERT_EQ(first["kind"].text(), "resource_limit");
  EXPECT_THAT(first["message"].text(), HasSubstr("memory that is never freed"));
  std::istringstream replay(first["replay"].text());
  const Words words{std::istream_iterator<std::string>(replay), {}};
  for (int turn = 0; turn < 2; turn++) {
    const Json again = PpcJson({words.begin() + 1, words.end()}).finding();
    EXPECT_EQ(again["message"].text(), first["message"].text());
  }
}

TEST(Checks, TheCompilerHasALimitOnItsOwnTime) {
  const Task task("vector_sum", "seq");
  WriteFile(task.course_file(), "limits: {build_seconds: 1}\n");
  std::string code =
      "constexpr int Spin(int n) { for (int i = 0; i < 200000; i++) n ^= i; return n; }\n";
  for (int i = 0; i < 1000; i++) code += "static_assert(Spin(" + std::to_string(i) + ") >= 0);\n";
  task.Write("seq/slow.cpp", code);
  EXPECT_THAT(task.Run("test").finding()["message"].text(), HasSubstr("did not finish within 1 s"));
}

// The pauses stand for a processor that needs more than the limit for this work.
TEST(Checks, ATimeLimitAllowsForASlowProcessorButNotForWaiting) {
  Task task("vector_sum", "seq");
  const auto with_work = [&](const std::string &steps) {
    return Solve(task, "seq", "case_seconds: 1.2",
                 "for (int part = 0; part < 4; part++) {\n"
                 "for (int i = 0; i < " +
                     steps + "; i++) {}\nusleep(400000); }" + kSum)
        .Run("test", {"--case", "n1_positive"});
  };
  const Outcome working = with_work("2100000");
  EXPECT_EQ(working.status, 0) << working;
  EXPECT_EQ(with_work("1").finding()["kind"].text(), "timeout");
}

}  // namespace
