// A course of two semesters, from a new task to the gradebook.
#include <gmock/gmock.h>

#include "support/browser.h"
#include "support/course.h"

namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Words EnabledIn(const fs::path &task) {
  const Json enabled = Json::Parse(ReadFile(task / "settings.json"))["tasks"];
  Words names;
  for (const char *name : {"seq", "mpi", "omp", "threads", "tbb", "all"}) {
    EXPECT_EQ(enabled[name].exists(), fs::exists(task / name)) << name;
    if (enabled[name].text() == "enabled") names.emplace_back(name);
  }
  return names;
}

const Words kThreaded = {"seq", "omp", "threads", "tbb", "all"};

TEST(NewInASemester, WritesTheTechnologiesOfItsTaskOrThoseAskedFor) {
  for (const auto &[options, task, technologies] :
       std::vector<std::tuple<Words, std::string, Words>>{
           {{"sobel"}, "task 3", {"seq", "mpi"}},
           {{"sobel", "--semester", "threads"}, "threads task 1", kThreaded},
           {{"complex_product_crs"}, "threads task 1", kThreaded},
           {{"sobel", "--tech", "STL, tbb"}, "threads task 1", {"threads", "tbb"}},
           {{"sobel", "--tech", "seq", "--semester", "threads"}, "threads task 1", {"seq"}},
           {{"vector_sum", "--tech", "omp"}, "task 1", {"omp"}}}) {
    const Scratch scratch;
    Words words = {"new", scratch / "a", "--problem"};
    words.insert(words.end(), options.begin(), options.end());
    EXPECT_THAT(Ppc(words).out, HasSubstr(", for " + task + "."));
    EXPECT_EQ(EnabledIn(scratch / "a"), technologies);
  }
}

TEST(NewInASemester, WritesThreadedSkeletonsThatBuildAndFail) {
  const Scratch scratch;
  const fs::path task = scratch / "sample_a_edges";
  ASSERT_EQ(Ppc({"new", task, "--problem", "sobel", "--semester", "threads", "--name", "Sample A",
                 "--group", "G1"})
                .status,
            0);
  for (const std::string &technology : kThreaded) {
    WriteFile(task / technology / "begun.c", "int begun;\n");
    const Outcome outcome = PpcJson({"test", task, "--tech", technology});
    EXPECT_EQ(outcome.status, 1) << outcome;
    EXPECT_THAT(outcome.finding()["kind"].text(), testing::AnyOf("wrong_result", "validation"))
        << outcome;
  }
}

TEST(NewInASemester, RefusesWhatCannotBeAndWritesNothing) {
  for (const auto &[options, message] : std::vector<std::pair<Words, std::string>>{
           {{"scatter", "--tech", "seq,omp"}, "cannot be answered in omp"},
           {{"ring", "--semester", "threads"}, "about messages between ranks"},
           {{"sobel", "--tech", "cuda"}, "--tech takes some of seq, mpi, omp"},
           {{"sobel", "--tech", ","}, "--tech takes"},
           {{"sobel", "--semester", "spring"}, "processes or threads"},
           {{"sobel", "--tech", "mpi", "--semester", "threads"}, "would count for task 3"}}) {
    const Scratch scratch;
    Words words = {"new", scratch / "a", "--problem"};
    words.insert(words.end(), options.begin(), options.end());
    const Outcome outcome = Ppc(words);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr(message));
    EXPECT_FALSE(fs::exists(scratch / "a"));
  }
}

TEST(NewInASemester, WritesCodeInTheStyleOfTheGate) {
  const Scratch scratch;
  Words format = {
      "clang-format", "--dry-run", "--Werror",
      "--style=file:" + BuiltPath("share/ppc/templates/course/dot-clang-format").string()};
  const Json list = PpcJson({"problems"}).json;
  for (size_t i = 0; i < list.size(); i++) {
    const std::string id = list.at(i)["id"].text();
    const char *technologies =
        list.at(i)["task"].number() == 2 ? "seq,mpi" : "seq,mpi,omp,threads,tbb,all";
    ASSERT_EQ(Ppc({"new", scratch / id, "--problem", id, "--tech", technologies}).status, 0);
  }
  for (const auto &entry : fs::recursive_directory_iterator(scratch.path())) {
    if (entry.path().extension().string().starts_with(".c")) format.push_back(entry.path());
  }
  const Outcome outcome = Execute(format);
  EXPECT_EQ(outcome.status, 0) << outcome;
}

