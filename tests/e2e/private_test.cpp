// A course's own problem, whose sources and model solution students never get.
#include <gmock/gmock.h>

#include "support/course.h"

namespace {

using testing::HasSubstr;

const std::string kCompiled = ".compiled";

class PrivateProblem : public testing::Test {
 protected:
  PrivateProblem() {
    fs::create_directories(private_ / "problems");
    fs::copy(SourcePath("docs/count_even"), private_ / "problems/count_even");
    teacher_.Replace("course/course.yml", " 1: vector_sum", " 1: count_even");
  }

  Outcome Teach(Words words) const {
    words.insert(words.begin(), "ppc");
    return teacher_.Run(words, {{"PPC_PRIVATE_DIR", private_.path()}});
  }

  void Publish() const {
    const Outcome outcome = Teach({"problems", "--publish"});
    ASSERT_EQ(outcome.status, 0) << outcome;
    ASSERT_EQ(outcome.err, "");
    course_.Publish();
  }

  static void WriteTask(const Clone &clone, const std::string &name,
                        const std::string &loop = "count += !(task->in->values[i] % 2)") {
    clone.WriteSum(name, "Student " + name);
    const fs::path task = fs::path("tasks") / name;
    clone.Replace(task / "settings.json", "vector_sum", "count_even");
    clone.Replace(task / "seq/sum.c", "vector_sum", "count_even");
    clone.Replace(task / "seq/sum.c", "sum = 0", "count = 0");
    clone.Replace(task / "seq/sum.c", "sum += task->in->values[i]", loop);
  }

  // The model solution of vector_sum, on each value's being even.
  void WriteModel() const {
    for (const char *file : {"seq/vector_sum.c", "mpi/vector_sum.c", "common/sum.h"}) {
      std::string code = ReadFile(SourcePath("solutions/vector_sum") / file);
      code = Replaced(Replaced(code, "vector_sum", "count_even"), "out->sum", "out->count");
      code = Replaced(Replaced(code, "int64_t", "int"), "MPI_INT64_T", "MPI_INT");
      WriteFile(model_ / Replaced(file, "vector_sum", "count_even"),
                Replaced(code, "+= values[i]", "+= values[i] % 2 == 0"));
    }
  }

  static fs::path Compiled(const Clone &clone) {
    for (const auto &entry : fs::directory_iterator(clone / "problems/count_even")) {
      if (entry.path().extension() == kCompiled) return entry.path();
    }
    throw std::runtime_error("count_even has no compiled form");
  }

  // As a course had them before there was a private place.
  void CommitSources() const {
    fs::rename(private_ / "problems/count_even", teacher_ / "problems/count_even");
    teacher_.Git({"add", "--force", "problems"});
    teacher_.Commit();
  }

  Outcome Gate() const {
    return teacher_.PpcJson({"pr", "--base", "origin/main", "--author", "teacher"});
  }

