// Each point belongs to the revision that earned it, and only what is run changes a result.
#include <gmock/gmock.h>

#include "support/forge.h"

namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

const fs::path kTask = "tasks/sample_a_sum";
const fs::path kReview = "course/reviews/sample_a_sum.yml";

std::string Essay(const std::string &stem, int words) {
  std::string text = "# Report\n\n";
  for (int i = 0; i < words; i++) text += stem + std::to_string(i) + " ";
  return text;
}

class Revisions : public testing::Test {
 protected:
  void SetUp() override {
    class_.Write("course/course.yml", R"(time_zone: Europe/Berlin
tasks:
  - solution: {seq: 10, mpi: 12, omp: 1}
    performance: {mpi: 5}
    report: 6
    deadline: 2026-03-27 18:00
    variants: {1: vector_sum}
)");
    class_.WriteSum(kTask.filename());
  }

  Outcome Ppc(Words words, const Variables &variables = {}) const {
    words.insert(words.begin(), "ppc");
    return class_.Run(words, variables);
  }
  std::string Explain() const { return Ppc({"explain", "sample a"}).out; }
  Json Slot(size_t student = 0) const {
    return Json::Parse(Ppc({"export", "json"}).out)["students"].at(student)["tasks"].at(0);
  }
  Json Result() const { return Json::Parse(ReadFile(class_ / "results/sample_a_sum.json")); }
  std::string Grade(const Variables &variables = {}) const {
    const Outcome outcome = Ppc({"grade"}, variables);
    EXPECT_EQ(outcome.status, 0) << outcome;
    return outcome.out;
  }
  void Mark(const std::string &points) const {
    ASSERT_EQ(Ppc({"review", kTask, "--report", points}).status, 0);
  }

  void AddMpi() const {
    for (const char *file : {"common/sum.h", "mpi/vector_sum.c"})
      class_.Write(kTask / file, ReadFile(SourcePath("solutions/vector_sum") / file));
    class_.Replace(kTask / "settings.json", "\"seq\"", R"("mpi": "enabled", "seq")");
  }

  void AddOpenMp() const {
    class_.Write(
        kTask / "omp/sum.c",
        Replaced(Replaced(Replaced(ReadFile(class_ / kTask / "seq/sum.c"), "task->out->sum = 0;",
                                   "int64_t sum = 0;\n#pragma omp parallel for reduction(+ : sum)"),
                          "task->out->sum +=", "sum +="),
                 "  return true;", "  task->out->sum = sum;\n  return true;"));
    class_.Replace(kTask / "settings.json", "\"seq\"", R"("omp": "enabled", "seq")");
  }

  // Edits a record as a noisy or a small machine would have left it.
  void LeavePending(const std::string &mode) const {
    const fs::path file = "results/sample_a_sum.json";
    class_.Write(file, Replaced(ReadFile(class_ / file), R"("mode": ")" + mode + "\",",
                                R"("mode": ")" + mode + R"(", "pending": "too noisy",)"));
  }

  Course course_;
  const Clone &class_ = course_.instructor();
};

TEST_F(Revisions, ALateChangeThatBreaksOrRemovesTheCodeTakesNothingAway) {
  class_.Commit(Dated("2026-03-20"));
  class_.Replace(kTask / "seq/sum.c", "+=", "-=");
  class_.Commit(Dated("2026-04-20"));
  Grade();
  EXPECT_THAT(Explain(), AllOf(HasSubstr("sample_a_sum: failed"),
                               ContainsRegex("seq +10 of 10 +kept from revision [0-9a-f]{8}")));
  class_.Replace(kTask / "settings.json", "enabled", "disabled");
  class_.Commit(Dated("2026-04-21"));
  Grade();
  EXPECT_EQ(Slot()["so_far"].number(), 10);
}

