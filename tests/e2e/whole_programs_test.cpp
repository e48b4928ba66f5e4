#include <gmock/gmock.h>

#include "support/assignment.h"

namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class WholePrograms : public testing::Test {
 protected:
  void Begin(const std::string &problem, const std::string &technology) {
    task_ = WriteProgramTask(clone_, problem, technology);
  }
  void Edit(const fs::path &file, const std::string &old, const std::string &replacement) const {
    clone_.Replace(task_ / file, old, replacement);
  }
  void Rewrite(const fs::path &file, const std::string &old, const std::string &everywhere) const {
    clone_.Write(task_ / file, Replaced(ReadFile(clone_ / task_ / file), old, everywhere));
  }
  Outcome Run(const std::string &command, Words options = {}) const {
    options.insert(options.begin(), {command, task_});
    return clone_.PpcJson(options);
  }
  void ExpectFullScore(const std::string &technology) const {
    const Outcome outcome = Run("check");
    EXPECT_EQ(outcome.status, 0) << outcome;
    EXPECT_EQ(outcome.json["points"]["earned"].number(), 15) << outcome;
    const double speedup =
        outcome.json["technologies"][technology.c_str()]["performance"]["speedup"].number();
    EXPECT_THAT(speedup, AllOf(testing::Gt(6), testing::Le(8)));
  }
  void ExpectError(const Words &options, const std::string &kind, const std::string &words,
                   int line = 0) const {
    const Outcome outcome = Run("test", options);
    EXPECT_EQ(outcome.status, 1) << outcome;
    EXPECT_EQ(outcome.finding()["kind"].text(), kind) << outcome;
    EXPECT_THAT(outcome.finding()["message"].text(), HasSubstr(words));
    EXPECT_EQ(outcome.finding()["line"].number(), line);
  }
  int LineOf(const fs::path &file, const std::string &words) const {
    const std::string text = ReadFile(clone_ / task_ / file);
    const std::string before = text.substr(0, text.find(words));
    return 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n'));
  }

  ProgramCourse course_;
  const Clone &clone_ = course_.instructor();
  fs::path task_;
};

TEST_F(WholePrograms, MpiWithArgumentsEarnsAllPoints) {
  Begin("heat", "mpi");
  ExpectFullScore("mpi");
}

TEST_F(WholePrograms, ParallelFilesAndAMakefileEarnAllPoints) {
  Begin("life", "mpi");
  ExpectFullScore("mpi");
  Edit("mpi/Makefile", "result.txt", "other.txt");
  ExpectError({}, "wrong_result", "result.txt was not written");
  Edit("mpi/Makefile", "life: life.o", "oops");
  ExpectError({}, "build", "missing separator", LineOf("mpi/Makefile", "oops"));
}

TEST_F(WholePrograms, AClustersMakefileMayLinkWhatTheProblemOffers) {
  Begin("life", "mpi");
  clone_.Write(task_ / "mpi/Makefile",
               "life:\n\tmpiicc -ipo -xHost -D RESULT='\"result.txt\"' life.c -lyaml -o $@\n");
  Edit("mpi/life.c", "int main(", "const char *yaml_get_version_string(void);\nint main(");
  Edit("mpi/life.c", "  MPI_Finalize();", "  puts(yaml_get_version_string());\n  MPI_Finalize();");
  EXPECT_THAT(Run("test").finding()["message"].text(), HasSubstr("yaml_get_version_string"));
  clone_.Replace(course_.private_directory() / "problems/life/problem.yml",
                 "cases:", "libraries: yaml\ncases:");
  const Outcome outcome = Run("check", {"--private", course_.private_directory(), "--ranks", "2"});
  EXPECT_EQ(outcome.status, 0) << outcome;
}

TEST_F(WholePrograms, FortranWithAModuleEarnsAllPoints) {
  Begin("nbody", "omp");
  ExpectFullScore("omp");
  Edit("omp/driver.f90", "    pulls(:, i) = acc", "    pulls(:, 1) = acc");
  ExpectError({"--threads", "3"}, "race", "omp/driver.f90:7", LineOf("omp/forces.f90", "pure"));
}

