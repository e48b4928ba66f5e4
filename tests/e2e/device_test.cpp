// What surrounds the judging of offloaded code. The faults themselves are in tests/submissions.
#include <gmock/gmock.h>

#include "support/task.h"

namespace {

using testing::HasSubstr;

class Device : public testing::Test {
 protected:
  Json Judged(const std::string &command, const char *technology, const char *gpu = "0") const {
    const Outcome outcome = task_.Run(command, {"--tech", technology}, {{"PPC_GPU", gpu}});
    EXPECT_EQ(outcome.status, 0) << outcome;
    return outcome.json["technologies"][technology];
  }

  const Task task_{SourcePath("solutions/jacobi_device")};
};

TEST_F(Device, TheScoreComesFromBytesAndNoTimeIsGivenForTheHost) {
  for (const char *technology : {"acc", "hmpp"}) {
    const Json result = Judged("perf", technology);
    EXPECT_EQ(result["device"].text(), "host");
    EXPECT_FALSE(result["gpu_seconds"].exists());
    const Json counted = result["performance"];
    EXPECT_EQ(counted["mode"].text(), "bytes");
    EXPECT_EQ(counted["score"].number(), 1);
    EXPECT_EQ(counted["bytes"].number(), result["transfers"]["uploaded_bytes"].number() +
                                             result["transfers"]["downloaded_bytes"].number());
    EXPECT_EQ(Judged("perf", technology)["performance"]["bytes"].number(),
              counted["bytes"].number());
  }
}

TEST_F(Device, AMatrixThatGoesUpInEachIterationIsNamedAndCostsTheScore) {
  task_.Replace("hmpp/jacobi.c", "args[a, b, x, next].transfer", "args[b, x, next].transfer");
  const Outcome outcome = task_.Run("perf", {"--tech", "hmpp"}, {{"PPC_GPU", "0"}});
  ASSERT_EQ(outcome.status, 0) << outcome;
  EXPECT_THAT(outcome.finding("warning")["message"].text(), HasSubstr("Needless upload: `a`"));
  EXPECT_LT(outcome.json["technologies"]["hmpp"]["performance"]["score"].number(), 0.1);
}

// The judge gets as far as this reason only if the object registers device code.
TEST_F(Device, TheGpuBuildHoldsDeviceCode) {
  for (const char *technology : {"acc", "hmpp"}) {
    const Json result = Judged("test", technology, "1");
    if (result["device"].text() == "gpu") {
      EXPECT_GT(result["gpu_seconds"].number(), 0);
    } else {
      EXPECT_THAT(result["no_gpu"].text(), HasSubstr("the device code was built"));
    }
  }
}

}  // namespace
