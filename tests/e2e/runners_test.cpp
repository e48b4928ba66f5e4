#include <gmock/gmock.h>

#include "support/task.h"

namespace {

using testing::HasSubstr;

class Runners : public testing::Test {
 protected:
  Runners() {
    const fs::path broken = good_.path().parent_path() / "sample_b_broken";
    fs::copy(good_.path(), broken, fs::copy_options::recursive);
    WriteFile(broken / "mpi/scatter.c", "this is not C");
    fs::create_directory(good_.path().parent_path() / "sample_c_empty");
  }

  Outcome Start(const Words &words) const {
    return Execute(words, {{"PPC_TASKS_DIR", good_.path().parent_path()}, {"PPC_NUM_PROC", "2"}});
  }

  Task good_{"tasks/solonin_v_scatter"};
};

TEST_F(Runners, ABrokenTaskFailsOnlyItsOwnTests) {
  const Outcome outcome = Start({BuiltPath("bin/ppc_func_tests")});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("[       OK ] solonin_v_scatter.mpi"));
  EXPECT_THAT(outcome.out, HasSubstr("[       OK ] sample_b_broken.seq"));
  EXPECT_THAT(outcome.out, HasSubstr("[  FAILED  ] sample_b_broken.mpi"));
  EXPECT_THAT(outcome.out, HasSubstr("[  FAILED  ] sample_c_empty.task"));
}

TEST_F(Runners, AFilterChoosesTasksAndMustMatch) {
  const Outcome outcome = Start({BuiltPath("bin/ppc_perf_tests"), "--gtest_filter=*solonin*"});
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_THAT(outcome.out, HasSubstr("timing (simulated)"));
  EXPECT_THAT(
      Start({BuiltPath("bin/ppc_perf_tests"), "--gtest_filter=*solonin*", "--mode", "real"}).out,
      HasSubstr("timing (real)"));
  EXPECT_EQ(Start({BuiltPath("bin/ppc_func_tests"), "--gtest_filter=*absent*"}).status, 1);
}

TEST_F(Runners, CtestSeesNewTasksWithoutABuild) {
  const Outcome outcome = Start({"ctest", "--test-dir", BuiltPath("modules/cli/runners"), "-N"});
  EXPECT_THAT(outcome.out, HasSubstr("func.sample_b_broken.mpi"));
  EXPECT_THAT(outcome.out, HasSubstr("perf.solonin_v_scatter.seq"));
}

}  // namespace
