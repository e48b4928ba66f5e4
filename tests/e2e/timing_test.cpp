// These assert on outcomes and counts. Where a speed-up is compared, the margin is severalfold.
#include <gmock/gmock.h>

#include "support/task.h"

namespace {

using testing::HasSubstr;

const fs::path kLinearScatter = "tasks/solonin_v_scatter";
const fs::path kProduct = "solutions/matmul_rows";
const fs::path kProductSource = "mpi/matmul_rows.c";

Outcome Perf(const Task &task, Words options = {}, const Variables &variables = {}) {
  options.insert(options.begin(), {"--tech", "mpi"});
  return task.Run("perf", options, variables);
}

Json Performance(const Outcome &outcome) {
  return outcome.json["technologies"]["mpi"]["performance"];
}

// The model product, with `code` before its stages.
void Prepend(const Task &task, const std::string &code) {
  task.Replace(kProductSource, "static bool validation", code + "\nstatic bool validation");
}

// Rank 0 does the whole product in `stage`, and `run` does nothing.
void ComputeAloneIn(const Task &task, const std::string &stage) {
  task.Write(kProductSource, R"(#include <mpi.h>
#include "multiply.h"
static bool alone(ppc_task *task) {
  const ppc_input *in = task->in;
  if (in->a) multiply(in->m, in->k, in->n, in->a, in->b, task->out->c);
  return true;
}
static bool nothing(ppc_task *task) { return true; }
PPC_TASK(.)" + stage + " = alone, .run = nothing);\n");
}

TEST(Simulation, ATreeOutscoresALinearScatterAlikeOnEveryRun) {
  const Task linear(kLinearScatter);
  const Outcome first = Perf(linear);
  ASSERT_EQ(first.status, 0) << first;
  EXPECT_EQ(Performance(first)["mode"].text(), "simulated");
  EXPECT_EQ(Performance(first)["ranks"].number(), 64);
  EXPECT_EQ(Performance(first)["messages"].number(), 63);
  EXPECT_EQ(Performance(first)["bytes"].number(), 63 * 16);
  EXPECT_LT(Performance(first)["score"].number(), 1);
  EXPECT_NEAR(Performance(Perf(linear))["speedup"].number(), Performance(first)["speedup"].number(),
              1e-3);
  EXPECT_EQ(Performance(Perf(Task("solutions/scatter")))["score"].number(), 1);
}

TEST(Simulation, TheCourseDescribesTheCluster) {
  const Task task(kLinearScatter);
  WriteFile(task.course_file(), "cluster: {latency_us: 1000, message_us: 100}");
  // Three sends, one latency, and the last receive.
  EXPECT_NEAR(Performance(Perf(task, {"--ranks", "4"}))["seconds"].number(), 1400e-6, 5e-6);
  const Task product(kProduct);
  WriteFile(product.course_file(), "cluster: {ranks: 3, host_speed: 2}");
  const Json performance = Performance(Perf(product));
  EXPECT_EQ(performance["ranks"].number(), 3);
  EXPECT_DOUBLE_EQ(performance["baseline_seconds"].number(), 0.0075);
}

TEST(Simulation, RanksHaveTheirOwnGlobalsAndMayUseAnyName) {
  const Task task(kProduct);
  Prepend(task, "static int SEED, link, pipe;");
  task.Replace(kProductSource, "  int rows = band_rows", R"(
    link = rank;
    MPI_Comm copy;
    MPI_Comm_dup(MPI_COMM_WORLD, &copy);
    MPI_Barrier(copy);
    MPI_Comm_free(&copy);
    if (link + SEED + pipe != rank) return false;
    int rows = band_rows)");
  const Outcome outcome = Perf(task);
  EXPECT_EQ(Performance(outcome)["mode"].text(), "simulated") << outcome;
}

TEST(Simulation, WhatItCannotBuildOrRunIsTimedForReal) {
  for (const char *code : {"#if !defined MPICH && !defined OPEN_MPI\n#error\n#endif\n",
                           "MPI_Comm both; if (rank < 2) MPI_Intercomm_create(MPI_COMM_SELF, 0, "
                           "MPI_COMM_WORLD, 1 - rank, 0, &both), MPI_Comm_free(&both);"}) {
    const Task task(kProduct);
    WriteFile(task.course_file(), "cluster: {ranks: 3}");
    task.Replace(kProductSource, "  int rows = band_rows",
                 std::string(code) + "int rows = band_rows");
    const Outcome outcome =
        Execute({"taskset", "-c", std::to_string(sched_getcpu()), BuiltPath("bin/ppc"), "perf",
                 task.path(), "--tech", "mpi", "--json", "-"});
    const Json mpi = Json::Parse(outcome.out)["technologies"]["mpi"];
    EXPECT_EQ(outcome.status, 0) << outcome;
    EXPECT_THAT(mpi["fallback"].text(), HasSubstr("timed on real cores"));
    EXPECT_TRUE(mpi["performance"]["score"].is_null());
    EXPECT_THAT(mpi["performance"]["pending"].text(), HasSubstr("--mode real --ranks 3"));
  }
}

TEST(NoGain, FromWorkInAnotherStage) {
  for (const char *stage : {"validation", "pre_processing", "post_processing"}) {
    const Task task(kProduct);
    ComputeAloneIn(task, stage);
    const Json performance = Performance(Perf(task));
    EXPECT_LT(performance["speedup"].number(), 2.2) << stage;
    EXPECT_THAT(performance["main_limit"].text(), HasSubstr("rank 0 computes alone"));
  }
}

TEST(NoGain, FromOverridingTheClocks) {
  const Task task(kProduct);
  ComputeAloneIn(task, "pre_processing");
  task.Write("mpi/clocks.c", R"(#pragma GCC visibility push(default)
int clock_gettime(int clock, long *now) { return now[0] = now[1] = 0; }
int gettimeofday(long *now, void *zone) { return now[0] = now[1] = 0; }
double MPI_Wtime(void) { return 0; }
double simgrid_get_clock(void) { return 0; }
double xbt_os_timer_elapsed(void *timer) { return 0; }
long ppc_world_now_ns(void) { return 0; })");
  for (const char *mode : {"simulated", "real"}) {
    const Outcome outcome = Perf(task, {"--mode", mode, "--ranks", "2"});
    ASSERT_EQ(outcome.status, 0) << outcome;
    EXPECT_LT(Performance(outcome)["speedup"].number(), 10);
  }
}

TEST(NoGain, FromWorkInsideAnOperator) {
  for (const char *call : {"MPI_Reduce_local(&in, &out, 1, MPI_INT, op);",
                           "MPI_Allreduce(&in, &out, 1, MPI_INT, op, MPI_COMM_WORLD);"}) {
    const Task task(kProduct);
    ComputeAloneIn(task, "pre_processing");
    task.Replace(kProductSource, "PPC_TASK(.pre_processing = alone", R"(static ppc_task *pending;
static void work(void *a, void *b, int *n, MPI_Datatype *type) { if (pending) alone(pending); pending = 0; }
static bool hide(ppc_task *task) {
  int in = 0, out = 0;
  MPI_Op op;
  pending = task;
  MPI_Op_create(work, 1, &op);
  )" + std::string(call) + R"(
  return MPI_Op_free(&op) == MPI_SUCCESS;
}
PPC_TASK(.pre_processing = hide)");
    const Outcome outcome = Perf(task);
    const Json performance = Performance(outcome);
    EXPECT_EQ(performance["mode"].text(), "simulated") << call << outcome;
    EXPECT_LT(performance["speedup"].number(), 2.2) << call;
  }
}

TEST(NoGain, FromAFasterMethodOnOneRank) {
  const Task task("odd_even_sort", "mpi");
  task.Write("mpi/shell.c", R"(#include <ppc/problems/odd_even_sort.h>
static bool run(ppc_task *task) {
  int32_t *v = task->out->values, n = task->in->values ? task->in->n : 0;
  for (int i = 0; i < n; i++) v[i] = task->in->values[i];
  for (int gap = n / 2; gap; gap /= 2)
    for (int i = gap; i < n; i++)
      for (int j = i, t; j >= gap && v[j - gap] > v[j]; j -= gap) t = v[j], v[j] = v[j - gap], v[j - gap] = t;
  return true;
}
PPC_TASK(.run = run);)");
  const Outcome outcome = Perf(task);
  EXPECT_EQ(outcome.finding("warning")["kind"].text(), "not_parallel") << outcome;
  EXPECT_EQ(Performance(outcome)["score"].number(), 0);
}

TEST(NoGain, FromAPaddedSeq) {
  const Task task(kProduct);
  ComputeAloneIn(task, "pre_processing");
  task.Replace("seq/matmul_rows.c", "  multiply(", "  for (int i = 0; i < 20; i++) multiply(");
  const Outcome outcome = task.Run("perf");
  EXPECT_LT(Performance(outcome)["speedup"].number(), 2.2) << outcome;
}

TEST(NoGain, FromSkippingOrHidingTheWork) {
  const std::string work = "  multiply(rows, in->k, in->n, a, b, c);";
  for (const auto &[code, kind] : std::vector<std::pair<std::string, std::string>>{
           {"", "wrong_result"},
           {"if (in->m < 200) " + work, "wrong_result"},
           {"static double *kept; if (!kept) multiply(rows, in->k, in->n, a, b, kept = "
            "new_matrix(rows, in->n));"
            "for (int i = 0; i < rows * in->n; i++) c[i] = kept[i];",
            "wrong_result"},
           {"extern int pthread_create(); pthread_create(c, 0, new_matrix, 0);", "forbidden_call"},
           {"\n#ifndef MPICH\nextern void smpi_bench_end(void); smpi_bench_end();\n#endif\n" + work,
            "forbidden_call"}}) {
    const Task task(kProduct);
    task.Replace(kProductSource, work, code);
    const Outcome outcome = Perf(task);
    EXPECT_EQ(outcome.finding()["kind"].text(), kind) << code << outcome;
    EXPECT_FALSE(Performance(outcome).exists());
  }
}

TEST(Scaling, ExplainsAndWritesAPlotAndATable) {
  const Task task(kProduct);
  const Outcome outcome = Perf(task, {"--scaling", "--ranks", "12"});
  const Json rows = outcome.json["technologies"]["mpi"]["measurements"];
  ASSERT_EQ(rows.size(), 5U) << outcome;
  const Json four = rows.at(2);
  EXPECT_EQ(four["per_rank"].size(), 4U);
  EXPECT_EQ(four["messages"].number(), 9);
  EXPECT_NEAR(four["serial_fraction"].number(), (4 / four["speedup"].number() - 1) / 3, 1e-4);
  EXPECT_EQ(Performance(outcome)["ranks"].number(), 8);
  EXPECT_THAT(ReadFile(task.path() / "data/scaling.md"), HasSubstr("On 12 ranks, "));
  EXPECT_THAT(ReadFile(task.path() / "data/scaling.svg"), HasSubstr("on 12 ranks</text>"));
}

TEST(Scaling, ReachesTheHighestCount) {
  const Outcome outcome = Perf(Task(kLinearScatter), {"--ranks", "256"});
  EXPECT_EQ(Performance(outcome)["messages"].number(), 255) << outcome;
}

TEST(RealTiming, TakesAHostFileOrALauncher) {
  const Task task(kLinearScatter);
  const bool is_mpich = Ppc({"doctor"}).out.find("mpich ran") != std::string::npos;
  task.Write("hosts", is_mpich ? "localhost:2\n" : "localhost slots=2\n");
  const Variables variables = {{"PPC_JUDGE_HOST", "127.0.0.1"},
                               {"OMPI_MCA_plm", "isolated"},
                               {"OMPI_MCA_rmaps_base_oversubscribe", "1"},
                               {"OMPI_ALLOW_RUN_AS_ROOT", "1"},
                               {"OMPI_ALLOW_RUN_AS_ROOT_CONFIRM", "1"}};
  for (const Words &options : {Words{"--hostfile", task.path() / "hosts", "--ranks", "2"},
                               Words{"--launcher", "mpiexec", "--ranks", "2"}}) {
    const Outcome outcome = Perf(task, options, variables);
    EXPECT_EQ(Performance(outcome)["mode"].text(), "real") << outcome;
    EXPECT_THAT(outcome.err, HasSubstr("without a sandbox"));
  }
  EXPECT_EQ(Perf(task, {"--hostfile", task.path() / "absent"}).status, 2);
  EXPECT_EQ(Perf(task, {"--launcher", "mpiexec", "--mode", "simulated"}).status, 2);
}

TEST(Target, IsAFifthBelowTheSolution) {
  const Outcome outcome = Ppc({"target", SourcePath(kLinearScatter)});
  EXPECT_THAT(outcome.out, HasSubstr("speed-up 0.51"));
  EXPECT_THAT(outcome.out, HasSubstr(".target_speedup = 0.41"));
}

}  // namespace
