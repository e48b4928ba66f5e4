#include <gmock/gmock.h>

#include <csignal>
#include <thread>

#include "support/course.h"
#include "support/task.h"

namespace {

using testing::AllOf;
using testing::HasSubstr;

bool ComesToHold(const fs::path &file, const std::string &words) {
  for (int tries = 0; tries < 1200; tries++) {
    if (fs::exists(file) && ReadFile(file).find(words) != std::string::npos) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
  return false;
}

TEST(StudentTools, WatchJudgesAgainAfterASave) {
  const Task task("vector_sum", "seq");
  const Scratch scratch;
  task.Write("seq/sum.c", SumWith("return false;"));
  Process watch({"bash", "-c", R"(exec "$0" test "$1" --watch >"$2")", BuiltPath("bin/ppc"),
                 task.path(), scratch / "log"});
  EXPECT_TRUE(ComesToHold(scratch / "log", "Verdict: FAILED"));
  task.Write("seq/sum.c", SumWith(""));
  EXPECT_TRUE(ComesToHold(scratch / "log", "Verdict: passed"));
  kill(watch.pid(), SIGTERM);
  watch.Wait();
}

TEST(StudentTools, DebugOpensTheFailingRankAtItsLine) {
  const Task task("vector_sum", "mpi");
  task.Write("mpi/sum.c",
             "#include <mpi.h>\n" + SumWith("int who; MPI_Comm_rank(MPI_COMM_WORLD, &who);\n"
                                            "int mark = 700 + who, few[2];\n"
                                            "few[who == 1 ? 2 : 0] = mark;\n"
                                            "if (who > 0) return true;"));
  const Outcome outcome =
      Execute({"bash", "-c", R"(echo 'print mark' | "$0" test "$1" --ranks 2 --debug)",
               BuiltPath("bin/ppc"), task.path()});
  EXPECT_EQ(outcome.status, 1) << outcome;
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("= 701"), HasSubstr("few[who == 1")));
}

TEST(StudentTools, ACxxSkeletonCompilesAsTheEditorIsTold) {
  const Scratch scratch;
  const Clone here(scratch.path(), "student");
  ASSERT_EQ(here.Run({"ppc", "new", "sample_a_sum", "--problem", "vector_sum", "--cpp"}).status, 0);
  EXPECT_THAT(here.Run({"ppc", "test", "sample_a_sum"}).out,
              HasSubstr("seq  not written yet\nmpi  not written yet\n"));
  const Json commands = Json::Parse(ReadFile(scratch / "sample_a_sum/compile_commands.json"));
  ASSERT_EQ(commands.size(), 2U);
  for (size_t i = 0; i < commands.size(); i++) {
    EXPECT_THAT(commands.at(i)["file"].text(), testing::EndsWith(".cpp"));
    Words words;
    for (size_t k = 0; k < commands.at(i)["arguments"].size(); k++)
      words.push_back(commands.at(i)["arguments"].at(k).text());
    const Outcome compiled = Clone(commands.at(i)["directory"].text(), "editor").Run(words);
    EXPECT_EQ(compiled.status, 0) << compiled;
  }
}

TEST(StudentTools, SeqMayReadATimer) {
  const Task task("vector_sum", "seq");
  task.Write(
      "seq/sum.c",
      "#include <mpi.h>\n#include <omp.h>\n#include <time.h>\n" +
          SumWith("if (MPI_Wtime() < 0 || omp_get_wtime() < 0 || clock() < 0) return false;"));
  const Outcome outcome = task.Run("check");
  EXPECT_EQ(outcome.status, 0) << outcome;
}

TEST(StudentTools, AnOwnTestGetsItsOutputArrays) {
  const Task task("solutions/row_sums");
  task.Write("tests/mine.cpp", R"(#include <gtest/gtest.h>
#include <ppc/problems/row_sums.h>
#include <ppc/testing.h>
TEST(Mine, AddsRows) {
  int32_t values[] = {1, 2, 3, 4};
  const ppc_input in = {2, 2, values};
  ppc_output out = {};
  ASSERT_TRUE(ppc_task_execute(&in, &out));
  if (ppc_test_rank() == 0) EXPECT_EQ(out.sums[1], 7);
})");
  const Outcome outcome = task.Run("test", {"--ranks", "2"});
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_EQ(outcome.json["technologies"]["mpi"]["own_tests_run"].number(), 1);
}

TEST(PartialCredit, AProblemInCSplitsItsPointsByItsCases) {
  const Course course;
  const Clone &clone = course.instructor();
  const Variables sources = {{"PPC_PRIVATE_DIR", course / "private"}};
  WriteOwnProblem(course / "private", "own_sum");
  clone.Replace(course / "private/problems/own_sum/problem.c", "PPC_PROBLEM(",
                "static bool even(const ppc_input *in, int parts) { return in->n % 2 == 0; }\n"
                "PPC_PROBLEM(.groups = {{\"even sizes\", 50, even}, {\"any size\", 50}}, ");
  clone.Replace("course/course.yml", ": vector_sum", ": own_sum");
  clone.WriteSum("sample_a_sum");
  const fs::path task = "tasks/sample_a_sum";
  for (const char *file : {"settings.json", "seq/sum.c"})
    clone.Replace(task / file, "vector_sum", "own_sum");
  clone.Replace(task / "seq/sum.c", "i < task->in->n;", "i < task->in->n / 2 * 2;");
  const Outcome outcome = clone.PpcJson({"check", task}, sources);
  EXPECT_EQ(outcome.json["verdict"].text(), "partial") << outcome;
  EXPECT_EQ(outcome.json["points"]["earned"].number(), 1);
}

}  // namespace
