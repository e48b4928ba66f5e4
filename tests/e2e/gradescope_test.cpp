#include <gmock/gmock.h>

#include <fstream>

#include "support/course.h"

namespace {

using testing::HasSubstr;

class Gradescope : public testing::Test {
 protected:
  void SetUp() override {
    course_.instructor().Replace("course/course.yml", "seq: 2,", "seq: 5,");
    ASSERT_EQ(
        course_.instructor().Run({"ppc", "gradescope", "vector_sum", "-o", top_ / "a.zip"}).status,
        0);
    ASSERT_EQ(Execute({"unzip", "-q", top_ / "a.zip", "-d", top_ / "source"}).status, 0);
    ASSERT_TRUE(fs::exists(top_ / "source/setup.sh"));
    fs::copy(top_ / "source/run_autograder", top_.path());
    fs::create_directory(top_ / "submission");
  }

  Json Grade(int status = 0) const {
    const Outcome outcome = Execute({top_ / "run_autograder"});
    EXPECT_EQ(outcome.status, status) << outcome;
    Json json = Json::Parse(ReadFile(top_ / "results/results.json"));
    EXPECT_EQ(json["output_format"].text(), "text");
    return json;
  }

  Course course_;
  Scratch top_;
};

TEST_F(Gradescope, ScoresATaskInAFolderByTheCoursesPoints) {
  fs::copy(SourcePath("solutions/vector_sum"), top_ / "submission/my task",
           fs::copy_options::recursive);
  std::ofstream(top_ / "submission/my task/settings.json")
      << R"({"comment": "longer than what replaces it", "tasks": {"seq": "enabled", "mpi": "enabled"}})";
  const Json json = Grade();
  EXPECT_EQ(json["score"].number(), 13);
  ASSERT_EQ(json["tests"].size(), 2U);
  EXPECT_EQ(json["tests"].at(1)["status"].text(), "passed");
  EXPECT_GT(json["leaderboard"].at(0)["value"].number(), 0);
}

TEST_F(Gradescope, ScoresLooseFilesOfWhichOneDoesNotCompile) {
  course_.instructor().WriteSum("sum");
  WriteFile(top_ / "submission/sum.c",
            "// No MPI_Reduce(...) here.\n#include \"my_a_sum/common/sum.h\"\n" +
                ReadFile(course_.instructor() / "tasks/sum/seq/sum.c"));
  WriteFile(top_ / "submission/sum.h", "");
  WriteFile(top_ / "submission/parallel.c", "#include <mpi.h>\nPPC_TASK MPI_Barrier( <script>\n");
  const Json json = Grade();
  EXPECT_EQ(json["score"].number(), 5);
  const Json mpi = json["tests"].at(1);
  EXPECT_EQ(mpi["status"].text(), "failed");
  EXPECT_EQ(mpi["output_format"].text(), "text");
  EXPECT_THAT(mpi["output"].text(), HasSubstr("mpi/parallel.c:2"));
}

TEST_F(Gradescope, GivesZeroForNothingButNoScoreWhenTheGraderFails) {
  const Json empty = Grade();
  EXPECT_TRUE(empty["score"].exists());
  EXPECT_THAT(empty["output"].text(), HasSubstr("No source file"));
  fs::copy(SourcePath("solutions/vector_sum"), top_ / "submission", fs::copy_options::recursive);
  fs::remove(top_ / "source/ppc/lib/ppc/worker-mpi-checked");
  EXPECT_FALSE(Grade(3)["score"].exists());
}

}  // namespace
