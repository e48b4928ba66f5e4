#include <gmock/gmock.h>
#include <sys/stat.h>

#include "support/task.h"

namespace {

using testing::HasSubstr;

class Layout : public testing::Test {
 protected:
  Layout() { task_.Write("seq/sum.c", SumWith("")); }

  void ExpectError(const std::string &kind, const std::string &words) const {
    const Outcome outcome = task_.Run("test");
    EXPECT_EQ(outcome.status, 1) << outcome;
    EXPECT_EQ(outcome.json["verdict"].text(), "failed");
    EXPECT_EQ(outcome.finding()["kind"].text(), kind);
    EXPECT_THAT(outcome.finding()["message"].text(), HasSubstr(words));
  }

  Outcome ExpectPass(const Variables &variables = {}) const {
    Outcome outcome = task_.Run("test", {}, variables);
    EXPECT_EQ(outcome.status, 0) << outcome;
    return outcome;
  }

  Task task_{"vector_sum", "seq", "sample_a_vector_sum"};
};

TEST_F(Layout, AnEmptyDirectoryFails) {
  fs::remove_all(task_.path());
  fs::create_directory(task_.path());
  ExpectError("layout", "empty");
}

TEST_F(Layout, ATaskOneFolderTooDeepFails) {
  const fs::path aside = task_.path().parent_path() / "aside";
  fs::rename(task_.path(), aside);
  fs::create_directory(task_.path());
  fs::rename(aside, task_.path() / "inner");
  ExpectError("layout", "inner/");
}

TEST_F(Layout, ATechnologyWithoutSourcesFails) {
  fs::rename(task_.path() / "seq/sum.c", task_.path() / "sum.c");
  ExpectError("layout", "sum.c belong there");
}

TEST_F(Layout, NothingEnabledIsNoPass) {
  task_.Replace("settings.json", "enabled", "disabled");
  const Outcome outcome = task_.Run("test");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.json["verdict"].text(), "disabled");
}

TEST_F(Layout, ALinkOutOfTheTaskFails) {
  fs::create_symlink(task_.course_file(), task_.path() / "seq/borrowed.h");
  ExpectError("layout", "symbolic link");
}

TEST_F(Layout, ALinkInACircleFails) {
  fs::create_directory_symlink("..", task_.path() / "seq/up");
  ExpectError("layout", "circle");
}

TEST_F(Layout, ALinkWithinTheTaskWorks) {
  fs::rename(task_.path() / "seq/sum.c", task_.path() / "sum.txt");
  fs::create_symlink("../sum.txt", task_.path() / "seq/sum.c");
  ExpectPass();
}

TEST_F(Layout, APipeFails) {
  mkfifo((task_.path() / "seq/pipe.c").c_str(), 0644);
  ExpectError("layout", "ordinary file");
}

TEST_F(Layout, AHugeFileFails) {
  task_.Write("data/huge", "");
  fs::resize_file(task_.path() / "data/huge", 65 << 20);
  ExpectError("layout", "64 MiB");
}

TEST_F(Layout, BrokenJsonFailsWithItsLine) {
  task_.Write("settings.json", "{\n\"problem\": \"vector_sum\"\n\"tasks\": {}}");
  ExpectError("metadata", "not valid JSON");
  EXPECT_EQ(task_.Run("test").finding()["line"].number(), 3);
}

TEST_F(Layout, AMissingReportOnlyWarns) {
  fs::remove(task_.path() / "report.md");
  EXPECT_THAT(ExpectPass().finding("warning")["message"].text(), HasSubstr("report.md"));
}

TEST_F(Layout, AVariantInTaskNumberOnlyWarns) {
  task_.Write("info.json", R"({"last_name": "Sample", "group_number": "G1", "task_number": "14"})");
  EXPECT_THAT(ExpectPass().finding("warning")["message"].text(), HasSubstr("task_number"));
}

TEST_F(Layout, ATaskCannotBringItsOwnCourse) {
  task_.Write("course/course.yml", "tasks: [{solution: {seq: 99}, variants: {1: vector_sum}}]");
  EXPECT_EQ(task_.Run("check").json["points"]["earned"].number(), 2);
}

TEST_F(Layout, ABrokenCourseIsNotTheTasksFault) {
  WriteFile(task_.course_file(), "seed: 1\nlimts: {}\n");
  const Outcome outcome = task_.Run("test");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("course.yml:2: unknown key \"limts\""));
}

TEST_F(Layout, SourcesAndHeadersMayBeAtAnyDepth) {
  task_.Write("seq/include/deep.h", "int deep(void);\n");
  task_.Write("seq/src/more/deep.cpp", "extern \"C\" int deep() { return 0; }\n");
  task_.Write("common/include/shared.h", "int shared(void);\n");
  task_.Write("common/shared.c",
              "#include <mpi.h>\nint shared(void) { return 0; }\n"
              "void only_for_mpi(void) { MPI_Barrier(MPI_COMM_WORLD); }\n");
  task_.Write("seq/sum.c",
              "#include \"deep.h\"\n#include \"sample_a_vector_sum/common/include/shared.h\"\n" +
                  SumWith("if (deep() || shared()) return false;"));
  ExpectPass();
}

TEST_F(Layout, AHeaderMayHaveTheNameOfOneOfTheSystems) {
  task_.Write("common/math.h", "#include <math.h>\n#define GIVE_UP (M_PI < 3)\n");
  task_.Write("seq/sum.c", "#include \"math.h\"\n" + SumWith("if (GIVE_UP) return false;"));
  ExpectPass();
}

TEST_F(Layout, ACompileErrorHasItsLine) {
  task_.Write("seq/sum.c", SumWith("int x = ;"));
  ExpectError("build", "expected expression");
  const Json finding = task_.Run("test").finding();
  EXPECT_EQ(finding["file"].text(), "seq/sum.c");
  EXPECT_EQ(finding["line"].number(), 8);
}

TEST_F(Layout, AnotherProblemsHeaderFails) {
  task_.Replace("settings.json", "vector_sum", "scatter");
  ExpectError("build", "<ppc/problems/scatter.h>");
}

TEST_F(Layout, TheCacheIsUsedAndFollowsHeaders) {
  const Scratch cache;
  const Variables variables = {{"PPC_CACHE_DIR", cache.path()}};
  task_.Write("seq/choice.h", "#define GIVE_UP 0\n");
  task_.Write("seq/sum.c",
              "#include \"choice.h\"\n" + SumWith("if (GIVE_UP) return false; puts(__TIME__);"));
  const std::string first = ExpectPass(variables).out;
  sleep(1);
  EXPECT_EQ(ExpectPass(variables).out, first);
  task_.Write("seq/choice.h", "#define GIVE_UP 1\n");
  EXPECT_EQ(task_.Run("test", {}, variables).finding()["kind"].text(), "stage_failed");
}

TEST_F(Layout, ADamagedOrUnwritableCacheDoesNoHarm) {
  const Scratch cache;
  ExpectPass({{"PPC_CACHE_DIR", cache.path()}});
  for (const auto &entry : fs::recursive_directory_iterator(cache.path())) {
    if (entry.path().extension() == ".product") fs::resize_file(entry, 100);
  }
  ExpectPass({{"PPC_CACHE_DIR", cache.path()}});
  ExpectPass({{"PPC_CACHE_DIR", task_.course_file()}});
}

}  // namespace
