// What users stored with an earlier release opens whole. tests/fixtures/format-1 was written by the
// first, c2c29e5, and must never be edited.
#include <gmock/gmock.h>

#include "support/forge.h"

namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(Stored, TheFirstFormatOpensWholeAndGivesTheSameGrades) {
  const Scratch scratch;
  const Clone course(scratch / "course", "teacher");
  fs::copy(SourcePath("tests/fixtures/format-1"), course.path(), fs::copy_options::recursive);
  course.Git({"init"});
  course.Commit(Dated("2026-03-03"));

  EXPECT_THAT(course.Run({"ppc", "explain", "student-a"}).out,
              AllOf(HasSubstr("changed since it was graded; it had 2"), HasSubstr("Add a table."),
                    HasSubstr("experiments 1 of 2"), HasSubstr("Exam: 48"),
                    HasSubstr("came 2026-02-20 11:00 +01:00 (the server's time)")));
  EXPECT_THAT(course.Run({"ppc", "explain", "student-b"}).out,
              HasSubstr("--seed 2930264371773600 --case n0_positive"));
  EXPECT_THAT(course.Run({"ppc", "grade", "--dry-run"}).out, HasSubstr("No points would change."));
  EXPECT_THAT(course.Run({"ppc", "grade"}).out, HasSubstr("2 ran now: 1 passed, 1 failed."));
  EXPECT_THAT(course.Run({"ppc", "export", "csv"}).out,
              AllOf(HasSubstr("\nStudent A,G1,student-a,2,0,1.8,0,3.8,,,,,,,,,,,,,48,51.8,3\n"),
                    HasSubstr("\nStudent B,G1,student-b,0,0,1,0,1,,")));
}

}  // namespace
