// Each file in tests/submissions/TECHNOLOGY is judged as a task of its own.
#include <gmock/gmock.h>

#include "support/task.h"

namespace {

class Submission : public testing::TestWithParam<fs::path> {};

TEST_P(Submission, GetsItsFinding) {
  const Sample sample(GetParam());
  const std::string technology = GetParam().parent_path().filename();
  const std::string label = "<ppc/problems/";
  const size_t start = sample.text().find(label) + label.size();
  const Task task(sample.text().substr(start, sample.text().find('.', start) - start), technology);
  const fs::path file = technology / GetParam().filename();
  task.Write(file, sample.text());
  task.Write("common/world.h", ReadFile(SourcePath("tests/submissions/world.h")));
  const std::string command = sample.Directive("command");
  sample.Check(task.Run(command.empty() ? "test" : command, sample.Options()), file);
}

INSTANTIATE_TEST_SUITE_P(Samples, Submission, testing::ValuesIn(SamplesIn("tests/submissions")),
                         [](const auto &sample) { return SampleName(sample.param); });

class ModelSolution : public testing::TestWithParam<std::string> {};

TEST_P(ModelSolution, PassesWithoutAFinding) {
  const Outcome outcome = PpcJson({"check", SourcePath("solutions") / GetParam()});
  ASSERT_EQ(outcome.status, 0) << outcome;
  EXPECT_EQ(outcome.json["findings"].size(), 0U) << outcome;
  EXPECT_GT(outcome.json["technologies"]["mpi"]["cases_run"].number(), 100);
}

TEST_P(ModelSolution, PassesTheExampleInTheStatement) {
  const std::string statement = Ppc({"problems", GetParam()}).out;
  const size_t start = statement.find("```json") + strlen("```json");
  const Task task(fs::path("solutions") / GetParam());
  task.Write("tests/example.json", statement.substr(start, statement.find("```", start) - start));
  const Outcome outcome = task.Run("test", {"--case", "tests/example.json", "--ranks", "3"});
  EXPECT_EQ(outcome.status, 0) << outcome;
}

TEST_P(ModelSolution, HasASkeletonThatBuildsAndFails) {
  const Scratch scratch;
  ASSERT_EQ(Ppc({"new", scratch / "task", "--problem", GetParam()}).status, 0);
  const Outcome outcome = PpcJson({"test", scratch / "task"});
  EXPECT_EQ(outcome.status, 1) << outcome;
  for (const char *technology : {"seq", "mpi"}) {
    EXPECT_EQ(outcome.json["technologies"][technology]["verdict"].text(), "failed");
    EXPECT_GT(outcome.json["technologies"][technology]["cases_run"].number(), 0) << outcome;
  }
}

Words ProblemIds() {
  Words ids;
  for (const auto &entry : fs::directory_iterator(SourcePath("problems"))) {
    if (entry.is_directory()) ids.push_back(entry.path().filename());
  }
  std::sort(ids.begin(), ids.end());
  return ids;
}

INSTANTIATE_TEST_SUITE_P(Problems, ModelSolution, testing::ValuesIn(ProblemIds()),
                         [](const auto &id) { return id.param; });

}  // namespace
