// The large cases, which show fixed offsets, arrays of a fixed size and narrow counts.
#include <gmock/gmock.h>

#include "support/task.h"

namespace {

using testing::HasSubstr;

// The model solution, which ends by numbering the components anew from `first` in each band.
void NumberEachBandFrom(const Task &task, const std::string &first) {
  task.Replace("mpi/component_labels.c", "flatten(all, in->height * width);",
               R"(flatten(all, in->height * width);
    for (int r = 0, i = 0; r < ranks; r++)
      for (int next = )" +
                   first + R"(; i < starts[r] + counts[r]; i++)
        if (all[i]) all[i] = all[i] == i + 1 ? ++next : all[all[i] - 1];)");
}

TEST(LargeCases, FailLabelsWithAFixedOffsetForEachRank) {
  const Task task("solutions/component_labels");
  NumberEachBandFrom(task, "r * 100000");
  const Outcome outcome = task.Run("test", {"--tech", "mpi", "--ranks", "4"});
  ASSERT_EQ(outcome.status, 1) << outcome;
  const std::string name = outcome.finding()["case"].text();
  EXPECT_THAT(outcome.finding()["message"].text(), HasSubstr("both have the label 100001"));
  EXPECT_THAT(outcome.finding()["replay"].text(), HasSubstr("--ranks 4 --seed 1 --case " + name));
  const Outcome replayed = task.Run("test", {"--tech", "mpi", "--ranks", "4", "--case", name});
  EXPECT_EQ(replayed.finding()["message"].text(), outcome.finding()["message"].text());
}

TEST(LargeCases, PassAnOffsetThatTheStatementAllows) {
  const Task task("solutions/component_labels");
  NumberEachBandFrom(task, "r * 1000000");
  const Outcome outcome = task.Run("test", {"--tech", "mpi", "--ranks", "4"});
  EXPECT_EQ(outcome.status, 0) << outcome;
}

TEST(LargeCases, DoNotTakeAnEndlessLoopForSlowness) {
  const Task task("solutions/dot_product");
  WriteFile(task.course_file(), "limits: {case_seconds: 0.5, baseline_factor: 1}\n");
  task.Replace("seq/dot_product.c", "static bool run(ppc_task *task) {",
               "static bool run(ppc_task *task) {\n"
               "  for (volatile uint16_t i = 0; i < task->in->n; i++) {}");
  const Outcome outcome = task.Run("test", {"--tech", "seq"});
  ASSERT_EQ(outcome.status, 1) << outcome;
  EXPECT_EQ(outcome.finding()["kind"].text(), "timeout");
  EXPECT_EQ(outcome.finding()["case"].text(), "n100103_large");
}

}  // namespace
