#include <gmock/gmock.h>

#include "support/assignment.h"

namespace {

using testing::AllOf;
using testing::HasSubstr;

class ProblemFiles : public testing::Test {
 protected:
  Outcome Problems(Words options) const {
    options.insert(options.begin(), {"ppc", "problems"});
    return clone_.Run(options, course_.with_sources());
  }
  void Restore() const {
    fs::copy(SourcePath("docs/programs/nbody"), nbody_,
             fs::copy_options::recursive | fs::copy_options::overwrite_existing);
  }
  void Edit(const fs::path &file, const std::string &old, const std::string &replacement) const {
    clone_.Replace(nbody_ / file, old, replacement);
  }
  void UseChecker(const std::string &body) const {
    WriteFile(nbody_ / "check.sh", "#!/bin/sh\n" + body + "\n");
    Edit("problem.yml", "compare: any_order", "checker: check.sh");
  }
  void ExpectFault(const std::string &words) const {
    const Outcome outcome = Problems({"--verify", "nbody"});
    EXPECT_NE(outcome.status, 0);
    EXPECT_THAT(outcome.out + outcome.err, HasSubstr(words));
    Restore();
  }

  ProgramCourse course_;
  const Clone &clone_ = course_.instructor();
  fs::path nbody_ = course_.private_directory() / "problems/nbody";
};

TEST_F(ProblemFiles, TheManualsProblemsAreVerified) {
  const Outcome outcome = Problems({"--verify", "heat"});
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_EQ(Problems({"--verify", "life"}).status, 0);
  EXPECT_EQ(Problems({"--verify", "nbody"}).status, 0);
}

TEST_F(ProblemFiles, ASerialProgramBecomesAProblemThatGradesATask) {
  const Outcome made =
      Problems({"--new", "rod", "--from", SourcePath("docs/programs/heat/heat.c")});
  ASSERT_EQ(made.status, 0) << made;
  EXPECT_THAT(made.out, HasSubstr("elapsed"));
  EXPECT_EQ(Problems({"--verify", "rod"}).status, 0);
  clone_.Replace("course/course.yml", "{1: heat}", "{1: rod}");
  ASSERT_EQ(Problems({"--publish"}).status, 0);
  const fs::path task = WriteProgramTask(clone_, "heat", "mpi");
  clone_.Replace(task / "settings.json", "heat", "rod");
  const Outcome outcome = clone_.PpcJson({"check", task});
  EXPECT_EQ(outcome.json["points"]["earned"].number(), 15) << outcome;
  EXPECT_THAT(Problems({"--new", "rod", "--from", nbody_ / "nbody.c"}).err, HasSubstr("already"));
}

TEST_F(ProblemFiles, ADraftFindsInputAndOutputFiles) {
  const fs::path life = SourcePath("docs/programs/life");
  EXPECT_THAT(Problems({"--new", "game", "--from", life / "life.c"}).err, HasSubstr("--args"));
  const Outcome made = Problems(
      {"--new", "game", "--from", life / "life.c", "--args", (life / "glider.txt 4").string()});
  EXPECT_THAT(made.out, HasSubstr("little work")) << made;
  EXPECT_THAT(ReadFile(course_.private_directory() / "problems/game/problem.yml"),
              AllOf(HasSubstr("outputs: ['result.txt']"), HasSubstr("files: ['glider.txt']")));
}

TEST_F(ProblemFiles, EachFaultOfTheCourseIsNamed) {
  clone_.Replace("course/course.yml", "case_seconds: 5", "case_seconds: 1");
  Edit("nbody.c", "return 0;", "return 4;");
  ExpectFault("the reference ended with status 4");
  Edit("nbody.c", "  free(bodies);",
       "  printf(\"%lu\\n\", (unsigned long)__builtin_ia32_rdtsc());");
  ExpectFault("the reference is not deterministic");
  Edit("bodies.c", "  return 0;", "  for (;;) continue;");
  ExpectFault("the generator was still running");
  UseChecker("kill -SEGV $$");
  ExpectFault("the checker crashed with SIGSEGV");
  UseChecker("exit 0");
  ExpectFault("prints nothing would pass");
  Edit("problem.yml", "compare:", "outputs: [stdout, pulls.txt]\ncompare:");
  ExpectFault("writes pulls.txt in no case");
  Edit("problem.yml", "compare:", "compair:");
  ExpectFault("problem.yml:4: unknown key");
  Edit("problem.yml", "bodies.c", "../heat/heat.c");
  ExpectFault("problem.yml:3:");
}

TEST_F(ProblemFiles, ACheckerDecidesAndItsCrashIsNoZero) {
  const fs::path task = WriteProgramTask(clone_, "nbody", "omp");
  const Words test = {"test", task, "--threads", "2"};
  UseChecker(R"sh(if grep -q CRASH "$2"; then exit 7; fi
[ "$(wc -l <"$1")" = "$(wc -l <"$2")" ] || { echo "count your lines"; exit 1; })sh");
  ASSERT_EQ(Problems({"--publish"}).status, 0);
  EXPECT_EQ(clone_.PpcJson(test).status, 0);
  clone_.Replace(task / "omp/driver.f90", "end program", "print *, 'more'\nend program");
  EXPECT_THAT(clone_.PpcJson(test).finding()["message"].text(), HasSubstr("count your lines"));
  clone_.Replace(task / "omp/driver.f90", "more", "CRASH");
  const Outcome outcome = clone_.PpcJson(test);
  EXPECT_GE(outcome.status, 2) << outcome;
  EXPECT_THAT(outcome.out + outcome.err, HasSubstr("is at fault, and not the task"));
  const Outcome graded = clone_.Run({"ppc", "grade"}, course_.with_sources());
  EXPECT_THAT(clone_.Run({"ppc", "explain", "Sample A"}, course_.with_sources()).out,
              testing::ContainsRegex("omp +- "))
      << graded;
}

}  // namespace