TEST(Statement, SaysHowThreadsDifferWhereTheCourseSetsThem) {
  EXPECT_THAT(Ppc({"problems", "sobel"}).out, HasSubstr("## With threads"));
  EXPECT_THAT(Ppc({"problems", "scatter"}).out, Not(HasSubstr("## With threads")));
}

TEST(Completion, OffersTheTasksToStart) {
  const Outcome outcome = Execute(
      {"bash", "-c",
       R"(source "$0"; COMP_WORDS=(ppc start) COMP_CWORD=2; _ppc "$1" "" start; echo "${COMPREPLY[@]}")",
       SourcePath("packaging/completion.bash"), BuiltPath("bin/ppc")});
  EXPECT_EQ(outcome.out, "1 2 3 threads\n") << outcome;
}

// Both semesters set vector_sum, whose SEQ is quick to judge.
class Semesters : public testing::Test {
 protected:
  void SetUp() override {
    class_.Write("course/course.yml", R"(time_zone: UTC
gate: {maintainers: [teacher]}
tasks:
  - {solution: {seq: 2, mpi: 8}, report: 2, variants: {1: vector_sum}}
  - semester: threads
    solution: {seq: 4, omp: 6}
    report: {seq: 1, omp: 2}
    deadline: 2026-03-01
    variants: {1: vector_sum, 2: sobel}
)");
    class_.Write("course/roster.csv", "name,group,login,threads\nSample A,G1,alpha,1\n");
    course_.Publish();
  }

  Outcome Ppc(Words words) const {
    words.insert(words.begin(), "ppc");
    return class_.Run(words);
  }

  static void WriteThreadsSum(const Clone &clone) {
    clone.WriteSum("sample_a_threads");
    clone.Replace("tasks/sample_a_threads/settings.json", "{", R"({"tasks_type": "threads", )");
  }

  void SubmitProcesses() const {
    class_.WriteSum("sample_a_sum");
    Submit("sample_a_sum", "2026-01-01T00:00:00Z");
  }

  void SubmitThreads(const std::string &date = "2026-02-01T00:00:00Z") const {
    WriteThreadsSum(class_);
    Submit("sample_a_threads", date);
  }

  void Submit(const std::string &task, const std::string &date) const {
    class_.Commit({{"GIT_AUTHOR_DATE", date}});
    ASSERT_EQ(Ppc({"grade"}).status, 0);
    ASSERT_EQ(Ppc({"review", task, "--marks", "full"}).status, 0);
  }

  Json Student(const Words &options = {}) const {
    Words words = {"export", "json"};
    words.insert(words.end(), options.begin(), options.end());
    return Json::Parse(Ppc(words).out)["students"].at(0);
  }

  Course course_;
  const Clone &class_ = course_.instructor();
};

TEST_F(Semesters, StartGivesOneProblemADirectoryInEach) {
  const Clone student = course_.NewClone("student");
  ASSERT_THAT(student.Run({"ppc", "start", "threads", "--login", "alpha"}).out,
              HasSubstr("For threads task 1, your variant is 1"));
  EXPECT_EQ(EnabledIn(student / "tasks/sample_a_vector_sum_threads"), Words({"seq", "omp"}));
  student.Commit();
  EXPECT_THAT(student.Run({"ppc", "start"}).out, HasSubstr("For task 1"));
  EXPECT_EQ(EnabledIn(student / "tasks/sample_a_vector_sum"), Words({"seq", "mpi"}));
  student.Commit();
  EXPECT_THAT(student.Run({"ppc", "start"}).err,
              HasSubstr("threads task 1 is in the branch sample_a_vector_sum_threads"));
}

TEST_F(Semesters, AVariantThatThreadsCannotAnswerIsTheCoursesMistake) {
  class_.Git({"switch", "--create", "change"});
  class_.Replace("course/course.yml", "1: vector_sum, 2", "1: scatter, 2");
  class_.Commit();
  for (const Words &words : std::vector<Words>{{"problems"},
                                               {"start", "threads", "--login", "alpha"},
                                               {"pr", "--base", "main", "--author", "teacher"}}) {
    const Outcome outcome = Ppc(words);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("course.yml: variant 1 of threads task 1"));
  }
  EXPECT_EQ(class_.Git({"branch", "--show-current"}), "change");
}

