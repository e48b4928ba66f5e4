// Each test runs the commands that the gate prints, as they are printed, until it passes.
#include <gmock/gmock.h>

#include <regex>
#include <set>
#include <sstream>

#include "support/course.h"

namespace {

using testing::HasSubstr;

const std::string kTask = "sample_a_sum";
const fs::path kDirectory = "tasks/" + kTask;
const Words kOddNames = {"a b", "it's \"$HOME\"", "*", "-rf", "отчёт", "two\nlines", "cp\xE9\x1B"};

Words CommandsIn(const std::string &text) {
  static const std::regex command("  +((git|cd|ppc|clang-format|chmod|mv) .*|style=.*)");
  Words commands;
  std::istringstream lines(text);
  std::smatch match;
  for (std::string line; std::getline(lines, line);) {
    if (std::regex_match(line, match, command) && std::ranges::count(commands, match[1]) == 0)
      commands.push_back(match[1]);
  }
  return commands;
}

class Advice : public testing::Test {
 protected:
  void Begin(const std::string &branch = kTask, const std::string &task = kTask) {
    course_.Publish();
    student_ = course_.NewClone("student");
    if (branch != "main") student_.Git({"switch", "--create", branch});
    student_.WriteSum(task);
  }

  // Without white space, which formatting may change.
  std::multiset<std::string> Contents() const {
    std::multiset<std::string> contents;
    for (const auto &entry : fs::recursive_directory_iterator(student_.path())) {
      if (!entry.is_regular_file() || entry.path().string().find("/.git/") != std::string::npos)
        continue;
      std::string text = ReadFile(entry.path());
      std::erase_if(text, [](char c) { return c == ' ' || c == '\n'; });
      contents.insert(text);
    }
    return contents;
  }

  Outcome Shell(const std::string &command, const fs::path &place = ".") const {
    return student_.Run({"env", "-C", place, "sh", "-c", command});
  }

  // `outcome` is the gate's first, and the student is in `place`.
  void Follow(Outcome outcome, int rounds = 1, const fs::path &place = ".") {
    const auto before = Contents();
    const std::string head = student_.Git({"rev-parse", "HEAD"});
    for (int round = 0; round < rounds; round++) {
      ASSERT_NE(outcome.status, 0) << outcome;
      for (const std::string &command : CommandsIn(outcome.out)) {
        if (command.starts_with("ppc pr")) {
          gate_ = command;
        } else {
          Shell(command, place);
        }
      }
      outcome = Shell(gate_, place);
    }
    EXPECT_EQ(outcome.status, 0) << outcome;
    EXPECT_TRUE(std::ranges::includes(Contents(), before));
    EXPECT_NE(student_.Git({"branch", "--contains", head}), "");
  }

  void CommitAndFollow(int rounds = 1) {
    student_.Commit();
    Follow(Shell(gate_), rounds);
  }

  void Append(const fs::path &file, const std::string &text) const {
    student_.Write(file, ReadFile(student_ / file) + text);
  }

  std::string Proposed() const {
    return student_.Git({"diff", "--name-only", "origin/main...HEAD"});
  }

  // The base gains a commit that the student's branch lacks.
  void FallBehind() const {
    teacher_.Write("NEWS.md", "news");
    course_.Publish();
    student_.Git({"fetch"});
  }

