// What surrounds the judging of threads. The faults themselves are in tests/submissions.
#include <gmock/gmock.h>

#include "support/task.h"

namespace {

using testing::HasSubstr;

class Threads : public testing::Test {
 protected:
  Threads() { WriteSum("#pragma omp parallel for reduction(+ : sum)", ""); }

  void WriteSum(const std::string &before, const std::string &inside) const {
    task_.Write("omp/sum.c",
                "#include <ppc/problems/vector_sum.h>\n"
                "static bool validation(ppc_task *task) { return task->in->n >= 0; }\n"
                "static bool run(ppc_task *task) {\n  int64_t sum = 0;\n" +
                    before + "\n  for (int i = 0; i < task->in->n; i++) {\n" + inside +
                    "\n    sum += task->in->values[i];\n  }\n"
                    "  task->out->sum = sum;\n  return true;\n}\n"
                    "PPC_TASK(.validation = validation, .run = run);\n");
  }

  static Json Omp(const Outcome &outcome) { return outcome.json["technologies"]["omp"]; }

  static std::vector<int> Counts(const Outcome &outcome) {
    const Json list = Omp(outcome)["passed_threads"];
    std::vector<int> counts(list.size());
    for (size_t i = 0; i < list.size(); i++) counts[i] = static_cast<int>(list.at(i).number());
    return counts;
  }

  const Task task_{"vector_sum", "omp"};
};

TEST_F(Threads, RunOnTheUsualCountsOrTheChosenOnes) {
  const Outcome usual = task_.Run("test");
  ASSERT_EQ(usual.status, 0) << usual;
  EXPECT_THAT(Counts(usual), testing::ElementsAre(1, 2, 3, 4, 7, 8));
  EXPECT_THAT(usual.out, HasSubstr("with no race"));
  const Outcome chosen = task_.Run("test", {"--threads", "5,12"});
  EXPECT_THAT(Counts(chosen), testing::ElementsAre(5, 12));
  EXPECT_THAT(Counts(task_.Run("test", {}, {{"PPC_NUM_THREADS", "6"}})), testing::ElementsAre(6));
  EXPECT_EQ(task_.Run("test", {"--threads", "0"}).status, 2);
}

TEST_F(Threads, ARaceHasACommandThatRepeatsIt) {
  WriteSum("#pragma omp parallel for", "");
  const Json race = task_.Run("test").finding();
  ASSERT_EQ(race["kind"].text(), "race");
  const std::string threads = std::to_string(static_cast<int>(race["threads"].number()));
  EXPECT_THAT(race["replay"].text(), HasSubstr("--threads " + threads));
  const Json again =
      task_.Run("test", {"--threads", threads, "--case", race["case"].text()}).finding();
  EXPECT_EQ(again["message"].text(), race["message"].text());
}

TEST_F(Threads, RealTimingGivesEachThreadsTimeAndScoresNoMoreThanTheCores) {
  const Outcome outcome = task_.Run("perf", {"--threads", "1,64", "--mode", "real"});
  ASSERT_EQ(outcome.status, 0) << outcome;
  const Json one = Omp(outcome)["measurements"].at(0);
  EXPECT_TRUE(one["score"].is_null());
  EXPECT_THAT(one["pending"].text(), HasSubstr("at least 2 threads"));
  const Json many = Omp(outcome)["measurements"].at(1);
  EXPECT_EQ(many["mode"].text(), "real");
  EXPECT_EQ(many["threads"].number(), 64);
  EXPECT_EQ(many["thread_cpu_seconds"].size(), 64U);
  EXPECT_LE(many["interval"].at(0).number(), many["interval"].at(1).number());
}

TEST_F(Threads, OneCoreLeavesARealScorePending) {
  const Outcome outcome =
      Execute({"taskset", "--cpu-list", std::to_string(sched_getcpu()), BuiltPath("bin/ppc"),
               "perf", task_.path(), "--threads", "2", "--mode", "real"});
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_THAT(outcome.out, HasSubstr("need a core each"));
}

TEST_F(Threads, MissingToolsAreNamedAndBreakNothingElse) {
  const Scratch prefix;
  ASSERT_EQ(Execute({"cmake", "--install", BuiltPath("."), "--prefix", prefix.path()}).status, 0);
  ASSERT_TRUE(fs::remove(prefix / "lib/ppc/libppc_tbb.so"));
  ASSERT_TRUE(fs::remove(prefix / "lib/ppc/worker-serial-race"));
  const std::string ppc = prefix / "bin/ppc";
  const Outcome doctor = Execute({ppc, "doctor"});
  EXPECT_EQ(doctor.status, 0) << doctor;
  EXPECT_THAT(doctor.out, testing::AllOf(HasSubstr("libtbb-dev"), HasSubstr("libclang-rt-dev")));
  const Outcome unchecked = Execute({ppc, "test", task_.path()});
  EXPECT_EQ(unchecked.status, 3) << unchecked;
  EXPECT_THAT(unchecked.out,
              testing::AllOf(HasSubstr("no race check"), HasSubstr("libclang-rt-dev"),
                             HasSubstr("Verdict: pending")));
  const Task tbb("vector_sum", "tbb");
  tbb.Write("tbb/sum.cpp", "#include <tbb/parallel_for.h>\n");
  EXPECT_EQ(Execute({ppc, "test", tbb.path()}).status, 3);
}

}  // namespace
