// The exact clock for threads.
#include <gmock/gmock.h>

#include "support/task.h"

namespace {

using testing::HasSubstr;

// Line 7 of a product has `directive`, and line 9 `guard`. A row costs `weight` times its share.
Outcome TimeRows(const std::string &directive, const std::string &guard = "",
                 const std::string &weight = "1", const Words &options = {}) {
  const Task task("matmul_rows", "omp");
  task.Write("common/multiply.h", ReadFile(SourcePath("solutions/matmul_rows/common/multiply.h")));
  task.Write("report.md", "A report.");
  task.Write("omp/rows.c", R"(#include "multiply.h"
static void one_row(const ppc_input *in, int i, double *c) {
  for (volatile int again = 0; again < )" +
                               weight + R"(; again++)
    multiply(1, in->k, in->n, in->a + i * in->k, in->b, c + i * in->n);
}
static bool run(ppc_task *task) {
)" + directive + R"(
  for (int i = 0; i < task->in->m; i++) {
)" + guard + R"(
    one_row(task->in, i, task->out->c);
  }
  return true;
}
PPC_TASK(.run = run);
)");
  return task.Run("perf", options);
}

Json Performance(const Outcome &outcome, const char *technology = "omp") {
  return outcome.json["technologies"][technology]["performance"];
}

double Speedup(const Outcome &outcome) { return Performance(outcome)["speedup"].number(); }

const std::string kFor = "#pragma omp parallel for";

TEST(ThreadClock, ALockAroundTheBodyEarnsNothing) {
  const Outcome outcome = TimeRows(kFor, "#pragma omp critical");
  EXPECT_NEAR(Speedup(outcome), 1, 0.1) << outcome;
  EXPECT_EQ(Performance(outcome)["score"].number(), 0);
  EXPECT_EQ(outcome.finding("warning")["kind"].text(), "not_parallel");
  EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr("the threads take turns"),
                                          HasSubstr("threads wait most at omp/rows.c:9")));
}

TEST(ThreadClock, AnUnevenScheduleScoresBelowAnEvenOne) {
  const std::string weight = "(i < in->m / 8 ? 3 : 1)";
  const Outcome blocks = TimeRows(kFor, "", weight);
  const Outcome cyclic = TimeRows(kFor + " schedule(static, 1)", "", weight);
  const Outcome dynamic = TimeRows(kFor + " schedule(dynamic)", "", weight);
  EXPECT_NEAR(Speedup(blocks), 8.0 / 3, 0.15) << blocks;
  EXPECT_NEAR(Speedup(cyclic), 6.3, 0.3) << cyclic;
  EXPECT_NEAR(Speedup(dynamic), 6.3, 0.3) << dynamic;
  EXPECT_LT(Performance(blocks)["score"].number(), Performance(cyclic)["score"].number());
  EXPECT_THAT(blocks.out, HasSubstr("threads wait most at omp/rows.c:7"));
}

TEST(ThreadClock, MoreThreadsThanCoresGainNothing) {
  const Outcome outcome = TimeRows(kFor + " num_threads(56)");
  EXPECT_NEAR(Performance(outcome)["measured_speedup"].number(), 7.8, 0.4) << outcome;
}

TEST(ThreadClock, ScalesTo64Cores) {
  const Json rows =
      TimeRows(kFor, "", "1", {"--scaling"}).json["technologies"]["omp"]["measurements"];
  ASSERT_EQ(rows.size(), 7U);
  EXPECT_EQ(rows.at(6)["threads"].number(), 64);
  EXPECT_GT(rows.at(6)["speedup"].number(), 40);
}

TEST(ThreadClock, EveryTechnologyIsScoredAlikeOnOneCore) {
  const Task task("solutions/quicksort_merge_threads");
  const Outcome free = Ppc({"perf", task.path(), "--json", "-"});
  Outcome confined = Execute({"taskset", "-c", std::to_string(sched_getcpu()), BuiltPath("bin/ppc"),
                              "perf", task.path(), "--json", "-"});
  EXPECT_EQ(free.out, confined.out);
  confined.json = Json::Parse(confined.out);
  for (const char *technology : {"omp", "threads", "tbb", "all"}) {
    const Json performance = Performance(confined, technology);
    EXPECT_EQ(performance["mode"].text(), "simulated");
    EXPECT_EQ(performance["ranks"].number() * performance["threads"].number(), 8);
    EXPECT_EQ(performance["score"].number(), 1) << technology;
  }
}

// Between them, these samples wait in every way that the libraries offer.
class ThreadConstructs : public testing::TestWithParam<const char *> {};

TEST_P(ThreadConstructs, RunOnVirtualCores) {
  const fs::path file = GetParam();
  const std::string technology = file.parent_path();
  const Task task("vector_sum", technology);
  task.Write(file, ReadFile(SourcePath("tests/submissions" / file)));
  for (const std::string header : {"team.h", "world.h"})
    task.Write("common/" + header, ReadFile(SourcePath("tests/submissions/" + header)));
  const Outcome outcome = task.Run("perf");
  EXPECT_GT(Performance(outcome, technology.c_str())["supported_speedup"].number(), 2) << outcome;
}

INSTANTIATE_TEST_SUITE_P(Samples, ThreadConstructs,
                         testing::Values("omp/doacross.c", "omp/every_construct.c", "omp/tasks.c",
                                         "threads/c11.c", "threads/barrier_and_locks.c",
                                         "threads/deadlines.c", "threads/fences.c",
                                         "threads/standard_library.cpp",
                                         "tbb/pipelines_and_queues.cpp", "all/threads_call_mpi.c"),
                         [](const auto &sample) { return SampleName(sample.param); });

}  // namespace
