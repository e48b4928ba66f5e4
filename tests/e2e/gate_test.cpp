#include <gmock/gmock.h>

#include "support/course.h"

namespace {

using testing::HasSubstr;
using testing::Not;

const std::string kTask = "sample_a_sum";
const fs::path kDirectory = "tasks/" + kTask;

class Gate : public testing::Test {
 protected:
  // After the instructor's changes, a student's branch with a correct task that is not committed.
  const Clone &Begin(const std::string &task = kTask, const std::string &name = "Sample A") {
    course_.Publish();
    student_ = course_.NewClone("student");
    student_.Git({"switch", "--create", task});
    student_.WriteSum(task, name);
    return student_;
  }

  Outcome Submit(Words options = {}, const Variables &variables = {}) const {
    student_.Commit();
    options.insert(options.begin(), {"pr", "--base", "origin/main"});
    return student_.PpcJson(options, variables);
  }

  static void ExpectRefusal(const Outcome &outcome, const std::string &kind,
                            const std::string &words) {
    EXPECT_EQ(outcome.status, 1) << outcome;
    EXPECT_EQ(outcome.json["verdict"].text(), "failed");
    EXPECT_EQ(outcome.finding()["kind"].text(), kind) << outcome;
    EXPECT_THAT(outcome.finding()["message"].text(), HasSubstr(words));
  }

  static void ExpectClean(const Outcome &outcome) {
    EXPECT_EQ(outcome.status, 0) << outcome;
    EXPECT_EQ(outcome.json["findings"].size(), 0U) << outcome;
  }

  void SetRule(const std::string &old, const std::string &replacement) const {
    course_.instructor().Replace("course/course.yml", old, replacement);
  }

