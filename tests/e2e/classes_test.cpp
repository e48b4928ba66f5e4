// Tasks that are C++ classes, judged by their own suites or by a problem's cases.
#include <gmock/gmock.h>

#include "support/course.h"
#include "support/task.h"

namespace {

using testing::HasSubstr;
using testing::Not;

const fs::path kMpi = "mpi/src/ops_mpi.cpp";
const fs::path kSeq = "seq/src/ops_seq.cpp";
const fs::path kTests = "tests/functional/main.cpp";
const std::string kReduce = "MPI_Allreduce(&own";
const std::string kOwnPart =
    "int i = rank * GetInput() / ranks; i < (rank + 1) * GetInput() / ranks";
const std::string kCheck = "output.sums[0] == std::get<2>(GetParam()).second";

int LineOf(const fs::path &file, const std::string &words) {
  const std::string text = ReadFile(file);
  return 1 + static_cast<int>(std::count(text.begin(),
                                         text.begin() + static_cast<long>(text.find(words)), '\n'));
}

double SpeedupOf(const Outcome &outcome, const char *technology = "mpi") {
  return outcome.json["technologies"][technology]["performance"]["speedup"].number();
}

class Classes : public testing::Test {
 protected:
  // The task's one error, which must be MPI's alone.
  Json Fault(const std::string &kind) const {
    const Outcome outcome = task_.Run("test");
    EXPECT_EQ(outcome.status, 1) << outcome;
    EXPECT_EQ(outcome.finding()["kind"].text(), kind) << outcome;
    EXPECT_EQ(outcome.json["technologies"]["seq"]["verdict"].text(), "passed") << outcome;
    return outcome.finding();
  }

  void ExpectAt(const Json &finding, const fs::path &file, const std::string &words) const {
    EXPECT_EQ(finding["file"].text(), file);
    EXPECT_EQ(finding["line"].number(), LineOf(task_.path() / file, words));
  }