TEST_F(WholePrograms, ThreadsInCxxWithCMakeEarnAllPoints) {
  Begin("nbody", "threads");
  ExpectFullScore("threads");
}

TEST_F(WholePrograms, AWrongOutputShowsItsContextAndIsReplayedAndSaved) {
  Begin("life", "mpi");
  Edit("mpi/life.c", "around == 2 ", "around == 1 ");
  const Json finding = Run("test", {"--save-case", course_ / "case"}).finding();
  EXPECT_THAT(finding["message"].text(),
              AllOf(HasSubstr("result.txt differs at line 2"), HasSubstr(">    2 | ..#....\n"),
                    HasSubstr("./life glider.txt 4")));
  EXPECT_THAT(clone_.Run({"bash", "-c", finding["replay"].text()}).out,
              HasSubstr("differs at line 2"));
  EXPECT_EQ(ReadFile(course_ / "case/glider.txt"),
            ReadFile(SourcePath("docs/programs/life/glider.txt")));
  EXPECT_THAT(ReadFile(course_ / "case/expected/result.txt"), HasSubstr(".###..."));
}

TEST_F(WholePrograms, FaultsHaveTheirLineOnceForAllGroups) {
  Begin("heat", "mpi");
  Edit("mpi/heat.c", "calloc(count + 2, sizeof *next)", "calloc(count, sizeof *next)");
  ExpectError({}, "memory", "outside an array", LineOf("mpi/heat.c", "next[i] ="));
  EXPECT_EQ(Run("test").json["findings"].size(), 1U);
  Begin("heat", "mpi");
  Edit("mpi/heat.c", "  MPI_Reduce(", "  if (rank != 1) MPI_Reduce(");
  EXPECT_THAT(Run("test").finding()["message"].text(), HasSubstr("MPI_Reduce"));
  Begin("heat", "mpi");
  Edit("mpi/heat.c", "  MPI_Finalize();", "");
  EXPECT_THAT(Run("test").finding()["message"].text(), HasSubstr("MPI_Finalize is missing"));
}

TEST_F(WholePrograms, WorkThatIsNotSharedFails) {
  Begin("heat", "mpi");
  Rewrite("mpi/heat.c", "MPI_COMM_WORLD", "MPI_COMM_SELF");
  Edit("mpi/heat.c", "  if (rank == 0) printf(\"heat",
       "  MPI_Comm_rank(MPI_COMM_WORLD, &rank);\n  if (rank == 0) printf(\"heat");
  ExpectError({}, "not_parallel", "Not parallel");
  Begin("heat", "omp");
  Rewrite("omp/heat.c", "parallel for", "parallel for num_threads(1)");
  EXPECT_EQ(Run("test").finding()["kind"].text(), "not_parallel");
}

TEST_F(WholePrograms, ARaceIsFoundInWhatOnlyTheTimedCaseRunsInParallel) {
  Begin("heat", "omp");
  Edit("omp/heat.c", "reduction(+ : heat, energy)", "if (points > 1000)");
  ExpectError({"--threads", "3"}, "race", "Data race", LineOf("omp/heat.c", "heat += "));
}

TEST_F(WholePrograms, AGroupOfCasesEarnsItsPartAndNoSpeed) {
  Begin("heat", "mpi");
  Edit("mpi/heat.c", " + (rank < points % size ? rank : points % size)", "");
  const Outcome outcome = Run("check");
  EXPECT_EQ(outcome.json["verdict"].text(), "partial") << outcome;
  EXPECT_EQ(outcome.json["points"]["earned"].number(), 7);
  EXPECT_THAT(outcome.out, HasSubstr("30 %  any size: FAILED"));
  ASSERT_EQ(clone_.Run({"ppc", "grade"}, course_.with_sources()).status, 0);
  EXPECT_THAT(clone_.Run({"ppc", "explain", "Sample A"}, course_.with_sources()).out,
              ContainsRegex("mpi +7 of 10"));
}