  Course course_;
  const Clone &teacher_ = course_.instructor();
  Clone student_{"", ""};
};

TEST_F(Gate, PassesWindowsAndMacLeavingsAndPictures) {
  Begin();
  for (const char *file : {"seq/sum.c", "info.json"}) {
    student_.Write(kDirectory / file,
                   Replaced(ReadFile(student_ / kDirectory / file), "\n", "\r\n"));
    fs::permissions(student_ / kDirectory / file, static_cast<fs::perms>(0755));
  }
  student_.Write(kDirectory / "data/plot.png", std::string(2 << 20, 'x'));
  for (const fs::path &place : {fs::path(""), fs::path("tasks"), kDirectory, fs::path("tasks/x")}) {
    student_.Write(place / ".DS_Store", std::string("\0\0\0\1Bud1", 8));
    student_.Git({"add", "--force", place / ".DS_Store"});
  }
  const Outcome outcome = Submit();
  ExpectClean(outcome);
  EXPECT_EQ(outcome.json["task"].text(), kTask);
  EXPECT_EQ(outcome.json["points"]["earned"].number(), 2);
}

TEST_F(Gate, RefusesOtherFiles) {
  Begin();
  student_.Write("README.md", "mine");
  student_.WriteSum("other_b_sum");
  const Outcome outcome = Submit();
  ExpectRefusal(outcome, "layout", "tasks/other_b_sum/ (4 files)");
  EXPECT_EQ(outcome.finding()["file"].text(), "README.md");
}

TEST_F(Gate, IgnoresWhatTheBaseGainedMeanwhile) {
  Begin();
  teacher_.Write("tasks/other_b_sum/settings.json", "broken");
  SetRule("seq: 2,", "seq: 7,");
  course_.Publish();
  student_.Git({"fetch"});
  const Outcome outcome = Submit();
  ExpectClean(outcome);
  EXPECT_EQ(outcome.json["points"]["earned"].number(), 7);
}

TEST_F(Gate, JudgesTheCommitByTheRulesOfTheBase) {
  SetRule("own_cases: 0", "own_cases: 2");
  Begin();
  student_.Write(kDirectory / "tests/a.json", R"({"in": {"n": 1, "values": [4]}})");
  student_.Write(kDirectory / "tests/b.json", R"({"in": {"values": [4], "n": 1}})");
  student_.Commit();
  student_.Replace("course/course.yml", "own_cases: 2", "own_cases: 0");
  student_.Write(kDirectory / "tests/b.json", R"({"in": {"n": 1, "values": [5]}})");
  const Outcome outcome = student_.PpcJson({"pr", "--base", "main"});
  ExpectRefusal(outcome, "layout", "2 cases of your own");
  EXPECT_THAT(outcome.out, HasSubstr("not committed"));
  student_.Git({"restore", "course"});
  ExpectClean(Submit());
}

TEST_F(Gate, ChecksTheNamesOfDirectoryAndBranch) {
  Begin();
  ExpectRefusal(Submit({"--branch", "main"}), "layout", "named like the task");
  ExpectClean(Submit({"--branch", kTask + "_fix"}));
  student_.Git({"mv", kDirectory, "tasks/my_cool_task"});
  ExpectRefusal(Submit({"--branch", "my_cool_task"}), "layout", "<last name>_<initial>");
}

TEST_F(Gate, RefusesProgramsLargeFilesAndLinksThatLeadOut) {
  Begin();
  const fs::path extra = student_ / kDirectory / "extra";
  WriteFile(extra, ReadFile("/bin/true"));
  ExpectRefusal(Submit(), "layout", "compiled code");
  WriteScript(extra, "true");
  ExpectRefusal(Submit(), "layout", "is executable");
  fs::remove(extra);
  WriteFile(extra, std::string((1 << 20) + 1, '1'));
  ExpectRefusal(Submit(), "layout", "the limit is 1024 KiB");
  fs::remove(extra);
  fs::create_symlink(student_ / "README.md", extra);
  ExpectRefusal(Submit(), "layout", "symbolic link");
}

TEST_F(Gate, RefusesAnEmptyChangeAndBadMetadata) {
  Begin(kTask, "Your Name");
  ExpectRefusal(student_.PpcJson({"pr", "--base", "main"}), "layout", "Only commits count");
  ExpectRefusal(Submit(), "metadata", "your own name");
  student_.Write(kDirectory / "info.json", "{");
  ExpectRefusal(Submit(), "metadata", "not valid JSON");
  EXPECT_EQ(student_.PpcJson({"pr", "--base", "absent"}).status, 2);
}

TEST_F(Gate, FailsUnformattedCodeWithTheCommandThatFixesIt) {
  Begin();
  student_.Replace(kDirectory / "seq/sum.c", "  return true;", "return   true;");
  student_.Write(kDirectory / ".clang-format", "DisableFormat: true\n");
  const Outcome outcome = Submit();
  ExpectRefusal(outcome, "style", "clang-format -i");
  EXPECT_EQ(outcome.finding()["file"].text(), "seq/sum.c");
  EXPECT_EQ(outcome.json["technologies"]["seq"]["verdict"].text(), "passed");
  const std::string message = outcome.finding()["message"].text();
  ASSERT_EQ(student_.Run({"sh", "-c", message.substr(message.find("clang-format -i"))}).status, 0);
  ExpectClean(Submit());
}

TEST_F(Gate, RunsClangTidyWhereTheCourseAsks) {
  SetRule("clang_tidy: false", "clang_tidy: true");
  Begin();
  ExpectClean(Submit());
  student_.Replace(kDirectory / "seq/sum.c", "return true;", "return task->in->n == task->in->n;");
  const Outcome outcome = Submit();
  ExpectRefusal(outcome, "style", "misc-redundant-expression");
  EXPECT_EQ(outcome.finding()["line"].number(), 8);
}

TEST_F(Gate, KeepsAMergedTaskItsOwners) {
  teacher_.WriteSum(kTask, "Sample A");
  Begin(kTask, "Sample B");
  ExpectRefusal(Submit(), "layout", "another student's task");
  student_.WriteSum(kTask, "Sample A Middle");
  const Outcome fix = Submit();
  EXPECT_EQ(fix.status, 0) << fix;
  EXPECT_THAT(fix.out, HasSubstr("has not committed to it before"));
  fs::remove_all(student_ / kDirectory);
  ExpectRefusal(Submit(), "layout", "This removes");
}

TEST_F(Gate, HoldsTheAuthorToTheRoster) {
  teacher_.Write("course/roster.csv",
                 "Name;Group;GitHub;Task 1\r\nSample A;G1;@Alpha;1\r\nSample B;G1;beta;\r\n");
  Begin();
  ExpectClean(Submit({"--author", "ALPHA"}));
  ExpectRefusal(Submit({"--author", "beta"}), "layout", "another student's task");
  ExpectRefusal(Submit({"--author", "gamma"}), "layout", "not on the roster");

  WriteFile(course_ / "private.csv", "name,group,login,task 2\nSample A,G1,alpha,13\n");
  student_.Replace(kDirectory / "settings.json", "vector_sum", "scatter");
  ExpectRefusal(Submit({"--author", "alpha", "--roster", course_ / "private.csv"}), "metadata",
                "13, matmul_rows");
}

TEST_F(Gate, LetsAMaintainerChangeTheCourseIfItStillLoads) {
  Begin();
  student_.Replace("course/course.yml", "[\"teacher\"]", "[teacher, student]");
  ExpectRefusal(Submit({"--author", "student"}), "layout", "course/course.yml");
  ExpectClean(Submit({"--author", "teacher"}));
  student_.Replace("course/course.yml", "seed: 1", "sead: 1");
  const Outcome broken = Submit({"--author", "teacher"});
  EXPECT_EQ(broken.status, 2);
  EXPECT_THAT(broken.err, testing::ContainsRegex("course.yml:[0-9]+: unknown key \"sead\""));
}

TEST_F(Gate, TriesTheBaselineOfAMaintainersProblem) {
  fs::copy(SourcePath("docs/count_even"), teacher_ / "problems/count_even");
  teacher_.Git({"add", "--force", "problems"});
  Begin();
  student_.Write("problems/count_even/statement.md", "# Even values\n");
  EXPECT_EQ(Submit({"--author", "teacher"}).status, 0);
  student_.Replace("problems/count_even/baseline.c", "n - odd", "n + odd");
  const Outcome broken = Submit({"--author", "teacher"});
  EXPECT_EQ(broken.status, 2);
  EXPECT_THAT(broken.err, HasSubstr("problems/count_even/baseline.c"));
}

TEST_F(Gate, HoldsTheAuthorToTheLoginInTheTask) {
  Begin();
  student_.Replace(kDirectory / "info.json", "}}", R"(, "login": "Alpha"}})");
  ExpectClean(Submit({"--author", "alpha"}));
  ExpectRefusal(Submit({"--author", "beta"}), "layout", "its author is beta");
}

TEST_F(Gate, GivesNoAdviceThatWouldLoseWork) {
  Begin();
  student_.Commit();
  teacher_.Write("README.md", "news");
  course_.Publish();
  student_.Git({"pull", "--no-rebase", "--no-edit", "origin", "main"});
  EXPECT_THAT(student_.PpcJson({"pr", "--base", "main"}).err,
              HasSubstr("main is behind origin/main"));
  student_.Git({"mv", kDirectory, kTask});
  ExpectRefusal(Submit(), "layout", "git mv -- " + kTask + " tasks/");
}

TEST_F(Gate, RefusesToRunWithoutTheSandboxUnlessTold) {
  Begin();
  WriteScript(course_ / "tools/bwrap", "echo 'bwrap: not allowed'; exit 1");
  const Variables path = {{"PATH", (course_ / "tools").string() + ":" + BuiltPath("bin").string() +
                                       ":" + getenv("PATH")}};
  const Outcome refused = Submit({}, path);
  EXPECT_EQ(refused.status, 3);
  EXPECT_THAT(refused.err, HasSubstr("--no-sandbox"));
  ExpectClean(Submit({"--no-sandbox"}, path));
}

TEST_F(Gate, KeepsAStudentsTextAsTextInGitHub) {
  Begin();
  student_.Write(kDirectory / "seq/a,b::c.c",
                 "#error ##[add-mask]x ::notice::y %0A </pre><script>[a](b)\n");
  const Outcome outcome =
      Submit({}, {{"GITHUB_ACTIONS", "true"}, {"GITHUB_STEP_SUMMARY", course_ / "summary.md"}});
  ASSERT_THAT(outcome.out, testing::StartsWith("::stop-commands::"));
  const size_t start = strlen("::stop-commands::");
  const std::string resume =
      "\n::" + outcome.out.substr(start, outcome.out.find('\n') - start) + "::\n";
  const std::string obeyed = outcome.out.substr(outcome.out.find(resume) + resume.size());
  EXPECT_THAT(obeyed, testing::MatchesRegex("(::error [^\n]*\n){2}"));
  EXPECT_THAT(obeyed, HasSubstr("a%2Cb%3A%3Ac.c,line=1,"));
  EXPECT_THAT(obeyed, HasSubstr("%250A"));
  EXPECT_THAT(obeyed + outcome.err, Not(HasSubstr("##[")));
  EXPECT_THAT(ReadFile(course_ / "summary.md"), HasSubstr("&lt;/pre&gt;&lt;script&gt;"));
}

}  // namespace
