// `ppc problems --verify`, as an instructor uses it on a problem of their own.
#include <gmock/gmock.h>

#include "support/course.h"

namespace {

using testing::AllOf;
using testing::HasSubstr;

class Verify : public testing::Test {
 protected:
  // The manual's example of a problem in a family, solved by another sort's model solution.
  Verify() {
    own_.Write("problems/heap_sort/heap_sort.h",
               "#define PPC_PROBLEM_ID heap_sort\n#include <ppc/families/integer_sort.h>\n"
               "#include <ppc/fields.h>\n");
    own_.Write("problems/heap_sort/problem.c", R"(#include "heap_sort.h"
#include <ppc/author.h>
PPC_PROBLEM(.title = "Heap sort", .review = {"Is there a heap?"}, .timing.target_speedup = 1);
)");
    own_.Write("problems/heap_sort/statement.md", "# Heap sort\n");
    const fs::path original = SourcePath("solutions/shell_merge");
    for (const auto &entry : fs::recursive_directory_iterator(original)) {
      if (!entry.is_regular_file()) continue;
      WriteFile(model_ / Replaced(fs::relative(entry.path(), original), "shell_merge", "heap_sort"),
                Replaced(ReadFile(entry.path()), "shell_merge", "heap_sort"));
    }
  }

  Outcome Run(const std::string &steps) const {
    return own_.PpcJson({"problems", "--verify", "heap_sort", "--steps", steps, "--solutions",
                         model_.parent_path()});
  }

  const Course course_;
  const Clone &own_ = course_.instructor();
  const fs::path model_ = course_ / "private/heap_sort";
};

TEST_F(Verify, AProblemInAFamilyTakesAStatementAndAFewLines) {
  EXPECT_THAT(own_.Run({"ppc", "problems", "heap_sort"}).out,
              AllOf(HasSubstr("# Heap sort"), HasSubstr("```json"), HasSubstr("Is there a heap?")));
  const Outcome outcome = Run("cases,sizes,model,skeleton,faults");
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_GE(outcome.json.at(0)["steps"].size(), 6U) << outcome;
  EXPECT_THAT(Run("speed").out, HasSubstr("has a speed-up of"));
}

TEST_F(Verify, SaysWhyAnEditProvesNothing) {
  WriteFile(model_ / "faults.yml", R"(
- {name: harmless, file: seq/heap_sort.c, replace: "n   >=\n 0", with: n > -1}
- {name: broken, file: seq/heap_sort.c, replace: n >= 0, with: n >=}
- {name: absent, file: seq/heap_sort.c, replace: no such text, with: ""}
- {name: twice, file: seq/heap_sort.c, replace: return, with: ""}
- {name: outside, file: ../heap_sort.c, replace: a, with: b}
- {name: mislabelled, file: seq/heap_sort.c, replace: n >= 0, with: n > 0, finding: deadlock}
- {Name: caught, File: seq/heap_sort.c, Replace: n >= 0, With: n > 0, Finding: Validation}
)");
  const Outcome outcome = Run("faults");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out,
              AllOf(HasSubstr("harmless: no case catches it"),
                    HasSubstr("broken: it fails for another reason"),
                    HasSubstr("absent: the text to replace is in seq/heap_sort.c 0 times"),
                    HasSubstr("twice: the text to replace is in seq/heap_sort.c 2 times"),
                    HasSubstr("outside: the solution has no file"),
                    HasSubstr("mislabelled: it fails for another reason"),
                    HasSubstr("ok     faults   caught: validation")));
  WriteFile(model_ / "faults.yml", "");
  EXPECT_THAT(Run("faults").out, HasSubstr("needs at least 3"));
  WriteFile(model_ / "faults.yml", "- name: a\n  fiel: b\n");
  EXPECT_THAT(Run("faults").out, HasSubstr("faults.yml:2"));
}

TEST_F(Verify, AsksForLargerCasesOrABound) {
  const std::string source = "problems/heap_sort/problem.c";
  own_.Replace(source, "PPC_PROBLEM(",
               R"(static void large(ppc_cases *cases, int ranks, int share) {
  ppc_cases_add(cases, &(ppc_input){.n = 5000}, "zeros");
}
PPC_PROBLEM(.large_cases = large, )");
  const Outcome weak = Run("sizes");
  EXPECT_EQ(weak.status, 1);
  EXPECT_THAT(weak.out, AllOf(HasSubstr("has room for `values` up to 10000: no case catches it"),
                              HasSubstr("The greatest length is 5000.")));
  own_.Replace(source, ".large_cases", R"(.bounds = {{"n", 10000}}, .large_cases)");
  EXPECT_EQ(Run("sizes").status, 0);
  own_.Replace(source, "10000", "4000");
  EXPECT_THAT(Run("sizes").out, HasSubstr("a case exceeds the bound on `n`"));
}

TEST_F(Verify, FailsAWrongExampleAndAMissingModel) {
  own_.Write(
      "problems/heap_sort/statement.md",
      "```json\n{\"in\": {\"n\": 2, \"values\": [2, 1]}, \"out\": {\"values\": [2, 1]}}\n```");
  const Outcome wrong = Run("model");
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.out, HasSubstr("statement_1.json is what is wrong"));
  const Outcome missing = own_.Run({"ppc", "problems", "--verify", "--steps", "model"});
  EXPECT_EQ(missing.status, 1);
  EXPECT_THAT(missing.out, AllOf(HasSubstr("no model solution"), HasSubstr("0 of 1 verified")));
  EXPECT_EQ(Run("everything").status, 2);
}

}  // namespace