  Task task_{"tests/classes/sample_a_steps"};
};

TEST(ClassExample, PassesAndHasNoWorkToTime) {
  const Outcome outcome = Task("tasks/sample_a_class_scatter").Run("check");
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_EQ(outcome.json["findings"].size(), 0) << outcome;
  EXPECT_THAT(outcome.out, HasSubstr("no work to share"));
  EXPECT_EQ(outcome.json["points"]["earned"].number(), 15);
}

TEST_F(Classes, EarnThePointsOfTheirTaskNumberAndSayWhoDecided) {
  const Outcome outcome = task_.Run("check");
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_EQ(outcome.json["findings"].size(), 0) << outcome;
  EXPECT_THAT(outcome.out, HasSubstr("on 1-8 ranks"));
  EXPECT_THAT(outcome.out, HasSubstr("Judged by the student's own tests"));
  EXPECT_EQ(outcome.json["problem"].text(), "own-tests-3");
  EXPECT_EQ(outcome.json["points"]["earned"].number(), 30);
  EXPECT_EQ(SpeedupOf(task_.Run("perf")), SpeedupOf(outcome));
}

TEST_F(Classes, AreRefusedByACourseThatWantsProblems) {
  WriteFile(task_.course_file(), "own_tests: false\n");
  const Outcome outcome = task_.Run("check");
  EXPECT_EQ(outcome.status, 1) << outcome;
  EXPECT_THAT(outcome.finding()["message"].text(), HasSubstr("must name its \"problem\""));
}

TEST_F(Classes, AWrongOutputNamesTheTestAndItsCheckAndReplays) {
  task_.Replace(kMpi, kOwnPart,
                "int i = rank * (GetInput() / ranks); i < (rank + 1) * (GetInput() / ranks)");
  const Json finding = Fault("wrong_result");
  EXPECT_EQ(finding["ranks"].number(), 3);
  EXPECT_EQ(finding["case"].text(), "Small/StepsTests.Add/sample_a_steps_mpi_enabled_10");
  EXPECT_THAT(finding["message"].text(), HasSubstr("{10, {42}}"));
  ExpectAt(finding, kTests, "CheckTestOutputData");
  EXPECT_EQ(
      task_.Run("test", {"--tech", "mpi", "--ranks", "3", "--case", finding["case"].text()}).status,
      1);
}

TEST_F(Classes, AStageThatFailsNamesItsRankAndLine) {
  task_.Replace(kMpi, "GetInput() >= 0", "ppc::util::GetMPIRank() < 6");
  const Json finding = Fault("validation");
  EXPECT_EQ(finding["rank"].number(), 6);
  ExpectAt(finding, kMpi, "ValidationImpl");
}

TEST_F(Classes, ADeadlockNamesItsTestAndLine) {
  task_.Replace(kMpi, kReduce,
                "if (rank == 1) MPI_Send(&own, 1, MPI_LONG, 0, 0, MPI_COMM_WORLD);\n" + kReduce);
  const Json finding = Fault("deadlock");
  EXPECT_THAT(finding["message"].text(), HasSubstr("Test: Small/StepsTests.Add/"));
  EXPECT_THAT(finding["message"].text(),
              HasSubstr("ops_mpi.cpp:" + std::to_string(LineOf(task_.path() / kMpi, "MPI_Send"))));
}

TEST_F(Classes, AnOverrunNamesItsRankAndLine) {
  task_.Replace(kMpi, kReduce, "own += 0 * (GetOutput().sums[rank / 4] += 0);\n" + kReduce);
  const Json finding = Fault("memory");
  EXPECT_EQ(finding["rank"].number(), 4);
  ExpectAt(finding, kMpi, "rank / 4");
}

TEST_F(Classes, AnExceptionHasTheLineThatThrowsIt) {
  task_.Replace(kMpi, kReduce, "own += GetOutput().sums.at(rank);\n" + kReduce);
  ExpectAt(Fault("crash"), kMpi, ".at(rank)");
}

TEST_F(Classes, RepeatedWorkIsNotParallel) {
  task_.Replace(kMpi, kOwnPart, "int i = 0; i < GetInput()");
  task_.Replace(kMpi, "MPI_SUM", "MPI_MAX");
  EXPECT_THAT(Fault("not_parallel")["message"].text(), HasSubstr("each rank does all"));
}

TEST_F(Classes, WorkOnTheRootAloneIsNotParallelEvenWithoutATimedTest) {
  task_.Replace(kMpi, kOwnPart, "int i = 0; rank == 0 && i < GetInput()");
  EXPECT_THAT(Fault("not_parallel")["message"].text(), HasSubstr("one rank does nearly all"));
  fs::remove_all(task_.path() / "tests/performance");
  task_.Replace(kTests, "{100, 3117}", "{10000, 849637}");
  Fault("not_parallel");
}

TEST_F(Classes, AnOutputThatTheTestOverlooksMustBeSeqs) {
  task_.Replace(kMpi, "long own = 0;", "long own = rank == 2;");
  task_.Replace(kTests, kCheck, "output.sums[0] >= std::get<2>(GetParam()).second");
  const Json finding = Fault("wrong_result");
  EXPECT_THAT(finding["message"].text(), HasSubstr("Its element [1][0] is 1, and SEQ's is 0."));
  EXPECT_EQ(finding["ranks"].number(), 3);
}

TEST_F(Classes, ACountBesideTheAnswerMayDifferFromSeqs) {
  task_.Replace(kMpi, "bound = GetInput()", "bound = GetInput() + 1");
  const Outcome outcome = task_.Run("test");
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_THAT(outcome.finding("warning")["message"].text(), HasSubstr("accepts any value there"));
}

TEST_F(Classes, AnotherAnswerThatTheTestAcceptsIsOnlyAWarning) {
  task_.Replace(kMpi, "long own = 0;", "long own = rank == 2;");
  task_.Replace(kTests, kCheck, "std::abs(output.sums[0] - std::get<2>(GetParam()).second) <= 1");
  const Outcome outcome = task_.Run("test");
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_THAT(outcome.finding("warning")["message"].text(), HasSubstr("accepts both"));
}

TEST_F(Classes, ASuiteMustRunTheClassAndNoticeAnEmptyRun) {
  task_.Replace(kTests, kCheck, "output.sums[0] >= 0");
  task_.Replace(kTests, "tuple_cat(kOfMpi, kOfSeq)", "tuple_cat(kOfSeq)");
  const Outcome outcome = task_.Run("test");
  EXPECT_EQ(outcome.status, 1) << outcome;
  EXPECT_EQ(outcome.finding()["kind"].text(), "weak_tests");
  EXPECT_THAT(outcome.out, HasSubstr("passes even if RunImpl does nothing"));
  EXPECT_THAT(outcome.out, HasSubstr("No functional test runs the class of mpi"));
}

TEST_F(Classes, NeitherAPaddedSeqNorWorkInTheConstructorGainsSpeed) {
  const double honest = SpeedupOf(task_.Run("perf"));
  task_.Replace(kSeq, "for (int i",
                "for (volatile int k = 0; k < 30000000;) k = k + 1;\nfor (int i");
  EXPECT_NEAR(SpeedupOf(task_.Run("perf")), honest, 0.01 * honest);
  task_.Replace(kMpi, "GetInput() = in;",
                "GetInput() = in;\nfor (int i = 0; i < in; i++) GetOutput().bound += StepsOf(i);");
  EXPECT_LT(SpeedupOf(task_.Run("perf")), 2);
}

TEST_F(Classes, ReadPicturesAndJsonAndCountOnWhatTheOldHeadersInclude) {
  task_.Write("data/pixel.pgm", "P5 1 1 255\n*");
  task_.Write("data/answer.json", "{\"grey\": 42}");
  task_.Write("tests/functional/plain.cpp", R"(
#include <gtest/gtest.h>
#include <stb/stb_image.h>
#include <random>
#include "sample_a_steps/mpi/include/ops_mpi.hpp"
TEST(Plain, Reads) {
  auto path = [](auto name) { return ppc::util::GetAbsoluteTaskPath(PPC_ID_sample_a_steps, name); };
  int side = 0;
  unsigned char *pixel = stbi_load(path("pixel.pgm").c_str(), &side, &side, nullptr, 1);
  EXPECT_EQ(*pixel, nlohmann::json::parse(std::ifstream(path("answer.json")))["grey"]);
  EXPECT_TRUE(std::string("C++23").contains("23"));
}
TEST(Plain, OfMpi) {
  sample_a_steps::StepsMPI task(4);
  task.Validation() && task.PreProcessing() && task.Run() && task.PostProcessing();
  EXPECT_THROW(task.Run(), std::runtime_error);
  EXPECT_EQ(task.GetOutput().sums[0], 9) << std::random_device{}();
})");
  const Json finding = Fault("wrong_result");
  ExpectAt(finding, "tests/functional/plain.cpp", "sums[0], 9");
  EXPECT_EQ(Fault("wrong_result")["message"].text(), finding["message"].text());
}

TEST_F(Classes, MayNameTestsByChanceAndAskWhetherATaskEndedEarly) {
  task_.Write("tests/functional/chance.cpp", R"(
#include <gtest/gtest.h>
#include <mpi.h>
#include <chrono>
#include <random>
#include "sample_a_steps/mpi/include/ops_mpi.hpp"
struct Chance : testing::TestWithParam<unsigned> {};
TEST_P(Chance, IsTheSameOnEachRank) {
  sample_a_steps::StepsMPI task(4);
  task.Validation() && task.PreProcessing() && task.Run() && task.PostProcessing();
  unsigned of_root = GetParam();
  MPI_Bcast(&of_root, 1, MPI_UNSIGNED, 0, MPI_COMM_WORLD);
  EXPECT_EQ(of_root, GetParam());
  ppc::util::DestructorFailureFlag::Unset();
  { sample_a_steps::StepsMPI unused(4); }
  EXPECT_TRUE(ppc::util::DestructorFailureFlag::Get());
}
INSTANTIATE_TEST_SUITE_P(Of_mpi_enabled, Chance, testing::Values(std::random_device{}()), [](auto &) {
  return std::to_string(std::chrono::steady_clock::now().time_since_epoch().count());
});)");
  const Outcome outcome = task_.Run("test", {"--tech", "mpi", "--ranks", "3"});
  EXPECT_EQ(outcome.status, 0) << outcome;
}

TEST_F(Classes, RunUnderTheGoogleTestRunnersUnlessDisabled) {
  const Variables tasks = {{"PPC_TASKS_DIR", task_.path().parent_path()}};
  EXPECT_THAT(Execute({BuiltPath("bin/ppc_perf_tests")}, tasks).out,
              HasSubstr("[  PASSED  ] 2 tests"));
  task_.Replace("settings.json", "\"mpi\": \"enabled\"", "\"mpi\": \"disabled\"");
  const Outcome outcome = Execute({BuiltPath("bin/ppc_func_tests")}, tasks);
  EXPECT_THAT(outcome.out, HasSubstr("[       OK ] sample_a_steps.seq"));
  EXPECT_THAT(outcome.out, HasSubstr("[  SKIPPED ] sample_a_steps.mpi"));
}

TEST(NestedClasses, RunWithThreadsAsAWholeOrAsAPart) {
  const Task task("tests/classes/sample_b_nested");
  const Outcome outcome = task.Run("check");
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_GT(SpeedupOf(outcome, "omp"), 6);
  EXPECT_GT(SpeedupOf(outcome, "threads"), 2);
  EXPECT_GE(outcome.json["points"]["earned"].number(), 4 + 6 + 3 + 8);

  const fs::path omp = "threads/omp/src/ops_omp.cpp";
  task.Replace(omp, " reduction(+ : sum)", "");
  task.Replace("threads/stl/src/ops_stl.cpp", "ppc::util::GetNumThreads()", "1");
  const Outcome part = PpcJson({"test", task.path() / "threads"});
  EXPECT_EQ(part.finding()["kind"].text(), "race") << part;
  EXPECT_EQ(part.finding()["line"].number(), LineOf(task.path() / omp, "sum +="));
  EXPECT_THAT(part.out, HasSubstr("one thread does all the work"));
  EXPECT_EQ(part.json["technologies"]["seq"]["verdict"].text(), "passed");
}

TEST(ClassForAProblem, IsJudgedByTheCoursesCases) {
  const Scratch scratch;
  const fs::path task = scratch / "sample_a_sum";
  ASSERT_EQ(Ppc({"new", task, "--problem", "vector_sum", "--class"}).status, 0);
  EXPECT_THAT(ReadFile(task / "mpi/vector_sum.cpp"), HasSubstr("GetInput().values"));
  EXPECT_EQ(PpcJson({"test", task}).finding()["kind"].text(), "not_written");
  WriteFile(task / "mpi/begun.cpp", "int begun;\n");
  EXPECT_THAT(PpcJson({"test", task, "--tech", "mpi"}).finding()["kind"].text(),
              testing::AnyOf("validation", "wrong_result"));
  std::string code = ReadFile(task / "seq/vector_sum.cpp");
  code = Replaced(code, "// TODO: return whether", "return GetInput().n >= 0;\n//");
  WriteFile(task / "seq/vector_sum.cpp",
            Replaced(code, "// TODO: read",
                     "GetOutput().sum = 0;\nfor (int i = 0; i < GetInput().n; i++) GetOutput().sum "
                     "+= GetInput().values[i];\n//"));
  const Outcome outcome = PpcJson({"check", task, "--tech", "seq"});
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_THAT(outcome.out, Not(HasSubstr("own tests")));
}

}  // namespace