TEST_F(Semesters, TheGateUsesThePointsAndVariantOfTheDirectorysSemester) {
  const Clone student = course_.NewClone("student");
  student.Git({"switch", "--create", "sample_a_threads"});
  WriteThreadsSum(student);
  student.Commit();
  const Outcome passed = student.PpcJson({"pr", "--base", "main", "--author", "alpha"});
  EXPECT_EQ(passed.status, 0) << passed;
  EXPECT_EQ(passed.json["points"]["earned"].number(), 4);
  EXPECT_EQ(passed.json["points"]["max"].number(), 13);

  WriteFile(course_ / "other.csv", "name,group,login,threads\nSample A,G1,alpha,sobel\n");
  const Outcome refused = student.PpcJson(
      {"pr", "--base", "main", "--author", "alpha", "--roster", course_ / "other.csv"});
  EXPECT_THAT(refused.finding()["message"].text(),
              HasSubstr("For threads task 1 that is 2, sobel. `ppc start threads`"));
}

TEST_F(Semesters, CheckWarnsOfAMistypedTypeAndOfATechnologyWithoutPoints) {
  class_.WriteSum("sample_a_sum");
  class_.Replace("tasks/sample_a_sum/settings.json", "{", R"({"tasks_type": "proceses", )");
  class_.Write("course/course.yml", "tasks: [{solution: {mpi: 8}, variants: {1: vector_sum}}]");
  const Outcome outcome = Ppc({"check", "tasks/sample_a_sum"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("read as \"processes\""),
                                 HasSubstr("task 1, in which seq earns no points")));
}

TEST_F(Semesters, EachHasItsOwnTotalExamAndGrade) {
  SubmitProcesses();
  EXPECT_THAT(Ppc({"export", "csv"}).out, Not(HasSubstr("Threads")));
  EXPECT_EQ(Student()["total"].number(), 4);

  SubmitThreads();
  class_.Write("course/exams.csv", "name,Threads exam,Exam (processes)\nSample A,90,50\n");
  EXPECT_EQ(Student()["processes"]["total"].number(), 54);
  EXPECT_EQ(Student()["threads"]["total"].number(), 95);
  EXPECT_EQ(Student({"--semester", "threads"})["grade"].text(), "5");
  EXPECT_THAT(Ppc({"export", "csv"}).out,
              AllOf(HasSubstr(",Exam,Total,Grade,"),
                    HasSubstr(",Threads exam,Threads total,Threads grade\n"),
                    HasSubstr(",50,54,3,"), HasSubstr(",90,95,5\n")));
  EXPECT_EQ(Ppc({"export", "canvas", "--semester", "threads"}).out,
            "Student,ID,SIS User ID,SIS Login ID,Section,Threads task 1,Threads exam\n"
            "Points Possible,,,,,13,87\nSample A,,,,G1,5,90\n");

  EXPECT_THAT(Ppc({"explain", "alpha"}).out,
              AllOf(HasSubstr("Processes semester\nCoursework: 4\nExam: 50\nTotal: 54"),
                    HasSubstr("Threads semester\nCoursework: 5\nExam: 90\nTotal: 95"),
                    HasSubstr("scaled to 1, for the enabled technologies")));
  EXPECT_THAT(Ppc({"explain", "alpha", "--semester", "processes"}).out,
              AllOf(HasSubstr("Total: 54"), Not(HasSubstr("hreads"))));
  const Outcome feedback =
      class_.PpcJson({"feedback", "-o", course_ / "pages", "--semester", "threads"});
  EXPECT_THAT(ReadFile(course_ / "pages" / feedback.json.at(0)["file"].text()),
              AllOf(HasSubstr("Total: 95"), Not(HasSubstr("sample_a_sum"))));
}

TEST_F(Semesters, ALaterTechnologyAddsItsOwnPointsReportPointsAndLateness) {
  SubmitThreads();
  const fs::path task = "tasks/sample_a_threads";
  class_.Write(task / "settings.json",
               R"({"problem": "vector_sum", "tasks": {"seq": "enabled", "omp": "enabled"}})");
  class_.Write(task / "omp/sum.c", "int written;\n");
  // A reviewer's points are charged as the judge's are, and spare it a run of OpenMP.
  const fs::path review = "course/reviews/sample_a_threads.yml";
  class_.Write(review,
               ReadFile(class_ / review) + "overrides: [{item: omp, points: 6, reason: x}]\n");
  Submit("sample_a_threads", "2026-03-04T12:00:00Z");
  EXPECT_EQ(Student()["total"].number(), 4 + (6 - 2) + 3) << Ppc({"explain", "alpha"});
}