TEST_F(Revisions, CodeThatFirstPassedLateIsLate) {
  class_.Replace(kTask / "seq/sum.c", "+=", "-=");
  class_.Commit(Dated("2026-03-20"));
  class_.WriteSum(kTask.filename());
  class_.Commit(Dated("2026-03-31"));
  Grade();
  EXPECT_EQ(Slot()["so_far"].number(), 10 - 3);
  EXPECT_EQ(Slot()["submitted"]["seq"]["commit"].text(), class_.Git({"rev-parse", "HEAD"}));
}

TEST_F(Revisions, AnEarlierRevisionThatHasNotBeenGradedIsPending) {
  class_.Commit(Dated("2026-03-20"));
  class_.Replace(kTask / "seq/sum.c", "static", "static  ");
  class_.Commit(Dated("2026-03-26"));
  class_.Write(kReview, "report: 0\n");
  Grade();
  class_.Replace("course/course.yml", "03-27", "03-22");
  EXPECT_TRUE(Slot()["earned"].is_null());
  EXPECT_THAT(Explain(), HasSubstr("may earn more, and waits for `ppc grade`"));
  Grade();
  EXPECT_EQ(Slot()["earned"].number(), 10);
}

TEST_F(Revisions, AnInconclusiveCheckIsPendingUntilItsLimitOrAReviewerSettlesIt) {
  class_.Write("course/course.yml",
               ReadFile(class_ / "course/course.yml") + "limits: {case_seconds: 0.1}\n");
  class_.Write(kReview, "report: 0\n");
  class_.Replace(kTask / "seq/sum.c", "  return true;",
                 "  int usleep(unsigned);\n"
                 "  if (task->in->n == 10010) usleep(20000);\n"
                 "  if (task->in->n == 100103) usleep(1200000);\n  return true;");
  const std::string slow = ReadFile(class_ / kTask / "seq/sum.c");
  class_.Commit(Dated("2026-03-20"));
  const auto gives_the_reason =
      AllOf(HasSubstr("is inconclusive: it needs the case n100103"),
            HasSubstr("limits.case_seconds"), Not(HasSubstr("marked for repair")));
  EXPECT_THAT(Grade(), HasSubstr("1 ran now: 1 pending."));
  class_.Write("course/times.csv",
               "task,technology,time,gate,digest\nsample_a_sum,seq,2026-03-20,passed," +
                   Result()["grading"]["digest"].text());
  EXPECT_THAT(Grade(), HasSubstr("0 ran now: 1 pending."));
  EXPECT_THAT(Explain(), gives_the_reason);
  EXPECT_TRUE(Slot()["earned"].is_null());
  EXPECT_THAT(Slot()["items"].at(0)["pending"].text(), gives_the_reason);
  Ppc({"scoreboard", "-o", course_ / "site"});
  EXPECT_THAT(ReadFile(course_ / "site/overview.html"), gives_the_reason);
  const Json pages = class_.PpcJson({"feedback", "-o", course_ / "pages"}).json;
  EXPECT_THAT(ReadFile(course_ / "pages" / pages.at(0)["file"].text()), gives_the_reason);

  class_.WriteSum(kTask.filename());
  class_.Commit(Dated("2026-03-31"));
  EXPECT_THAT(Grade(), HasSubstr("1 ran now: 1 passed."));
  EXPECT_TRUE(Slot()["earned"].is_null());
  EXPECT_THAT(Explain(), AllOf(HasSubstr("may earn more"), gives_the_reason));

  class_.Write(kTask / "seq/sum.c", slow);
  class_.Write(kReview, "report: 0\noverrides: [{item: seq, points: 9, reason: Read it}]\n");
  EXPECT_THAT(Grade(), HasSubstr("0 ran now: 1 settled."));
  EXPECT_EQ(Slot()["earned"].number(), 9);

  class_.Write(kReview, "report: 0\n");
  class_.Replace("course/course.yml", "case_seconds: 0.1", "case_seconds: 5");
  EXPECT_THAT(Grade(), HasSubstr("1 ran now: 1 passed."));
  EXPECT_EQ(Slot()["earned"].number(), 10);
}

