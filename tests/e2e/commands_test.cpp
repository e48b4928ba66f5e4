#include <gmock/gmock.h>

#include "support/task.h"

namespace {

using testing::HasSubstr;
using testing::Not;

const fs::path kExample = "tasks/solonin_v_scatter";

Outcome Replay(const Json &finding) {
  return Execute({"sh", "-c", finding["replay"].text()},
                 {{"PATH", BuiltPath("bin").string() + ":" + getenv("PATH")}});
}

TEST(Check, GradesTheExample) {
  const Outcome outcome = PpcJson({"check", SourcePath(kExample), "--seed", "7"});
  ASSERT_EQ(outcome.status, 0) << outcome;
  EXPECT_EQ(outcome.json["format"].number(), 1);
  EXPECT_EQ(outcome.json["task"].text(), "solonin_v_scatter");
  EXPECT_EQ(outcome.json["seed"].number(), 7);
  EXPECT_EQ(outcome.json["findings"].size(), 0U);
  EXPECT_EQ(outcome.json["points"]["max"].number(), 23);
  EXPECT_GE(outcome.json["points"]["earned"].number(), 15);
  EXPECT_GT(outcome.json["technologies"]["mpi"]["performance"]["speedup"].number(), 0);
  EXPECT_THAT(outcome.out + outcome.err, Not(HasSubstr("\033")));
}

TEST(Check, GivesPointsForThePartThatPassesAndSaysHowToSubmitIt) {
  const Task task(kExample);
  task.Replace("mpi/scatter.c", "portion_of(in, other)", "portion_of(in, 0)");
  const Outcome outcome = task.Run("check");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.json["points"]["earned"].number(), 3);
  EXPECT_FALSE(outcome.json["technologies"]["mpi"]["performance"].exists());
  EXPECT_THAT(outcome.out, HasSubstr(R"("mpi": "disabled")"));

  task.Replace("settings.json", R"("mpi": "enabled")", R"("mpi": "disabled")");
  const Outcome partial = task.Run("check");
  EXPECT_EQ(partial.status, 0) << partial;
  EXPECT_EQ(partial.json["technologies"]["mpi"]["verdict"].text(), "disabled");
}

TEST(Check, SaysWhatItWasToldToLeaveOut) {
  const Outcome outcome = Task(kExample).Run("check", {"--tech", "seq", "--ranks", "2"});
  EXPECT_EQ(outcome.json["points"]["earned"].number(), 3);
  EXPECT_EQ(outcome.json["points"]["pending"].number(), 20);
  EXPECT_THAT(outcome.out, HasSubstr("left out rank counts"));
}

TEST(Check, PassesATaskThatPrintsEveryElement) {
  const Task task("vector_sum", "seq");
  task.Write("seq/sum.c", SumWith(R"(for (int i = 0; i < task->in->n; i++) printf("%d\n", i);)"));
  const Outcome outcome = task.Run("check");
  EXPECT_EQ(outcome.status, 0) << outcome;
}

TEST(Test, ShowsTheSmallestFailureAndReplaysAndSavesIt) {
  const Task task(kExample);
  task.Replace("mpi/scatter.c", "portion_of(in, other)", "portion_of(in, 0)");
  const Outcome outcome = task.Run("test", {"--save-case", task.path() / "tests/saved.json"});
  const Json finding = outcome.finding();
  EXPECT_EQ(finding["case"].text(), "root0_count1_int") << outcome;
  EXPECT_EQ(finding["ranks"].number(), 2);
  EXPECT_EQ(finding["rank"].number(), 1);
  EXPECT_THAT(outcome.out, testing::ContainsRegex("expected +actual"));
  EXPECT_THAT(outcome.out, HasSubstr("Input: ranks = 2, root = 0, count = 1, type = int"));
  EXPECT_THAT(Replay(finding).out, HasSubstr("FAILED on 2 ranks, case root0_count1_int"));

  const Outcome saved = task.Run("test", {"--case", "tests/saved.json"});
  EXPECT_EQ(saved.finding()["message"].text(), finding["message"].text());
  EXPECT_EQ(saved.json["technologies"]["seq"]["verdict"].text(), "passed");
}

TEST(Test, WorksInAPathWithSpacesAndCyrillic) {
  const Task task("vector_sum", "seq", "мои задачи/иванов и's сумма");
  task.Write("seq/моя сумма.c", SumWith("if (task->in->n == 2) abort();"));
  const Json finding = task.Run("test").finding();
  EXPECT_EQ(finding["file"].text(), "seq/моя сумма.c");
  EXPECT_EQ(Replay(finding).status, 1);
  task.Write("seq/моя сумма.c", SumWith(""));
  EXPECT_EQ(Replay(finding).status, 0);
}

TEST(Test, TakesRankCountsFromTheEnvironmentUnlessAFlagDoes) {
  const Task task(kExample);
  EXPECT_THAT(task.Run("test", {}, {{"PPC_NUM_PROC", "3"}}).out, HasSubstr("on 3 ranks"));
  EXPECT_THAT(task.Run("test", {"--ranks", "2,11"}, {{"PPC_NUM_PROC", "3"}}).out,
              HasSubstr("on 2, 11 ranks"));
}

TEST(Test, ShowsWhatATaskPrintsAsCappedText) {
  const Task task("vector_sum", "seq");
  task.Write("seq/sum.c",
             SumWith(R"(for (int i = 0; i < 500; i++) puts("\033[2J<b>&\xff FAILED");)"));
  const Outcome outcome = task.Run("test");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr("<b>&"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("\033")));
  EXPECT_LT(outcome.out.size(), 3000U);
}

