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
  const bool names_problem = sample.text().find(label) != std::string::npos;
  const Task task(names_problem
                      ? sample.text().substr(start, sample.text().find('.', start) - start)
                      : "vector_sum",
                  technology);
  const fs::path file = technology / GetParam().filename();
  task.Write(file, sample.text());
  for (const std::string header : {"team.h", "world.h"})
    task.Write("common/" + header, ReadFile(SourcePath("tests/submissions/" + header)));
  const std::string command = sample.Directive("command");
  sample.Check(task.Run(command.empty() ? "test" : command, sample.Options()), file);
}

INSTANTIATE_TEST_SUITE_P(Samples, Submission, testing::ValuesIn(SamplesIn("tests/submissions")),
                         [](const auto &sample) { return SampleName(sample.param); });

}  // namespace