TEST_F(Semesters, APlainExamColumnIsThatOfTheFirstShown) {
  SubmitThreads();
  class_.Write("course/exams.csv", "name,exam\nSample A,50\n");
  EXPECT_EQ(Student()["total"].number(), 55);
  SubmitProcesses();
  EXPECT_EQ(Student()["processes"]["exam"].number(), 50);
  EXPECT_TRUE(Student()["threads"]["grade"].is_null());
  EXPECT_THAT(Ppc({"export", "csv"}).err, HasSubstr("counts for the processes semester"));
  class_.Write("course/exams.csv", "name,exam,threads exam,processes exam\nSample A,1,2,3\n");
  EXPECT_THAT(Ppc({"export", "csv"}).err, HasSubstr("exams.csv:1: each semester has a column"));
}

TEST_F(Semesters, AnAnswerInOneDoesNotLendItsTimeToTheOther) {
  SubmitProcesses();
  SubmitThreads("2026-03-04T12:00:00Z");
  EXPECT_EQ(Student()["threads"]["total"].number(), (4 - 2) + (1 - 1));
  class_.Write("course/roster.csv", "name,group,threads,extension threads\nSample A,G1,1,1\n");
  EXPECT_EQ(Student()["threads"]["total"].number(), (4 - 1) + (1 - 1));
}

TEST_F(Semesters, TheScoreboardHasATableAndALeaderboardForEach) {
  SubmitProcesses();
  SubmitThreads();
  const fs::path site = course_ / "site";
  ASSERT_EQ(Ppc({"scoreboard", "-o", site}).status, 0);
  EXPECT_THAT(ReadFile(site / "task/sample_a_threads.html"),
              HasSubstr("problem/vector_sum-threads.html"));
  Browser browser;
  browser.Open(site / "index.html");
  EXPECT_EQ(browser.Evaluate("[...document.querySelectorAll('tbody tr')].map(row => "
                             "row.lastChild.textContent).join()"),
            "4,5");
  EXPECT_EQ(browser.Evaluate("document.getElementById('count').textContent"), "1 of 1 students");

  ASSERT_EQ(Ppc({"scoreboard", "-o", site, "--semester", "processes"}).status, 0);
  EXPECT_TRUE(fs::exists(site / "problem/vector_sum.html"));
  EXPECT_FALSE(fs::exists(site / "problem/vector_sum-threads.html"));
  EXPECT_FALSE(fs::exists(site / "task/sample_a_threads.html"));
}

TEST_F(Semesters, OneThatTheCourseLacksIsRefused) {
  class_.Write("course/course.yml", "tasks: [{variants: {1: vector_sum}}]");
  class_.Git({"rm", "course/roster.csv"});
  EXPECT_THAT(Ppc({"export", "csv", "--semester", "threads"}).err,
              HasSubstr("no task in the threads semester"));
  EXPECT_THAT(Ppc({"gradescope", "vector_sum", "--semester", "threads"}).err,
              HasSubstr("for that semester"));
}

TEST_F(Semesters, AnAutograderKeepsItsSemesterAndSortsLooseFiles) {
  const Scratch top;
  ASSERT_THAT(Ppc({"gradescope", "vector_sum", "--semester", "threads", "-o", top / "a.zip"}).out,
              HasSubstr("points to 10, and 3 for the report"));
  ASSERT_EQ(Execute({"unzip", "-q", top / "a.zip", "-d", top / "source"}).status, 0);
  fs::copy(top / "source/run_autograder", top.path());
  class_.WriteSum("sum");
  WriteFile(top / "submission/sum.c", ReadFile(class_ / "tasks/sum/seq/sum.c"));
  WriteFile(top / "submission/parallel.c", "#include <omp.h>\nPPC_TASK broken\n");
  ASSERT_EQ(Execute({top / "run_autograder"}).status, 0);
  const Json json = Json::Parse(ReadFile(top / "results/results.json"));
  EXPECT_EQ(json["score"].number(), 4);
  EXPECT_THAT(json["tests"].at(1)["output"].text(), HasSubstr("omp/parallel.c:2"));
}

}  // namespace