TEST(Test, WritesJunit) {
  const Task task("vector_sum", "seq");
  task.Write("seq/sum.c", SumWith(R"(puts("]]></failure>\x01"); return false;)"));
  task.Run("test", {"--junit", task.path() / "out/junit.xml"});
  const std::string xml = ReadFile(task.path() / "out/junit.xml");
  EXPECT_THAT(xml, HasSubstr(R"(tests="1" failures="1" errors="0" skipped="0")"));
  EXPECT_THAT(xml, HasSubstr(R"(<failure type="stage_failed")"));
  EXPECT_THAT(xml, HasSubstr("]]&gt;&lt;/failure&gt;\xEF\xBF\xBD"));
}

TEST(Perf, LeavesTheScorePendingOnMoreRanksThanCores) {
  const Outcome outcome =
      Execute({"taskset", "-c", std::to_string(sched_getcpu()), BuiltPath("bin/ppc"), "perf",
               SourcePath(kExample), "--mode", "real", "--ranks", "2", "--json", "-"});
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_TRUE(Json::Parse(outcome.out)["technologies"]["mpi"]["performance"]["score"].is_null());
}

TEST(Perf, NeverTakesTheTasksOwnSeqAsTheBaseline) {
  const Task task("solutions/vector_sum");
  fs::remove_all(task.path() / "seq");
  task.Write("seq/padded.c", SumWith("usleep(200000);"));
  const Json technologies = task.Run("perf").json["technologies"];
  EXPECT_EQ(technologies["seq"]["verdict"].text(), "passed");
  const Json performance = technologies["mpi"]["performance"];
  EXPECT_LT(performance["baseline_seconds"].number(), technologies["seq"]["seconds"].number());
}

TEST(Perf, CountsTheTimeOfEveryStage) {
  const Task task("vector_sum", "seq");
  task.Write("seq/sum.c", SumWith(""));
  task.Replace("seq/sum.c", "PPC_TASK(",
               "static bool nap(ppc_task *task) { return usleep(50000) == 0; }\n"
               "PPC_TASK(.pre_processing = nap, .post_processing = nap, ");
  task.Replace("seq/sum.c", "{ return task->in->n", "{ usleep(50000); return task->in->n");
  EXPECT_GE(task.Run("perf").json["technologies"]["seq"]["seconds"].number(), 0.15);
}

TEST(Problems, ListsTheCatalogue) {
  const Outcome outcome = PpcJson({"problems"});
  ASSERT_GE(outcome.json.size(), 4U);
  for (size_t i = 0; i < outcome.json.size(); i++) {
    EXPECT_THAT(outcome.out, HasSubstr(outcome.json.at(i)["id"].text()));
    EXPECT_NE(outcome.json.at(i)["title"].text(), "");
  }
}

TEST(New, LeavesAnExistingTaskAlone) {
  const Task task("vector_sum", "seq");
  const std::string before = ReadFile(task.path() / "settings.json");
  EXPECT_EQ(Ppc({"new", task.path(), "--problem", "scatter"}).status, 2);
  EXPECT_EQ(ReadFile(task.path() / "settings.json"), before);
}

TEST(Usage, WrongUsageIsStatusTwoWithAMessage) {
  const std::string task = SourcePath(kExample);
  for (const Words &words : std::vector<Words>{{},
                                               {"grade-me"},
                                               {"test"},
                                               {"test", task + "/absent"},
                                               {"test", task + "/info.json"},
                                               {"test", task, "--ranks", "0"},
                                               {"test", task, "--ranks", "three"},
                                               {"test", task, "--ranks", ""},
                                               {"test", task, "--seed", "-1"},
                                               {"test", task, "--tech", "cuda"},
                                               {"test", task, "--case", "absent"},
                                               {"perf", task, "--mode", "guess"},
                                               {"test", task, "--frobnicate"},
                                               {"problems", "absent"},
                                               {"new", task + "/x"}}) {
    const Outcome outcome = Ppc(words);
    EXPECT_EQ(outcome.status, 2) << testing::PrintToString(words) << outcome;
    EXPECT_NE(outcome.err, "");
  }
}

TEST(Usage, EveryCommandHasHelp) {
  EXPECT_THAT(Ppc({"--version"}).out, testing::StartsWith("ppc "));
  for (const char *command :
       {"problems", "new", "test", "perf", "check", "mpirun", "target", "doctor", "init", "start",
        "pr", "gradescope", "variants", "times", "grade", "explain", "scoreboard", "export"}) {
    EXPECT_THAT(Ppc({"--help"}).out, HasSubstr(std::string("ppc ") + command));
    EXPECT_THAT(Ppc({command, "--help"}).out, HasSubstr(std::string("ppc ") + command));
  }
}

TEST(Machine, DoctorFindsItReady) {
  const Outcome outcome = Ppc({"doctor"});
  EXPECT_EQ(outcome.status, 0) << outcome;
}

TEST(Machine, AWrongWorldSizeIsNoStudentsZero) {
  const Scratch tools;
  WriteScript(tools / "bin/mpiexec", R"(shift 2; "$@" & "$@"; wait)");
  const Variables broken = {{"PPC_MPIEXEC", tools / "bin/mpiexec"}};
  const Outcome outcome = Task(kExample).Run("check", {"--ranks", "2"}, broken);
  EXPECT_EQ(outcome.status, 3) << outcome;
  EXPECT_THAT(outcome.err, HasSubstr("the world size is 1"));
  EXPECT_EQ(outcome.json["verdict"].text(), "error");
  EXPECT_EQ(outcome.json["points"]["pending"].number(), 20);
  EXPECT_EQ(Ppc({"doctor"}, broken).status, 3);
}

}  // namespace