TEST_F(Revisions, CountsCalendarDaysWhenTheClocksChange) {
  class_.Commit(Dated("2026-03-29T16:30:00Z"));
  Grade();
  EXPECT_THAT(Explain(), HasSubstr("2 whole days late"));
  class_.Write(kReview, "extension: 2\n");
  EXPECT_THAT(Explain(), HasSubstr("less than a day late: came 2026-03-29 18:30 +02:00 (git's "
                                   "time), due 2026-03-29 18:00 +02:00"));
}

TEST_F(Revisions, AReportWrittenLateIsLate) {
  class_.Commit(Dated("2026-03-20"));
  class_.Write(kTask / "report.md", Essay("word", 100));
  class_.Commit(Dated("2026-03-31"));
  Grade();
  Mark("5");
  EXPECT_EQ(Slot()["earned"].number(), 10 + 5 - 3);
  class_.Write(kReview, "report: 5\noverrides: [{item: report lateness, points: 0, reason: Ill}]");
  EXPECT_EQ(Slot()["earned"].number(), 10 + 5);
}

TEST_F(Revisions, ALateCorrectionOrRewriteOfAReportKeepsWhatWasOnTime) {
  class_.Write(kTask / "report.md", Essay("word", 100));
  class_.Commit(Dated("2026-03-20"));
  class_.Replace(kTask / "report.md", "word7 ", "a correction ");
  class_.Commit(Dated("2026-05-20"));
  Grade();
  Mark("4");
  EXPECT_EQ(Slot()["earned"].number(), 10 + 4);

  class_.Write(kTask / "report.md", Essay("other", 300));
  class_.Commit(Dated("2026-05-25"));
  Mark("6");
  EXPECT_TRUE(Slot()["earned"].is_null());
  EXPECT_THAT(Ppc({"review"}).out, AllOf(HasSubstr("word7 word8"), HasSubstr("--earlier POINTS")));
  EXPECT_EQ(Ppc({"review", kTask, "--earlier", "7"}).status, 2);
  ASSERT_EQ(Ppc({"review", kTask, "--earlier", "3.5"}).status, 0);
  EXPECT_EQ(Slot()["earned"].number(), 10 + 3.5);
  EXPECT_EQ(Ppc({"review"}).out, "Nothing awaits review.\n");
}

TEST_F(Revisions, AReviewerDecidesWhatALatePictureOrRemovalChanges) {
  class_.Write(kTask / "report.md",
               "并行求和的报告，说明了方法、实验以及结论。 ![](data/plot.svg)");
  class_.Commit(Dated("2026-03-20"));
  class_.Write(kTask / "data/plot.svg", "<svg/>");
  class_.Commit(Dated("2026-05-20"));
  Grade();
  Mark("6");
  EXPECT_TRUE(Slot()["earned"].is_null());
  fs::remove(class_ / kTask / "report.md");
  fs::remove(class_ / kReview);
  class_.Commit(Dated("2026-05-21"));
  EXPECT_TRUE(Slot()["earned"].is_null());
  ASSERT_EQ(Ppc({"review", kTask, "--earlier", "4"}).status, 0);
  EXPECT_EQ(Slot()["earned"].number(), 10 + 4);
}

TEST_F(Revisions, AMarkGivenOnTimeOutlivesALateChange) {
  class_.Write(kTask / "report.md", Essay("word", 100));
  class_.Commit(Dated("2026-03-20"));
  Grade();
  ASSERT_EQ(Ppc({"review", kTask, "--marks", "full"}).status, 0);
  class_.Write(kTask / "report.md", Essay("other", 100));
  class_.Commit(Dated("2026-03-29"));
  Mark("2");
  EXPECT_EQ(Slot()["earned"].number(), 10 + 6);
}

