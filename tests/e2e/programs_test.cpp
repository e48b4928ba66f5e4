// Each file in tests/programs is compiled and run under `ppc mpirun`.
#include <gmock/gmock.h>

#include "support/program.h"
#include "support/task.h"

namespace {

class MpiProgram : public testing::TestWithParam<fs::path> {};

TEST_P(MpiProgram, GetsItsFinding) {
  const Sample sample(GetParam());
  sample.Check(Program(GetParam()).Run(sample.Options()), GetParam().filename());
}

INSTANTIATE_TEST_SUITE_P(Samples, MpiProgram, testing::ValuesIn(SamplesIn("tests/programs")),
                         [](const auto &sample) { return SampleName(sample.param); });

}  // namespace
