// The simulated cluster must run whatever real MPI runs. Each legal program of tests/programs
// checks its own results, and is run here as a part of a task.
#include <gmock/gmock.h>

#include <set>

#include "support/task.h"

namespace {

// These look at MPI's start and end, which a task cannot, or make errors, which end a simulation.
const std::set<std::string> kNotForTasks = {"lifetime", "attributes", "error_handler",
                                            "errors_return"};

std::vector<fs::path> Programs() {
  std::vector<fs::path> programs = SamplesIn("tests/programs/legal");
  std::erase_if(programs, [](const fs::path &path) { return kNotForTasks.contains(path.stem()); });
  return programs;
}

class SimulatedCluster : public testing::TestWithParam<fs::path> {};

TEST_P(SimulatedCluster, RunsTheProgram) {
  const Sample sample(GetParam());
  const Words options = sample.Options();
  const auto count = std::find(options.begin(), options.end(), "-n");
  const Task task("vector_sum", "all");
  task.Write("all/program.h", ReadFile(SourcePath("tests/programs/program.h")));
  task.Write("all/legal/program" + GetParam().extension().string(), R"(#include <mpi.h>
#define MPI_Init(...) 0
#define MPI_Init_thread(count, words, wanted, given) MPI_Query_thread(given)
#define MPI_Finalize() 0
// The programs count on one host.
#define MPI_Comm_split_type(comm, type, key, info, made) MPI_Comm_split(comm, type, key, made)
#define main program
#include <ppc/problems/vector_sum.h>
)" + sample.text() + R"(
static bool run_stage(ppc_task *task) {
  task->out->sum = 0;
  for (int i = 0; task->in->values && i < task->in->n; i++) task->out->sum += task->in->values[i];
  int ranks = 0;
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  if (ranks > 1) ((int (*)(int, char **))program)(0, NULL);
  return true;
}
PPC_TASK(.run = run_stage);
)");
  const Outcome outcome =
      task.Run("perf", {"--ranks", count == options.end() ? "2" : count[1], "--threads", "2"});
  const Json all = outcome.json["technologies"]["all"];
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_EQ(all["fallback"].text(), "");
  EXPECT_GT(all["performance"]["seconds"].number(), 0);
}

INSTANTIATE_TEST_SUITE_P(Samples, SimulatedCluster, testing::ValuesIn(Programs()),
                         [](const auto &sample) { return SampleName(sample.param); });

}  // namespace
