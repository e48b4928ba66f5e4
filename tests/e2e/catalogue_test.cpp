// The problems that come with ppc. `scripts/test --full` does the rest of their verification.
#include <gmock/gmock.h>

#include "support/task.h"

namespace {

using testing::HasSubstr;

class ModelSolution : public testing::TestWithParam<std::string> {};

TEST_P(ModelSolution, PassesWithoutAFinding) {
  const Outcome outcome = Ppc({"problems", "--verify", GetParam(), "--steps", "cases,model",
                               "--solutions", SourcePath("solutions")});
  EXPECT_EQ(outcome.status, 0) << outcome;
}

Words ProblemIds() {
  Words ids;
  for (const auto &entry : fs::directory_iterator(SourcePath("problems"))) {
    if (fs::exists(entry.path() / "problem.c")) ids.push_back(entry.path().filename());
  }
  std::sort(ids.begin(), ids.end());
  return ids;
}

INSTANTIATE_TEST_SUITE_P(Problems, ModelSolution, testing::ValuesIn(ProblemIds()),
                         [](const auto &id) { return id.param; });

TEST(Catalogue, HasEveryVariantOfTheThreeTasksInOrder) {
  const Json list = PpcJson({"problems"}).json;
  size_t index = 0;
  for (const auto &[task, variants] : {std::pair{1, 27}, {2, 23}, {3, 32}}) {
    for (int variant = 1; variant <= variants; variant++, index++) {
      EXPECT_EQ(list.at(index)["task"].number(), task);
      EXPECT_EQ(list.at(index)["variant"].number(), variant);
    }
  }
  EXPECT_EQ(list.size(), index);
}

TEST(Catalogue, IsInTheManualAsItIsToday) {
  const Outcome table = Ppc({"problems", "--markdown"});
  ASSERT_THAT(table.out, HasSubstr("| 2 | 4 | `scatter` |"));
  EXPECT_THAT(ReadFile(SourcePath("docs/catalogue.md")), HasSubstr(table.out))
      << "Run scripts/catalogue.";
}

}  // namespace