  const Course course_;
  const Clone &teacher_ = course_.instructor();
  const Clone private_{course_ / "it's private", "teacher"};
  const fs::path model_ = private_ / "solutions/count_even";
};

TEST_F(PrivateProblem, IsWrittenAndVerifiedWithAPrivateModel) {
  const Outcome made = teacher_.Run({"ppc", "new", model_, "--problem", "count_even", "--name",
                                     "Model", "--group", "None", "--private", private_.path()});
  ASSERT_EQ(made.status, 0) << made;
  EXPECT_THAT(made.out, HasSubstr("for task 1"));
  WriteModel();
  const Outcome checked = Teach({"check", model_, "--ranks", "3"});
  EXPECT_THAT(checked.out, HasSubstr("Points: 10 of 12")) << checked;
  EXPECT_THAT(checked.err, HasSubstr("ppc problems --publish count_even"));
  EXPECT_THAT(Teach({"target", model_}).out,
              HasSubstr((private_ / "problems/count_even/problem.c:\n  .target_speedup").string()));
  const Outcome verified = Teach({"problems", "--verify", "--steps", "model"});
  EXPECT_THAT(verified.out, HasSubstr("1 of 1 verified")) << verified;
  EXPECT_EQ(teacher_.Git({"status", "--porcelain", "--ignored"}), " M course/course.yml");

  Publish();
  const Outcome tested = teacher_.Run({"ppc", "test", model_, "--tech", "seq"});
  EXPECT_EQ(tested.status, 0) << tested;
  EXPECT_EQ(Teach({"problems"}).err, "");
}

TEST_F(PrivateProblem, IsJudgedAndTimedWhereThereAreNoSources) {
  private_.Replace("problems/count_even/baseline.c", "static bool run", "bool count_secretly");
  private_.Replace("problems/count_even/baseline.c", "= run", "= count_secretly");
  private_.Replace("problems/count_even/problem.c", "static void oracle", "void answer_secretly");
  private_.Replace("problems/count_even/problem.c", "= oracle", "= answer_secretly");
  Publish();
  WriteModel();
  teacher_.Git({"config", "--global", "core.autocrlf", "true"});
  const Clone student = course_.NewClone("student");
  EXPECT_EQ(student.Git({"ls-files", "problems"}),
            "problems/README.md\nproblems/count_even/count_even.h\n"
            "problems/count_even/statement.md\n" +
                fs::relative(Compiled(student), student.path()).string());
  for (const char *secret : {"secretly", ".debug_", ".symtab", "baseline.c", "problem.c"})
    EXPECT_EQ(ReadFile(Compiled(student)).find(secret), std::string::npos) << secret;

  student.Git({"switch", "--create", "sample_a_even"});
  WriteTask(student, "sample_a_even");
  const fs::path task = student / "tasks/sample_a_even";
  for (const char *part : {"mpi", "common"}) fs::copy(model_ / part, task / part);
  student.Replace(task / "settings.json", "}}", R"(, "mpi": "enabled"}})");
  student.Run(
      {"clang-format", "-i", task / "seq/sum.c", task / "mpi/count_even.c", task / "common/sum.h"});
  student.Commit();
  fs::remove_all(private_.path());
  const Outcome passed = student.PpcJson({"pr", "--base", "main"});
  EXPECT_EQ(passed.status, 0) << passed;
  EXPECT_GT(passed.json["technologies"]["mpi"]["performance"]["speedup"].number(), 0);
  const Outcome real = student.PpcJson({"perf", task, "--mode", "real", "--ranks", "1"});
  EXPECT_EQ(real.status, 0) << real;

  ASSERT_EQ(student.Run({"ppc", "gradescope", "count_even", "-o", course_ / "a.zip"}).status, 0);
  const fs::path top = course_ / "autograder";
  fs::create_directories(top / "submission");
  ASSERT_EQ(Execute({"unzip", "-q", course_ / "a.zip", "-d", top / "source"}).status, 0);
  fs::copy(task / "seq/sum.c", top / "submission");
  EXPECT_EQ(Execute({"bash", top / "source/run_autograder"}).status, 0);
  EXPECT_EQ(Json::Parse(ReadFile(top / "results/results.json"))["score"].number(), 2);
}

TEST_F(PrivateProblem, IsGradedOnlyAsPublishedAndAgainOnceCorrected) {
  private_.Replace("problems/count_even/problem.c", "% 2 == 0", "% 2 == (in->n == 1)");
  WriteTask(teacher_, "a");
  EXPECT_THAT(Teach({"grade"}).err, HasSubstr("students do not have"));
  Publish();
  const auto verdict = [&] {
    return Json::Parse(ReadFile(private_ / "results/a.json"))["verdict"].text();
  };
  ASSERT_EQ(teacher_.Run({"ppc", "grade", "--private", private_.path()}).status, 0);
  EXPECT_EQ(verdict(), "failed");

  // CI has these results, and no sources.
  const Clone runner = course_.NewClone("runner");
  fs::copy(private_ / "results", runner / "results", fs::copy_options::recursive);
  EXPECT_THAT(runner.Run({"ppc", "grade"}).out, HasSubstr("0 ran now"));

  private_.Replace("problems/count_even/problem.c", "% 2 == (in->n == 1)", "% 2 == 0");
  for (const Words &words : {Words{"grade"}, {"export", "csv"}, {"gradescope", "count_even"}}) {
    const Outcome refused = Teach(words);
    EXPECT_EQ(refused.status, 2) << refused;
    EXPECT_THAT(refused.err, HasSubstr("differs from what the course has published"));
  }
  Publish();
  EXPECT_THAT(Teach({"grade"}).out, HasSubstr("1 ran now"));
  EXPECT_EQ(verdict(), "passed");

  private_.Replace("problems/count_even/baseline.c", "static", "// Reworded.\nstatic");
  private_.Write("problems/count_even/statement.md", "# Reworded\n");
  WriteOwnProblem(private_.path(), "next_year");
  private_.Write("problems/next_year/problem.c", "not yet C");
  Publish();
  EXPECT_FALSE(fs::exists(teacher_ / "problems/next_year"));
  EXPECT_THAT(Teach({"grade"}).out, HasSubstr("0 ran now"));
}

TEST_F(PrivateProblem, RefusesACompiledFormThatDoesNotFit) {
  private_.Write("problems/limit.h", "#define LIMIT 99\n");
  private_.Replace("problems/count_even/problem.c", "static", "#include \"../limit.h\"\nstatic");
  Publish();
  const auto complaint = [&](const Outcome &outcome) {
    teacher_.Git({"restore", "."});
    return outcome.status == 2 ? outcome.err : "it was accepted";
  };
  const Words show = {"ppc", "problems", "count_even"};
  teacher_.Replace("problems/count_even/count_even.h", "int32_t", "int64_t");
  EXPECT_THAT(complaint(teacher_.Run(show)), HasSubstr("count_even.h has changed"));
  const fs::path compiled = Compiled(teacher_);
  teacher_.Replace(compiled, "n >= 0", "n >= 1");
  EXPECT_THAT(complaint(teacher_.Run(show)), HasSubstr("is damaged"));
  fs::rename(compiled, compiled.parent_path() / ("other" + kCompiled));
  EXPECT_THAT(complaint(teacher_.Run(show)), HasSubstr("another processor or MPI"));

  ASSERT_EQ(teacher_.Run({"course/install-ppc"}, {{"PPC_PREFIX", course_ / "later"}}).status, 0);
  const Words later = {course_ / "later/bin/ppc", "problems", "count_even"};
  EXPECT_EQ(teacher_.Run(later).status, 0);
  teacher_.Replace(course_ / "later/include/ppc/problem.h", "unsigned rules;", "long rules;");
  EXPECT_THAT(complaint(teacher_.Run(later)), HasSubstr("another version of ppc"));

  private_.Write("problems/limit.h", "#define LIMIT 99\r\n");
  EXPECT_EQ(Teach({"grade"}).status, 0);
  private_.Write("problems/limit.h", "#define LIMIT 98\n");
  EXPECT_THAT(complaint(Teach({"grade"})), HasSubstr("differs from"));
}

TEST_F(PrivateProblem, IsNotPublishedWithAWrongBaselineOrFromWithinTheCourse) {
  EXPECT_THAT(teacher_.Run({"ppc", "problems", "--publish", "--private", "absent"}).err,
              HasSubstr("does not exist"));
  fs::copy(private_.path(), teacher_ / "secret", fs::copy_options::recursive);
  const Words within = {"ppc", "problems", "--publish", "--private", "secret"};
  EXPECT_THAT(teacher_.Run(within).err, HasSubstr("is in the students' repository"));
  private_.Replace("problems/count_even/baseline.c", "n - odd", "n + odd");
  EXPECT_THAT(Teach({"problems", "--publish"}).err, HasSubstr("problems/count_even/baseline.c"));
  EXPECT_FALSE(fs::exists(teacher_ / "problems/count_even"));
  teacher_.Write(".git/info/exclude", "/secret/\n");
  EXPECT_EQ(teacher_.Run(within).status, 0);
}

TEST_F(PrivateProblem, SourcesThatArePutInTheCourseAreNotCommitted) {
  fs::rename(private_ / "problems/count_even", teacher_ / "problems/count_even");
  WriteModel();
  fs::rename(private_ / "solutions", teacher_ / "solutions");
  EXPECT_THAT(teacher_.Run({"ppc", "problems"}).err, HasSubstr("problems/count_even/baseline.c"));
  teacher_.Commit();
  EXPECT_EQ(teacher_.Git({"ls-files", "*.c", "solutions"}), "");
}

TEST_F(PrivateProblem, TheGateRefusesNewSourcesEvenInAnEarlierCommit) {
  CommitSources();
  const Outcome refused = Gate();
  EXPECT_EQ(refused.status, 1) << refused;
  EXPECT_THAT(refused.finding()["message"].text(), HasSubstr("problems/count_even/baseline.c"));
  ASSERT_EQ(Teach({"problems", "--publish"}).status, 0);
  teacher_.Commit();
  EXPECT_EQ(Gate().status, 1);

  teacher_.Git({"reset", "--soft", "origin/main"});
  teacher_.Commit();
  const Outcome passed = Gate();
  EXPECT_EQ(passed.status, 0) << passed;
  EXPECT_EQ(passed.json["findings"].size(), 0U) << passed;
}

TEST_F(PrivateProblem, ACourseThatHasTheSourcesOpensAndIsMoved) {
  CommitSources();
  WriteTask(teacher_, "a");
  course_.Publish();
  EXPECT_EQ(course_.NewClone("student").Run({"ppc", "problems"}).err, "");
  const Outcome graded = Teach({"grade"});
  EXPECT_EQ(graded.status, 0) << graded;
  EXPECT_THAT(graded.err, HasSubstr("problems/count_even/baseline.c"));

  teacher_.Replace("problems/count_even/baseline.c", "n - odd", "n + odd");
  teacher_.Commit();
  EXPECT_THAT(Gate().err, HasSubstr("problems/count_even/baseline.c: "));
  teacher_.Replace("problems/count_even/baseline.c", "n + odd", "n - (odd)");
  teacher_.Commit();
  const Outcome warned = Gate();
  EXPECT_EQ(warned.status, 0) << warned;
  EXPECT_THAT(warned.finding("warning")["message"].text(), HasSubstr("count_even/baseline.c"));

  Publish();
  EXPECT_EQ(teacher_.Git({"ls-files", "problems/*.c"}), "");
  EXPECT_THAT(ReadFile(private_ / "problems/count_even/baseline.c"), HasSubstr("n - (odd)"));
  EXPECT_EQ(Teach({"grade"}).status, 0);
  EXPECT_EQ(Json::Parse(ReadFile(private_ / "results/a.json"))["verdict"].text(), "passed");
}

TEST_F(PrivateProblem, ATaskThatIsTheBaselineOrTheModelIsFound) {
  Publish();
  WriteModel();
  for (const char *name : {"baseline", "honest", "model"}) WriteTask(teacher_, name);
  fs::copy(teacher_ / "tasks/model/settings.json", model_);
  fs::remove_all(teacher_ / "tasks/model/seq");
  fs::copy(model_, teacher_ / "tasks/model",
           fs::copy_options::recursive | fs::copy_options::skip_existing);
  teacher_.Write("tasks/baseline/seq/sum.c",
                 Replaced(ReadFile(private_ / "problems/count_even/baseline.c"), "PPC_TASK(",
                          "static bool validation(ppc_task *task) { return task->in->n >= 0; }\n"
                          "PPC_TASK(.validation = validation, "));
  const Outcome outcome = teacher_.PpcJson({"similar", "--private", private_.path()});
  Words close;
  for (size_t i = 0; i < outcome.json.size(); i++) {
    const Json pair = outcome.json.at(i);
    if (pair["verdict"].text() == "close")
      close.push_back(pair["a"].text() + " " + pair["b"].text());
  }
  EXPECT_THAT(close, testing::UnorderedElementsAre("baseline problems/count_even/baseline.c",
                                                   "model solutions/count_even"));
  EXPECT_THAT(teacher_.Run({"ppc", "similar"}).err, HasSubstr("--private"));
}

}  // namespace
