// Every file and server that a task reaches for here is one that the test has set up.
#include <arpa/inet.h>
#include <gmock/gmock.h>

#include <csignal>

#include "support/task.h"

namespace {

using testing::HasSubstr;
using testing::Not;

class Sandbox : public testing::Test {
 protected:
  void SetUp() override {
    task_.Write("seq/sum.c", SumWith(""));
    const Json reason = task_.Run("test").json["unsandboxed"];
    if (reason.exists()) GTEST_SKIP() << reason.text();
  }

  Outcome RunWith(const std::string &statements) const {
    task_.Write("seq/sum.c", SumWith(statements));
    return task_.Run("test");
  }

  Task task_{"vector_sum", "seq"};
};

TEST_F(Sandbox, HidesOtherTasksFromARunningTask) {
  const fs::path other = task_.path().parent_path() / "sample_b_task/seq/answer.c";
  WriteFile(other, "int answer;");
  const Outcome outcome = RunWith("if (fopen(\"" + other.string() + "\", \"r\")) return false;");
  EXPECT_EQ(outcome.status, 0) << outcome;
}

TEST_F(Sandbox, HidesOtherTasksFromTheCompiler) {
  const fs::path other = task_.path().parent_path() / "sample_b_task/answer.h";
  WriteFile(other, "#error a secret");
  const Outcome outcome = RunWith("\n#include \"" + other.string() + "\"\n");
  EXPECT_EQ(outcome.finding()["kind"].text(), "build");
  EXPECT_THAT(outcome.out, Not(HasSubstr("a secret")));
}

TEST_F(Sandbox, HidesTheEnvironment) {
  task_.Write("seq/sum.c", SumWith("if (getenv(\"SAMPLE_TOKEN\")) return false;"));
  EXPECT_EQ(task_.Run("test", {}, {{"SAMPLE_TOKEN", "1"}}).status, 0);
}

TEST_F(Sandbox, KeepsWritesInside) {
  const Scratch open_to_all;
  fs::permissions(open_to_all.path(), fs::perms::all);
  const Outcome outcome = RunWith("fopen(\"" + (open_to_all / "left").string() + "\", \"w\");");
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_TRUE(fs::is_empty(open_to_all.path()));
}

TEST_F(Sandbox, HasNoNetwork) {
  const int server = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
  sockaddr_in address = {AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  ASSERT_EQ(bind(server, reinterpret_cast<sockaddr *>(&address), size), 0);
  listen(server, 1);
  getsockname(server, reinterpret_cast<sockaddr *>(&address), &size);
  const Outcome outcome = RunWith(
      "struct sockaddr_in to = {AF_INET, " + std::to_string(address.sin_port) +
      ", {htonl(INADDR_LOOPBACK)}};\n"
      "if (connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to) == 0) return false;");
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_LT(accept(server, nullptr, nullptr), 0);
  close(server);
}

// No task may link against fork, and the limit counts threads too.
TEST_F(Sandbox, StopsRunawayThreads) {
  const Task task("vector_sum", "threads");
  task.Write("threads/sum.c",
             "#include <pthread.h>\n#include <unistd.h>\n"
             "static void *rest(void *unused) { return sleep(30), unused; }\n" +
                 SumWith("pthread_t thread;\n"
                         "for (int i = 0; i < 700; i++) pthread_create(&thread, 0, rest, 0);\n"
                         "sleep(30);"));
  WriteFile(task.course_file(), "limits: {processes: 16}");
  const Outcome outcome = task.Run("perf", {"--threads", "1"});
  EXPECT_EQ(outcome.finding()["kind"].text(), "resource_limit") << outcome;
  EXPECT_THAT(outcome.out, HasSubstr("Too many processes"));
}

// The task's name is in the command line of its sandbox, and the workspace in that of each worker.
std::string AwaitWorkspace(const std::string &name) {
  for (int tries = 0; tries < 3000; tries++, usleep(20000)) {
    for (const pid_t pid : ProcessesMentioning("/task/" + name)) {
      const std::string words = ReadFile("/proc/" + std::to_string(pid) + "/cmdline");
      const size_t end = words.find("/lib/ppc/worker-mpi");
      if (end == std::string::npos) continue;
      const size_t start = words.rfind('\0', end) + 1;
      return words.substr(start, end - start);
    }
  }
  return "";
}

TEST_F(Sandbox, LeavesNothingRunningAfterASignal) {
  for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
    const std::string name = "sample_" + std::to_string(getpid());
    const Task task("vector_sum", "mpi", name);
    task.Write("mpi/sum.c", SumWith("sleep(60);"));
    WriteFile(task.course_file(), "limits: {case_seconds: 60}");
    Process judge({BuiltPath("bin/ppc"), "test", task.path(), "--ranks", "3"});
    const std::string workspace = AwaitWorkspace(name);
    kill(judge.pid(), signal);
    EXPECT_EQ(judge.Wait().status, 128 + signal);
    ASSERT_THAT(workspace, testing::MatchesRegex("/.*/ppc-[0-9A-Z]{6}"));  // It is removed below.
    // A judge that is killed cannot wait for the keeper, or remove its files.
    for (int tries = 0; signal == SIGKILL && tries < 1000; tries++, usleep(20000)) {
      if (ProcessesMentioning(workspace).empty()) break;
    }
    EXPECT_THAT(ProcessesMentioning(workspace), testing::IsEmpty());
    EXPECT_EQ(fs::exists(workspace), signal == SIGKILL);
    fs::remove_all(workspace);
  }
}

TEST(NoSandbox, WarnsAndGoesOn) {
  const Scratch tools;
  WriteScript(tools / "bwrap", "echo 'bwrap: No permissions to create new namespace'; exit 1");
  const Outcome outcome =
      Task("tasks/solonin_v_scatter")
          .Run("test", {"--ranks", "3"}, {{"PATH", tools.path().string() + ":" + getenv("PATH")}});
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_THAT(outcome.err, HasSubstr("without a sandbox"));
}

}  // namespace