TEST_F(WholePrograms, AHiddenCaseRunsOnlyForTheGradeAndShowsNothing) {
  Begin("heat", "mpi");
  Edit("mpi/heat.c", "  double start", "  if (points == 997) steps++;\n  double start");
  EXPECT_EQ(Run("test", {"--ranks", "2"}).status, 0);
  EXPECT_EQ(clone_.Run({"grep", "-rq", "997 200", "problems"}).status, 1);
  EXPECT_THAT(clone_.Run({"ppc", "grade"}).err, HasSubstr("hidden"));
  const Outcome graded = clone_.Run({"ppc", "grade"}, course_.with_sources());
  EXPECT_THAT(graded.out, HasSubstr("1 partial")) << graded;
  const std::string result = ReadFile(course_.private_directory() / "results/sample_a_heat.json");
  EXPECT_THAT(result, AllOf(HasSubstr("A hidden case fails"), Not(HasSubstr("heat 997"))));
  EXPECT_EQ(Json::Parse(result)["points"]["earned"].number(), 7);
}

TEST_F(WholePrograms, ATeamSharesItsPointsAndIsNoCopyOfItself) {
  const Clone student = course_.NewClone("student");
  student.Git({"switch", "--create", "sample_a_heat"});
  task_ = WriteProgramTask(student, "heat", "mpi");
  const std::string member = R"({"full_name": "Sample A", "group_number": "G1"})";
  const std::string pair = member + ", " + Replaced(member, " A", " B");
  student.Write(task_ / "info.json",
                "{\"students\": [" + pair + ", " + Replaced(member, " A", " C") + "]}");
  student.Commit();
  const Words gate = {"pr", "--base", "origin/main"};
  EXPECT_THAT(student.PpcJson(gate).finding()["message"].text(), HasSubstr("team_size"));
  student.Write(task_ / "info.json", "{\"students\": [" + pair + "]}");
  student.Commit();
  const Outcome passed = student.PpcJson(gate);
  EXPECT_EQ(passed.status, 0) << passed;

  fs::copy(student / task_, clone_ / task_, fs::copy_options::recursive);
  WriteProgramTask(clone_, "heat", "mpi", "second_b", "Sample B");
  WriteProgramTask(clone_, "heat", "mpi", "third_c", "Sample C");
  const Outcome similar = clone_.PpcJson({"similar"});
  Words pairs;
  for (size_t i = 0; i < similar.json.size(); i++)
    pairs.push_back(similar.json.at(i)["a"].text() + " " + similar.json.at(i)["b"].text());
  EXPECT_THAT(pairs, AllOf(testing::SizeIs(2), testing::Each(HasSubstr("third_c")))) << similar;
  fs::remove_all(clone_ / "tasks/second_b_heat");
  fs::remove_all(clone_ / "tasks/third_c_heat");
  course_.Publish();
  ASSERT_EQ(clone_.Run({"ppc", "grade"}, course_.with_sources()).status, 0);
  for (const char *name : {"Sample A", "Sample B"}) {
    EXPECT_THAT(clone_.Run({"ppc", "explain", name}, course_.with_sources()).out,
                AllOf(ContainsRegex("mpi +10 of 10"), ContainsRegex("mpi performance +5 of 5")));
  }
  const Outcome site =
      clone_.Run({"ppc", "scoreboard", "-o", course_ / "site"}, course_.with_sources());
  EXPECT_THAT(ReadFile(course_ / "site/index.html"),
              AllOf(HasSubstr("Sample A"), HasSubstr("Sample B")))
      << site;
}

TEST_F(WholePrograms, TheStarterIsNotWrittenYet) {
  task_ = "tasks/sample_a_heat";
  ASSERT_EQ(clone_.Run({"ppc", "new", task_, "--problem", "heat"}).status, 0);
  EXPECT_EQ(ReadFile(clone_ / task_ / "mpi/heat.c"),
            ReadFile(SourcePath("docs/programs/heat/heat.c")));
  EXPECT_THAT(Run("test").out, HasSubstr("mpi  not written yet\nomp  not written yet\n"));
}

}  // namespace