TEST_F(Revisions, OnlyWhatIsCompiledOrRunChangesAResult) {
  const Variables secret = Forge::Secrets();
  AddMpi();
  class_.Write(kTask / "data/zero.inc", "0");
  class_.Replace(kTask / "seq/sum.c", "sum = 0;", "sum =\n#include \"../data/zero.inc\"\n;");
  class_.Commit(Dated("2026-03-20"));
  Grade(secret);
  const Json before = Result()["technologies"];
  const auto expect_the_same_mpi = [&] {
    const Json mpi = Result()["technologies"]["mpi"];
    EXPECT_EQ(mpi["seed"].number(), before["mpi"]["seed"].number());
    EXPECT_EQ(mpi["performance"]["speedup"].number(),
              before["mpi"]["performance"]["speedup"].number());
  };
  for (const char *file : {"report.md", "data/plot.png", "data/times.csv", "mpi/README.md"})
    class_.Write(kTask / file, "new");
  EXPECT_THAT(Explain(), HasSubstr("sample_a_sum: passed"));
  EXPECT_THAT(Grade(secret), HasSubstr("0 ran now"));
  class_.Replace(kTask / "info.json", "{", "{ ");
  Grade(secret);
  EXPECT_EQ(Result()["technologies"]["seq"]["seed"].number(), before["seq"]["seed"].number());
  expect_the_same_mpi();

  class_.Replace(kTask / "mpi/vector_sum.c", "static", "// Once more.\nstatic");
  class_.Write(kTask / "common/empty.h", "");
  class_.Commit(Dated("2026-03-21"));
  Grade(secret);
  expect_the_same_mpi();

  class_.Write(kTask / "data/zero.inc", "1");
  EXPECT_THAT(Explain(), AllOf(ContainsRegex("seq +- of 10 +pending"), ContainsRegex("mpi +12")));
  EXPECT_THAT(Grade(secret), HasSubstr("1 ran now: 1 failed"));
  expect_the_same_mpi();
}

TEST_F(Revisions, WhatWouldBeGradedAgainIsPending) {
  WriteOwnProblem(class_.path(), "vector_sum");
  class_.Write(kReview, "report: 1\n");
  class_.Commit(Dated("2026-03-20"));
  Grade();
  EXPECT_THAT(Ppc({"export", "csv"}, Forge::Secrets()).out, HasSubstr("Sample A,G1,,,"));
  EXPECT_EQ(Slot()["earned"].number(), 11);
  class_.Replace("problems/vector_sum/problem.c", "out->sum +=", "out->sum -=");
  EXPECT_TRUE(Slot()["earned"].is_null());
  EXPECT_THAT(Explain(), HasSubstr("changed since it was graded; it had 10"));
}

TEST_F(Revisions, ATimingIsRepeatedOnlyWhereItsPointsWait) {
  if (std::stoi(Execute({"nproc"}).out) < 2) GTEST_SKIP() << "threads are timed on two cores";
  AddOpenMp();
  class_.Write("course/course.yml", ReadFile(class_ / "course/course.yml") + "timing: real\n");
  class_.Commit(Dated("2026-03-20"));
  Grade();
  const auto seconds = [&](const char *technology) {
    return Result()["technologies"][technology]["seconds"].number();
  };
  const double seq = seconds("seq");
  const double omp = seconds("omp");
  LeavePending("real");
  class_.Write("course/course.yml",
               ReadFile(class_ / "course/course.yml") + "cluster: {latency_us: 9}\n");
  EXPECT_THAT(Grade(), HasSubstr("0 ran now"));

  class_.Replace("course/course.yml", "{mpi: 5}", "{mpi: 5, omp: 1}");
  const Outcome on_one_core = class_.Run({"taskset", "-c", "0", "ppc", "grade"});
  EXPECT_THAT(on_one_core.out, HasSubstr("0 ran now"));
  EXPECT_THAT(Grade(), HasSubstr("1 ran now (1 only for timing)"));
  EXPECT_NE(seconds("omp"), omp);
  EXPECT_EQ(seconds("seq"), seq);
}

