// `ppc init --from`, and a term in the course that it makes.
#include <gmock/gmock.h>

#include "support/course.h"

namespace {

using testing::HasSubstr;
using testing::Not;

class Moving : public testing::Test {
 protected:
  Moving() {
    old_.Write("modules/task.hpp", "// The old framework.\n");
    old_.Write("tasks/CMakeLists.txt", "\n");
    old_.Write("tasks/common/runners/functional.cpp", "\n");
    old_.Write(".clang-format",
               ReadFile(SourcePath(".clang-format")) + "KeyOfTheFuture:\n  Inner: true\n");
    old_.Write("scoreboard/data/points-info.yml", R"(
processes:
  tasks:
    - {name: mpi_task_1, mpi: [S: 8, A: 0], seq: [S: 2], R: 2, variants_max: 27}
    - {name: mpi_task_2, mpi: [S: 11, A: 4], seq: [S: 3], R: 3, variants_max: 5}
    - {name: mpi_task_3, mpi: [S: 20, A: 8], seq: [S: 4], R: 5, variants_max: 32}
threads:
  variants_max: 30
  tasks: [{name: seq, S: 4, R: 1}, {name: stl, S: 7, A: 6, R: 2}]
copying: {coefficient: 0.25}
)");
    old_.Write("scoreboard/data/deadlines.yml",
               "processes: {task_1: 31, task_2: soon, task_3: 14 Jan}\nthreads:\n");
    old_.Write("scoreboard/data/copying.yml",
               "processes:\n  copying:\n    mpi: [sample_a_steps, gone]\n");
    AddTask("sample_a_steps", R"("last_name": "Sample", "first_name": "A", "middle_name": "")");
    AddTask("sample_b_steps", R"("full_name": "Sample B")");
    AddTask("example_processes", R"("full_name": "full_name")");
    old_.Replace("tasks/sample_b_steps/settings.json", "\"enabled\",\n    \"seq\": \"enabled\"",
                 "\"disabled\", \"seq\": \"disabled\"");
    fs::rename(old_ / "tasks/example_processes", old_ / "tasks/example_processes_disabled");
    old_.Git({"init", "--initial-branch=master"});
    old_.Commit({{"GIT_AUTHOR_DATE", "2025-11-20T12:00:00Z"},
                 {"GIT_COMMITTER_DATE", "2025-11-20T12:00:00Z"}});
  }

  void AddTask(const std::string &name, const std::string &student) const {
    fs::copy(SourcePath("tests/classes/sample_a_steps"), old_ / "tasks" / name,
             fs::copy_options::recursive);
    old_.Replace("tasks/" + name + "/info.json", R"("full_name": "Sample A")", student);
  }

  Outcome Move() const { return Ppc({"init", new_.path(), "--from", old_.path(), "--source", ""}); }

  Scratch scratch_;
  Clone old_{scratch_ / "old-course", "teacher"};
  Clone new_{scratch_ / "new", "teacher"};
};

TEST_F(Moving, KeepsTheRulesAndSaysWhatItCouldNot) {
  const Outcome outcome = Move();
  ASSERT_EQ(outcome.status, 0) << outcome;
  for (const char *words :
       {"3 tasks, with their history", "\"soon\" is no date", "the copy \"gone\"", "KeyOfTheFuture",
        "the 5 variants", "2 of the tasks as disabled"})
    EXPECT_THAT(outcome.out, HasSubstr(words));
  const std::string course = ReadFile(new_ / "course/course.yml");
  for (const char *words :
       {"solution: {seq: 3, mpi: 11}", "performance: {threads: 6}", "report: {seq: 1, threads: 2}",
        "mpi: 2025-12-05 23:59", "mpi: 2026-01-14 23:59", "copying_percent: 25"})
    EXPECT_THAT(course, HasSubstr(words));
  // By the old rule, worked out apart from ppc.
  EXPECT_EQ(ReadFile(new_ / "course/roster.csv"),
            "name,group,task 1,task 2,task 3,threads task 1\nSample "
            "A,EXAMPLE,14,2,30,4\nSample B,EXAMPLE,2,3,28,26\n");
  EXPECT_FALSE(fs::exists(new_ / "modules") || fs::exists(new_ / "tasks/common"));
  EXPECT_EQ(new_.Git({"rev-parse", "main"}), old_.Git({"rev-parse", "master"}));
  EXPECT_EQ(new_.Git({"remote"}), "");
  EXPECT_EQ(old_.Git({"status", "--porcelain"}), "");
}

TEST_F(Moving, GivesACourseThatEveryCommandTakes) {
  ASSERT_EQ(Move().status, 0);
  new_.Commit();
  const Outcome graded = new_.Run({"ppc", "grade"});
  ASSERT_EQ(graded.status, 0) << graded;
  const std::string explained = new_.Run({"ppc", "explain", "sample_a_steps"}).out;
  EXPECT_THAT(explained, HasSubstr("Task 3: 24 of 37"));
  EXPECT_THAT(explained, HasSubstr("the student's own tests"));
  EXPECT_THAT(new_.Run({"ppc", "explain", "sample_b_steps"}).out, HasSubstr("Task 3: 0 of 37"));
  EXPECT_THAT(new_.Run({"ppc", "similar"}).out, HasSubstr("sample_b_steps"));
  EXPECT_THAT(new_.Run({"ppc", "review", "sample_a_steps"}).out,
              HasSubstr("Would its tests notice"));
  ASSERT_EQ(new_.Run({"ppc", "scoreboard", "-o", scratch_ / "site"}).status, 0);
  EXPECT_THAT(ReadFile(scratch_ / "site/task/sample_a_steps.html"), HasSubstr("own tests"));

  new_.Git({"switch", "-c", "sample_a_steps"});
  new_.Replace("tasks/sample_a_steps/report.md", "Steps", "Steps to 1");
  new_.Commit();
  const Outcome gate = new_.PpcJson({"pr", "--base", "main"});
  EXPECT_EQ(gate.status, 0) << gate;
  EXPECT_THAT(gate.out, HasSubstr("a reviewer must check that this solves variant"));
}

TEST_F(Moving, LeavesNothingBehindIfTheOldFilesAreWrong) {
  old_.Replace("scoreboard/data/points-info.yml", "S: 11", "S: many");
  const Outcome outcome = Move();
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("points-info.yml:5"));
  EXPECT_FALSE(fs::exists(new_.path()));
  EXPECT_THAT(Ppc({"init", new_.path(), "--from", scratch_.path()}).err,
              HasSubstr("has no tasks/"));
}

TEST_F(Moving, WorksWithoutHistoryOrAScoreboard) {
  fs::remove_all(old_ / ".git");
  fs::remove_all(old_ / "scoreboard");
  const Outcome outcome = Move();
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_THAT(outcome.out, Not(HasSubstr("with their history")));
  EXPECT_THAT(outcome.out, HasSubstr("course.yml has the usual points"));
  EXPECT_THAT(new_.Run({"ppc", "variants"}).out, HasSubstr("Sample B"));
}

}  // namespace
