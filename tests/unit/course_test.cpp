#include <gmock/gmock.h>

#include "support/scratch.h"
#include "unit/product.h"

namespace {

ppc_course *Load(const std::string &text, GError **error = nullptr) {
  const Scratch scratch;
  WriteFile(scratch / "course/course.yml", text);
  return ppc_course_find((scratch / "tasks/deep/below").c_str(), error);
}

TEST(Course, KeysThatAreLeftOutKeepTheirDefaults) {
  g_autoptr(ppc_course) course = Load("\xEF\xBB\xBFSeed: 9\r\nlimits:\r\n  memory_mib: 99\r\n");
  EXPECT_EQ(course->seed, 9U);
  EXPECT_EQ(course->limits.memory_mib, 99);
  EXPECT_EQ(course->limits.case_seconds, 5);
  EXPECT_EQ(ppc_course_variant(ppc_course_task_of(course, "scatter", PPC_PROCESSES), "scatter"), 4);
}

TEST(Course, WhatIsWrongIsNamedWithItsLine) {
  for (const auto &[text, words] : std::vector<std::pair<std::string, std::string>>{
           {"seed: 1\nseed: 2", ":2: \"seed\" appears twice"},
           {"format: 2", "newer ppc"},
           {"limits:\n  case_seconds: 1,5", ":2: case_seconds must be a number"},
           {"limits:\n\tprocesses: 1", "tabs"},
           {"tasks:\n  - solution: {cuda: 1}", ":2: \"cuda\" is not a technology"},
           {"tasks:\n  - semester: spring", ":2: semester is processes or threads"},
           {"tasks:\n  - variants: {4: scater}", ":2: variants: there is no problem \"scater\""},
           {"tasks:\n  - number: 2\n  - report: 1", ":3: number: two tasks"},
           {"gate:\n  tidy:\n    - 1", ":2: unknown key \"tidy\""},
           {"gate: {clang_tidy: maybe}", ":1: clang_tidy must be true or false"},
           {"tasks: 3", "must be a list"},
           {"performance_bands: [{percent: 5}]", "needs both"},
           {std::string(100000, '['), "levels deep"}}) {
    g_autoptr(GError) error = nullptr;
    ASSERT_EQ(Load(text, &error), nullptr) << words;
    EXPECT_EQ(ppc_error_status(error), PPC_ERROR_USAGE);
    EXPECT_THAT(error->message, testing::HasSubstr(words));
  }
}

TEST(Points, TheTargetStandsForHalfEfficiency) {
  g_autoptr(ppc_course) course = Load("");
  EXPECT_EQ(ppc_course_score(course, 4, 4), 1);
  EXPECT_EQ(ppc_course_score(course, 3.99, 4), 0.9);
  EXPECT_EQ(ppc_course_score(course, 2, 4), 0.1);
  EXPECT_EQ(ppc_course_score(course, 1.99, 4), 0);
}

ppc_points_total Award(ppc_verdict mpi, double score, const char *pending = nullptr) {
  g_autoptr(ppc_course) course = Load("");
  g_autoptr(ppc_result) result = ppc_result_new("task");
  ppc_result_add_technology(result, "seq")->verdict = PPC_PASSED;
  ppc_technology_result *technology = ppc_result_add_technology(result, "mpi");
  technology->verdict = mpi;
  auto *performance = g_new0(ppc_performance, 1);
  *performance = {.score = score, .pending = g_strdup(pending)};
  g_ptr_array_add(technology->performances, performance);
  technology->graded = performance;
  ppc_course_award(ppc_course_task_of(course, "scatter", PPC_PROCESSES), result);
  return ppc_result_points(result);
}

TEST(Points, AreRoundedUpAndNeedACorrectResult) {
  EXPECT_EQ(Award(PPC_PASSED, 1).earned, 20);
  EXPECT_EQ(Award(PPC_PASSED, 0.6).earned, 18);
  EXPECT_EQ(Award(PPC_PASSED, 0.1).earned, 16);
  EXPECT_EQ(Award(PPC_FAILED, 1).earned, 3);
}

TEST(Points, WhatWasNotMeasuredIsPending) {
  EXPECT_EQ(Award(PPC_PASSED, 0, "too few cores").pending, 5);
  EXPECT_EQ(Award(PPC_GRADER_ERROR, 0).pending, 17);
}

}  // namespace