TEST_F(Revisions, ADryRunComparesWithTodaysMarksAndExtensions) {
  class_.Commit(Dated("2026-03-31"));
  Grade();
  class_.Write(kReview, "report: 5\nextension: 10\n");
  EXPECT_THAT(Ppc({"grade", "--dry-run"}).out, HasSubstr("No points would change."));
  class_.Replace("course/course.yml", "seq: 10", "seq: 11");
  EXPECT_THAT(Ppc({"grade", "--dry-run"}).out, HasSubstr(": 15 -> 16\n"));
}

TEST_F(Revisions, CopyingCostsPointsForSpeedToo) {
  class_.Commit(Dated("2026-03-20"));
  Grade();
  class_.Write("course/course.yml",
               ReadFile(class_ / "course/course.yml") + "grading: {copying_percent: 100}\n");
  class_.Write(kReview,
               "report: 0\ncopied: true\noverrides:\n- {item: mpi, points: 12, reason: x}\n"
               "- {item: mpi performance, points: 5, reason: x}\n");
  EXPECT_EQ(Slot()["so_far"].number(), 0);
  class_.Replace("course/course.yml", "percent: 100", "percent: 50");
  EXPECT_EQ(Slot()["so_far"].number(), (10 + 12 + 5) / 2.0);
}

TEST_F(Revisions, ABadReviewHoldsUpItsOwnTaskAlone) {
  class_.WriteSum("second_b_sum", "Second B");
  class_.Write("course/reviews/second_b_sum.yml", "report: 3\n");
  class_.Commit(Dated("2026-03-20"));
  for (const char *text :
       {"report: [", "report: 7", "overrides: [{item: sec, points: 1, reason: x}]"}) {
    class_.Write(kReview, text);
    if (!fs::exists(class_ / "results")) Grade();
    EXPECT_TRUE(Slot(0)["earned"].is_null());
    EXPECT_EQ(Slot(1)["earned"].number(), 13);
    EXPECT_THAT(Ppc({"export", "csv"}).err, HasSubstr("sample_a_sum.yml:"));
    EXPECT_EQ(Ppc({"review", kTask, "--report", "1"}).status, 2);
    EXPECT_EQ(ReadFile(class_ / kReview), text);
  }
}

TEST_F(Revisions, OnlyThePinnedVersionGivesPoints) {
  class_.Write("course/course.yml", "ppc_version: 9.9.9\n");
  for (const Words &command : {Words{"grade"}, {"export", "csv"}, {"explain", "sample"}}) {
    const Outcome outcome = Ppc(command);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("pins ppc 9.9.9"));
  }
  EXPECT_THAT(Ppc({"test", kTask}).out, HasSubstr("The course uses ppc 9.9.9"));
}

TEST_F(Revisions, ARowByHandVouchesForWhatWasFirstMerged) {
  class_.Commit(Dated("2026-04-20"));
  class_.Write("course/times.csv", "Task;Technology;Time\r\nsample_a_sum;SEQ;30.03.2026 19:00\r\n");
  Grade();
  EXPECT_EQ(Slot()["so_far"].number(), 10 - 3);
  class_.Write("course/times.csv",
               ReadFile(class_ / "course/times.csv") + "sample_a_sum;seq;2026-04-19\r\n");
  EXPECT_EQ(Slot()["so_far"].number(), 10 - 3);
  class_.Write("course/times.csv", "task,technology,time,commit\nsample_a_sum,seq,2026-03-01," +
                                       std::string(40, 'a') + "\n");
  EXPECT_THAT(Explain(),
              AllOf(HasSubstr("pending: this clone lacks the files of revision aaaaaaaa"),
                    Not(HasSubstr("on time"))));
}

}  // namespace
