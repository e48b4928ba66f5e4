#include <gmock/gmock.h>
#include <sys/syscall.h>

#include <csignal>
#include <fstream>

#include "support/assignment.h"
#include "support/task.h"

namespace {

using testing::HasSubstr;

class Gradescope : public testing::Test {
 protected:
  void SetUp() override {
    teacher_.Replace("course/course.yml", "seq: 2,", "seq: 5,");
    Install({"vector_sum"});
    fs::create_directory(top_ / "submission");
  }

  // Returns what the instructor is told.
  std::string Install(Words words) const {
    words.insert(words.begin(), {"ppc", "gradescope", "-o", top_ / "a.zip"});
    const Outcome outcome = teacher_.Run(words);
    EXPECT_EQ(outcome.status, 0) << outcome;
    EXPECT_EQ(Execute({"unzip", "-qo", top_ / "a.zip", "-d", top_ / "source"}).status, 0);
    fs::copy(top_ / "source/run_autograder", top_.path(), fs::copy_options::overwrite_existing);
    return outcome.out;
  }

  Json Results() const { return Json::Parse(ReadFile(top_ / "results/results.json")); }

  Json Grade(int status = 0, Words wrapper = {}) const {
    wrapper.push_back(top_ / "run_autograder");
    const Outcome outcome = Execute(wrapper);
    EXPECT_EQ(outcome.status, status) << outcome;
    Json json = Results();
    EXPECT_EQ(json["output_format"].text(), "text");
    return json;
  }

  void UploadSum(const std::string &technology, const std::string &statements) const {
    WriteFile(top_ / "submission" / technology / "sum.c",
              "#include <signal.h>\n#include <unistd.h>\n" + SumWith(statements));
  }

  static void ExpectMpiPending(const Json &json, const std::string &reason) {
    EXPECT_EQ(json["score"].number(), 5);
    EXPECT_THAT(json["output"].text(), HasSubstr("up to 8 points are pending"));
    EXPECT_THAT(json["output"].text(), HasSubstr("Verdict: not judged"));
    const Json mpi = json["tests"].at(1);
    EXPECT_FALSE(mpi["score"].exists() || mpi["status"].exists());
    EXPECT_THAT(mpi["output"].text(), HasSubstr(reason));
  }

  Course course_;
  const Clone &teacher_ = course_.instructor();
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

TEST_F(Gradescope, HasWhatIsKnownAtEveryMomentAndKeepsItWhenKilled) {
  UploadSum("seq", "");
  UploadSum("mpi", "sleep(100);");
  Process run({top_ / "run_autograder"});
  bool has_begun = false;
  for (int i = 0; i < 12000 && !Results()["score"].exists(); i++) {
    has_begun |=
        Results()["output"].text().find("up to 13 points are pending") != std::string::npos;
    usleep(10000);
  }
  for (const pid_t pid : ProcessesMentioning((top_ / "source/ppc/bin/ppc").string()))
    kill(pid, SIGKILL);
  run.Wait();
  EXPECT_TRUE(has_begun);
  ExpectMpiPending(Results(), "stopped");
}

TEST_F(Gradescope, StopsBeforeGradescopesTimeoutAndGivesNoFalseZero) {
  EXPECT_EQ(ReadFile(top_ / "source/seconds"), "560\n");
  WriteFile(top_ / "source/seconds", "2\n");
  UploadSum("seq", "sleep(100);");
  const Json json = Grade();
  EXPECT_FALSE(json["score"].exists() || json["tests"].exists());
  EXPECT_THAT(json["output"].text(), HasSubstr("stopped"));
  Install({"vector_sum", "--minutes", "40"});
  EXPECT_EQ(ReadFile(top_ / "source/seconds"), "2360\n");
  EXPECT_EQ(teacher_.Run({"ppc", "gradescope", "vector_sum", "--minutes", "41"}).status, 2);
}

TEST_F(Gradescope, BlamesNoTaskForWhatTheKernelKillsForMemory) {
  UploadSum("seq", "");
  UploadSum("mpi", "raise(SIGKILL);");
  // The kernel's count of such kills, first steady and then rising.
  const std::string count = top_ / "vmstat";
  WriteFile(count, "pgfault 1\noom_kill 00000\n");
  Words machine = {"bwrap", "--dev-bind", "/", "/", "--bind", count, "/proc/vmstat"};
  EXPECT_EQ(Grade(0, machine)["tests"].at(1)["status"].text(), "failed");
  machine.insert(machine.end(), {"sh", "-c", R"(
    for i in $(seq -w 99999); do printf 'pgfault 1\noom_kill %s\n' $i 1<>"$0"; sleep .05; done &
    "$1"; status=$?; kill $!; exit $status)",
                                 count});
  ExpectMpiPending(Grade(0, machine), "out of memory");
}

TEST_F(Gradescope, ScoresTheSpeedOfThreads) {
  teacher_.Write("course/course.yml",
                 "tasks: [{semester: threads, number: 1, solution: {seq: 4, omp: 6}, "
                 "performance: {omp: 3}, report: 2, variants: {1: vector_sum}}]");
  WriteFile(top_ / "submission/omp/sum.c", "does not compile");
  EXPECT_THAT(Install({"vector_sum"}), HasSubstr("points to 13,"));
  EXPECT_EQ(Grade()["tests"].at(2)["name"].text(), "omp performance");
}

TEST_F(Gradescope, BringsTheKeysOfDebian12AndHidesNewCallsFromProot) {
  EXPECT_THAT(ReadFile(top_ / "source/debian-keyring.gpg"), HasSubstr("(12/bookworm)"));
  // ppc tries this in place of the sandbox, perhaps as nobody.
  const std::string calls = std::to_string(SYS_statx) + "," + std::to_string(SYS_faccessat2);
  WriteScript(top_ / "bwrap", "perl -e 'for (" + calls +
                                  ") { syscall($_, 0, 0, 0, 0, 0); print $!{ENOSYS} ? 1 : 0 }' >" +
                                  (top_ / "refused").string() + "; exit 1");
  fs::permissions(top_.path(), fs::perms::all);
  UploadSum("seq", "");
  const Json json = Grade(0, {"env", "PATH=" + top_.path().string() + ":" + getenv("PATH")});
  EXPECT_EQ(json["score"].number(), 5);
  EXPECT_EQ(ReadFile(top_ / "refused"), "11");
}

TEST(GradescopeOfPrograms, BuildsByAMakefileAndRunsHiddenCases) {
  const ProgramCourse course;
  const Scratch top;
  const Words pack = {"ppc", "gradescope", "heat", "-o", top / "a.zip"};
  EXPECT_THAT(course.instructor().Run(pack).err, HasSubstr("hidden cases"));
  ASSERT_EQ(course.instructor().Run(pack, course.with_sources()).status, 0);
  ASSERT_EQ(Execute({"unzip", "-qo", top / "a.zip", "-d", top / "source"}).status, 0);
  WriteFile(top / "submission/mine/Makefile", "rod: src/heat.c\n\tmpicc -DODD=997 $< -o $@\n");
  WriteFile(top / "submission/mine/src/heat.c",
            Replaced(ReadFile(SourcePath("tests/assignments/heat/mpi/heat.c")), "  double start",
                     "  if (points == ODD) steps++;\n  double start"));
  const Outcome outcome = Execute({top / "source/run_autograder"});
  const std::string results = ReadFile(top / "results/results.json");
  EXPECT_EQ(Json::Parse(results)["score"].number(), 7) << outcome << results;
  EXPECT_THAT(results, HasSubstr("A hidden case fails"));
}

}  // namespace
