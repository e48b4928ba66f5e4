#include <gmock/gmock.h>

#include "support/course.h"

namespace {

using testing::HasSubstr;

TEST(Init, MakesACourseAndLeavesAnExistingOneAlone) {
  const Course course({"--salt", "org/course: #1"});
  const Clone clone = course.NewClone("student");
  for (const char *path : {"tasks", ".github/workflows/gate.yml", ".github/CODEOWNERS",
                           ".github/pull_request_template.md", ".clang-format",
                           ".devcontainer/devcontainer.json", "README.md"}) {
    EXPECT_TRUE(fs::exists(clone / path)) << path;
  }
  EXPECT_THAT(ReadFile(clone / ".github/CODEOWNERS"), HasSubstr("* @teacher"));
  EXPECT_THAT(ReadFile(clone / "course/course.yml"), HasSubstr("salt: \"org/course: #1\""));
  EXPECT_TRUE(Json::Parse(ReadFile(clone / ".devcontainer/devcontainer.json")).exists());
  EXPECT_EQ(clone.Run({"ppc", "problems"}).status, 0);
  EXPECT_EQ(clone.Run({"ppc", "init", "."}).status, 2);
  EXPECT_EQ(clone.Git({"status", "--porcelain"}), "");
}

TEST(Start, GoesThroughAStudentsTasks) {
  const Course course;
  const Clone clone = course.NewClone("student");
  EXPECT_THAT(clone.Run({"ppc", "start"}).err, HasSubstr("--name"));
  clone.Write("tasks/obraztsov_y_vector_sum/.DS_Store", "");
  const Outcome first = clone.Run({"ppc", "start", "--name", "Образцов Юзер", "--group", "G1"});
  ASSERT_EQ(first.status, 0) << first;
  const std::string name = clone.Git({"branch", "--show-current"});
  EXPECT_THAT(name, testing::StartsWith("obraztsov_y_"));
  EXPECT_THAT(ReadFile(clone / "tasks" / name / "info.json"), HasSubstr("Образцов Юзер"));
  EXPECT_THAT(ReadFile(clone / "tasks" / name / "report.md"), HasSubstr("## Experiments"));
  clone.Commit();

  const Outcome skeleton = clone.PpcJson({"pr", "--base", "main"});
  EXPECT_EQ(skeleton.status, 1);
  EXPECT_EQ(skeleton.finding()["technology"].text(), "seq") << skeleton;

  EXPECT_THAT(clone.Run({"ppc", "start"}).out, HasSubstr("For task 2"));
  EXPECT_FALSE(fs::exists(clone / "tasks" / name / "info.json"));
  EXPECT_THAT(clone.Run({"ppc", "start", "1"}).err, HasSubstr("task 1 is in the branch " + name));
}

TEST(Start, TakesTheStudentAndVariantFromTheRosterAndAvoidsANamesake) {
  const Course course;
  course.instructor().Write("course/roster.csv",
                            "login,name,group,variant 2\nalpha,Sample A,G2,4\n");
  course.instructor().WriteSum("sample_a_scatter", "Sample Another");
  course.Publish();
  const Clone clone = course.NewClone("student");
  EXPECT_EQ(clone.Run({"ppc", "start", "2", "--login", "beta"}).status, 2);
  ASSERT_EQ(clone.Run({"ppc", "start", "2", "--login", "Alpha"}).status, 0);
  EXPECT_THAT(ReadFile(clone / "tasks/sample_a2_scatter/info.json"), HasSubstr("G2"));
}

TEST(OwnProblem, IsJudgedAndTimedWithoutRebuildingPpc) {
  const Course course;
  const Clone &clone = course.instructor();
  WriteOwnProblem(clone.path(), "own_total");
  clone.Replace("course/course.yml", "1: vector_sum", "1: own_total");
  clone.Write("course/roster.csv", "name,group,task 1\nSample A,G1,1\n");
  clone.Git({"add", "--force", "problems"});
  course.Publish();
  EXPECT_THAT(clone.Run({"ppc", "problems", "own_total"}).out, HasSubstr("own_total.h"));

  ASSERT_EQ(
      clone.Run({"ppc", "start", "--name", "Sample A", "--group", "G1", "--prefix", "s_a"}).status,
      0);
  const fs::path task = "tasks/s_a_own_total";
  for (const std::string file : {"seq/vector_sum.c", "mpi/vector_sum.c", "common/sum.h"}) {
    clone.Write(
        task / Replaced(file, "vector_sum", "own_total"),
        Replaced(ReadFile(SourcePath("solutions/vector_sum") / file), "vector_sum", "own_total"));
  }
  clone.Commit();
  const Outcome passed = clone.PpcJson({"pr", "--base", "main"});
  EXPECT_EQ(passed.status, 0) << passed;
  EXPECT_GT(passed.json["technologies"]["mpi"]["performance"]["speedup"].number(), 0);

  clone.Replace("problems/own_total/problem.c", "out->sum +=", "out->sum -=");
  EXPECT_EQ(clone.PpcJson({"test", task}).finding()["kind"].text(), "wrong_result");
  clone.Replace("problems/own_total/problem.c", "out->sum -=", "out->total -=");
  const Outcome broken = clone.PpcJson({"test", task});
  EXPECT_EQ(broken.status, 2);
  EXPECT_THAT(broken.err, testing::ContainsRegex("problems/own_total/problem.c:[0-9]+"));
}

TEST(OwnProblem, CannotBeBroughtByATask) {
  const Course course;
  const Clone task(course.instructor() / "tasks/sample_a_sum", "student");
  task.Write("course/course.yml", "");
  WriteOwnProblem(task.path(), "smuggled");
  EXPECT_EQ(task.Run({"ppc", "problems", "smuggled"}).status, 2);

  const Clone outside(course / "upload", "student");
  outside.Write("course/course.yml", "");
  WriteOwnProblem(outside.path(), "smuggled");
  outside.Write("settings.json", R"({"problem": "smuggled", "tasks": {"seq": "enabled"}})");
  EXPECT_THAT(outside.Run({"ppc", "test", "."}).out, HasSubstr("there is no problem"));
}

}  // namespace
