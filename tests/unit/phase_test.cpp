// Which stored records a change makes out of date.
#include <gmock/gmock.h>

#include "support/course.h"
#include "unit/product.h"

extern "C" {
#include "judge/phase.h"
}

namespace {

// In a course that has vector_sum as its own problem, and one edit: the phases whose keys differ.
std::string Outdated(const fs::path &file, const std::string &old, const std::string &replacement) {
  ppc_phase_keys keys[2] = {};
  const Scratch roots[2];
  for (int i = 0; i < 2; i++) {
    WriteOwnProblem(roots[i].path(), "vector_sum");
    WriteFile(roots[i] / "course/course.yml",
              "seed: 1\nlimits: {memory_mib: 500}\ncluster: {ranks: 8, latency_us: 2}\n");
    if (i == 1) WriteFile(roots[i] / file, Replaced(ReadFile(roots[i] / file), old, replacement));
    g_autoptr(ppc_course) course = ppc_course_find(roots[i].path().c_str(), nullptr);
    const ppc_conditions conditions = ppc_course_conditions(course);
    const ppc_problem *problem = ppc_catalogue_load(course->problems, "vector_sum", nullptr);
    if (problem == nullptr || !ppc_phase_keys_of(&conditions, problem, &keys[i], nullptr))
      return "an error";
  }
  std::string phases = keys[0].correctness == keys[1].correctness ? "" : "cases ";
  for (const char *name : {"seq", "mpi", "omp", "acc"}) {
    const size_t index = ppc_technology_index(ppc_technology_named(name));
    if (keys[0].timing[index] != keys[1].timing[index]) phases += name + std::string(" ");
  }
  return phases;
}

const std::string kAll = "cases seq mpi omp acc ";

TEST(PhaseKeys, TakeOfTheCourseWhatEachPhaseUses) {
  const fs::path file = "course/course.yml";
  EXPECT_EQ(Outdated(file, "latency_us: 2", "latency_us: 3"), "mpi ");
  EXPECT_EQ(Outdated(file, "ranks: 8", "ranks: 4"), "seq mpi ");
  EXPECT_EQ(Outdated(file, "500", "600"), kAll);
  EXPECT_EQ(Outdated(file, "seed: 1", "seed: 2"), kAll);
}

TEST(PhaseKeys, TakeOfTheProblemWhatEachPhaseUses) {
  const fs::path file = "problems/vector_sum/problem.c";
  EXPECT_EQ(Outdated(file, "static ", "// It's \"new\".\r\nstatic /* too */\n"), "");
  EXPECT_EQ(Outdated(file, "target_speedup = ", "target_speedup = 1"), "mpi omp ");
  EXPECT_EQ(Outdated(file, "baseline_seconds = ", "baseline_seconds = 1"), "seq mpi omp ");
  EXPECT_EQ(Outdated("problems/vector_sum/baseline.c", "static", "static inline"), "seq mpi omp ");
  EXPECT_EQ(Outdated(file, "840", "841"), kAll);
  EXPECT_EQ(Outdated(file, "\"zeros\"", "\"ze ros\""), kAll);
}

TEST(ProblemDigests, FollowIncludesAndOddPaths) {
  g_autoptr(GPtrArray) families = g_ptr_array_new_with_free_func(g_free);
  ppc_add_included_families(families,
                            "#include<ppc/families/one.h>#include\"families/two/cases.h\""
                            "#include<ppc/author.h>#include\"families/one/parts.h\"");
  EXPECT_THAT(std::vector(reinterpret_cast<char **>(families->pdata),
                          reinterpret_cast<char **>(families->pdata) + families->len),
              testing::ElementsAre(testing::StrEq("one"), testing::StrEq("two")));
  g_autoptr(GPtrArray) paths = ppc_rule_prerequisites("a.o: it's\\ $$.c \\\n /b/../c.h\n", "/top");
  ASSERT_EQ(paths->len, 2U);
  EXPECT_STREQ(static_cast<char *>(paths->pdata[0]), "/top/it's $.c");
  EXPECT_STREQ(static_cast<char *>(paths->pdata[1]), "/c.h");
}

}  // namespace