  Course course_;
  const Clone &teacher_ = course_.instructor();
  Clone student_{"", ""};
  std::string gate_ = "ppc pr --base origin/main";
};

TEST_F(Advice, GivesEachOfSeveralTasksABranchAndKeepsEveryFile) {
  Begin();
  student_.WriteSum("sample_a_second");
  for (int i = 0; i < 28; i++)
    student_.Write("tasks/sample_a_second/data/" + std::to_string(i), std::to_string(i));
  student_.Commit({{"GIT_AUTHOR_DATE", "1700000000 +0000"}});
  Append("tasks/sample_a_second/report.md", "not committed");
  Append(kDirectory / "report.md", "nor this");
  FallBehind();
  const Outcome outcome = Shell(gate_);
  EXPECT_THAT(outcome.out, HasSubstr("tasks/sample_a_second/ (32 files)"));
  Follow(outcome);
  EXPECT_THAT(Proposed(), HasSubstr(kTask));
  EXPECT_EQ(student_.Git({"log", "-1", "--format=%at"}), "1700000000");
  student_.Git({"clone", "--branch", "sample_a_second_only", ".", course_ / "second"});
  const Clone second(course_ / "second", "student");
  const Outcome other = second.Run({"ppc", "pr", "--base", "origin/main"});
  EXPECT_EQ(other.status, 0) << other;
  EXPECT_EQ(ReadFile(second / "tasks/sample_a_second/data/27"), "27");
}

TEST_F(Advice, NeverMakesAMergeRemoveTheTaskThatABranchWasBuiltOn) {
  Begin();
  student_.Commit();
  student_.Git({"switch", "--create", "sample_a_second"});
  student_.WriteSum("sample_a_second");
  CommitAndFollow();
  for (const std::string &branch : {kTask, student_.Git({"branch", "--show-current"})})
    teacher_.Git({"pull", "--no-rebase", "--no-edit", student_.path(), branch});
  EXPECT_TRUE(fs::exists(teacher_ / kDirectory / "seq/sum.c"));
  EXPECT_TRUE(fs::exists(teacher_ / "tasks/sample_a_second/seq/sum.c"));
  student_.Git({"add", kDirectory});
  EXPECT_EQ(Shell("git switch " + kTask).status, 0);
}

TEST_F(Advice, LeavesOutManyOddlyNamedFilesFromAnyDirectory) {
  Begin();
  for (const std::string &name : kOddNames) student_.Write(name, name);
  for (int i = 0; i < 40; i++) student_.Write("notes/" + std::to_string(i), std::to_string(i));
  Append("README.md", "mine");
  fs::remove(student_ / ".clang-tidy");
  student_.Commit();
  Append("README.md", "not committed");
  FallBehind();
  Follow(Shell(gate_, kDirectory), 1, kDirectory);
  EXPECT_EQ(student_.Git({"branch", "--show-current"}), kTask);
}

TEST_F(Advice, KeepsTheStudentsOwnTaskBesideAChangeToAnothers) {
  teacher_.WriteSum("other_b_sum", "Other B");
  Begin("work");
  Append("tasks/other_b_sum/report.md", "by mistake");
  CommitAndFollow();
  EXPECT_THAT(Proposed(), testing::AllOf(HasSubstr(kTask), testing::Not(HasSubstr("other_b"))));
}

TEST_F(Advice, MovesWorkThatWasWrittenOverAnothersTask) {
  teacher_.WriteSum(kTask, "Sample Another");
  Begin();
  student_.Commit();
  Append(kDirectory / "report.md", "not committed");
  Follow(Shell(gate_));
  EXPECT_THAT(Proposed(), testing::Not(HasSubstr(kTask)));
  EXPECT_THAT(ReadFile(student_ / kDirectory / "info.json"), HasSubstr("Sample Another"));
}

TEST_F(Advice, FromAServersTrialMergeWorksInTheStudentsClone) {
  Begin();
  student_.WriteSum("sample_a_second");
  student_.Replace(kDirectory / "seq/sum.c", "  return true;", "return   true;");
  student_.Commit();
  teacher_.Write(".clang-format", "# It's 100% new.\nBasedOnStyle: LLVM\nIndentWidth: 3\n");
  course_.Publish();
  const Clone server = course_.NewClone("server");
  const auto ask_server = [&] {
    const std::string branch = student_.Git({"branch", "--show-current"});
    server.Git({"switch", "--detach", "origin/main"});
    server.Git({"pull", "--no-rebase", "--no-edit", student_.path(), branch});
    return server.Run({"ppc", "pr", "--base", "origin/main", "--branch", branch});
  };
  const auto before = Contents();
  for (int round = 0; round < 2; round++) {
    for (const std::string &command : CommandsIn(ask_server().out))
      EXPECT_EQ(Shell(command).status, 0) << command;
  }
  const Outcome outcome = ask_server();
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_EQ(Contents(), before);
}

TEST_F(Advice, LeavesRefusedFilesOnTheDisk) {
  Begin();
  for (const std::string &name : kOddNames) student_.Write(kDirectory / name, "\177ELF" + name);
  student_.Write(kDirectory / "data/measurements", std::string((1 << 20) + 1, '1'));
  WriteScript(student_ / kDirectory / "plot [1].sh", "true");
  student_.Commit();
  Append(kDirectory / "data/measurements", "not committed");
  Follow(Shell(gate_), 2);
  EXPECT_THAT(Proposed(), testing::AllOf(HasSubstr("plot [1].sh"), HasSubstr("report.md")));
}

TEST_F(Advice, KeepsTheHistoryOfRepositoriesWithinTheCourse) {
  Begin();
  student_.Write(kDirectory / "my notes/a.txt", "notes");
  Words heads;
  for (const fs::path &place : {kDirectory / "my notes", kDirectory}) {
    const Clone inner(student_ / place, "student");
    inner.Git({"init"});
    inner.Commit();
    heads.push_back(inner.Git({"rev-parse", "HEAD"}));
  }
  CommitAndFollow(2);
  EXPECT_THAT(Proposed(), HasSubstr("my notes/a.txt"));
  const Outcome kept =
      Shell("for d in .git/inner-*/.git; do git --git-dir $d rev-parse HEAD; done");
  for (const std::string &head : heads) EXPECT_THAT(kept.out, HasSubstr(head));
}

TEST_F(Advice, FormatsEveryFileAtOnce) {
  Begin();
  for (const std::string &name : kOddNames) {
    for (const char *place : {"seq", "common"})
      student_.Write(kDirectory / place / (name + ".h"), "int   unused(void);\n");
  }
  student_.Commit();
  Append(kDirectory / "seq/a b.h", "int   more(void);\n");
  Append(".clang-format", "DisableFormat: true\n");
  Follow(Shell(gate_));
}

TEST_F(Advice, MovesAndRenamesATask) {
  Begin("work");
  fs::rename(student_ / kDirectory, student_ / "My task's");
  CommitAndFollow(2);
  EXPECT_THAT(Proposed(), HasSubstr("tasks/sample_a_vector_sum/seq/sum.c"));
}

TEST_F(Advice, LeadsFromWorkOnMainToABranchThatIsFree) {
  Begin("main");
  student_.Git({"branch", kTask});
  gate_ = "ppc pr --base main";
  Follow(Shell(gate_), 3);
  EXPECT_EQ(student_.Git({"branch", "--show-current"}), kTask + "_2");
}

TEST_F(Advice, StartLeavesNoCommitBehind) {
  Begin("main");
  student_.Git({"switch", "--detach"});
  student_.Commit();
  const std::string head = student_.Git({"rev-parse", "HEAD"});
  const std::string start = "ppc start 2 --name 'Sample A' --group G1";
  const Outcome refused = Shell(start);
  ASSERT_EQ(refused.status, 2);
  for (const std::string &command : CommandsIn(refused.err)) Shell(command);
  EXPECT_EQ(Shell(start).status, 0);
  EXPECT_NE(student_.Git({"branch", "--contains", head}), "");
}

}  // namespace
