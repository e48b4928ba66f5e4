// The code that the model solutions share.
#include <gmock/gmock.h>

#include "support/task.h"

namespace {

TEST(Kernels, GoWithACopyOfAModelAndWithNoOtherTask) {
  const Scratch scratch;
  const fs::path task = scratch / "sample_a_sort";
  ASSERT_EQ(Execute({"cp", "-r", SourcePath("solutions/shell_merge"), task}).status, 0);
  const Words test = {"test", task, "--tech", "seq"};
  const Outcome whole = Ppc(test);
  EXPECT_EQ(whole.status, 0) << whole;

  // Beside the task, as they are in solutions/.
  fs::rename(task / "common/kernels", scratch / "kernels");
  const Outcome bare = Ppc(test);
  EXPECT_EQ(bare.status, 1);
  EXPECT_THAT(bare.out, testing::HasSubstr("kernels/shell_sort.h: No such file"));
}

}  // namespace
