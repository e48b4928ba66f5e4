// Rosters and exam sheets as other systems save them, and the files that go back to those systems.
#include <gmock/gmock.h>

#include "support/course.h"
#include "support/workbook.h"

namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string kCanvas =
    "Student,ID,SIS User ID,SIS Login ID,Section,Notes,Task 1 (71),Midterm exam (72),Exam (73),"
    "Threads Current Score,Exam Final Points,Final Score\n"
    ",,,,,,Manual Posting,,Manual Posting,,,\n"
    "    Points Possible,,,,,,14.00,20.00,86.00,(read only),(read only),(read only)\n"
    "\"Sample, A\",11,0071,sa,Lecture and G1,,9.50,1.00,40.50,1,2,3\n"
    "\"Sample, B\",12,0072,sb,Lecture,,N/A,2.00,,1,2,3\n"
    "\"Student, Test\",99,,0123456789abcdef0123456789abcdef01234567,Lecture,,,,80.00,,,\n";

const std::string kMoodleParticipants =
    "\xEF\xBB\xBF\"First name\",\"Last name\",Username,\"ID number\",\"Email address\",Groups\n"
    "A,Sample,sa,0071,a@example.invalid,\"G1, Lab 2\"\nB,Sample,sb,0072,b@example.invalid,\n";

const std::string kMoodleGrades =
    "\"First name\",Surname,\"ID number\",Institution,Department,\"Email address\",\"Task 1 "
    "(Real)\","
    "\"Quiz: Exam (Real)\",\"Quiz: Exam (Percentage)\",\"Course total (Real)\",\"Last downloaded "
    "from this course\"\n"
    "A,Sample,0071,,,a@example.invalid,9.50,40.50,\"47.09 %\",50.00,1800000000\n"
    "B,Sample,0072,,,b@example.invalid,-,-,-,-,1800000000\n";

const std::string kMoodleQuiz =
    "\"Last name\",\"First name\",\"Email address\",Status,Started,Completed,Duration,Grade/86.00,"
    "\"Q. 1 /86.00\"\n"
    "Sample,A,a@example.invalid,Finished,,,,40.50,40.50\n"
    "Sample,B,b@example.invalid,Finished,,,,\"Not yet graded\",\"Requires grading\"\n"
    "\"Overall average\",,,,,,,40.50,40.50\n";

const std::string kGradescopeRoster =
    "Full Name,SID,Email,Role,Section\nA Sample,0071,a@example.invalid,Student,\n"
    "Helper T,,t@example.invalid,TA,\nB Sample,0072,b@example.invalid,Student,\n"
    "Teacher I,,i@example.invalid,Instructor,\nHelper R,,r@example.invalid,Reader,\n";

const std::string kGradescopeExam =
    "Name,SID,Email,Total Score,Max Points,Status,Submission ID,1: Extension (86.0 pts)\n"
    "A Sample,0071,a@example.invalid,40.5,86.0,Graded,5,40.5\n"
    "B Sample,0072,b@example.invalid,3.0,86.0,Ungraded,6,3.0\n";

const std::string kGradescopeCourse =
    "First Name,Last Name,SID,Email,Sections,Task 1,Task 1 - Max Points,Task 1 - Lateness (H:M:S),"
    "Final Exam,Final Exam - Max Points,Total Lateness (H:M:S)\n"
    "A,Sample,0071,a@example.invalid,,9.5,14.0,00:00:00,40.5,86.0,00:00:00\n"
    "B,Sample,0072,b@example.invalid,,,14.0,00:00:00,,86.0,00:00:00\n";

const std::string kConflict = "<<<<<<< HEAD\nours\n=======\ntheirs\n>>>>>>> side\n";

class Sheets : public testing::Test {
 protected:
  void SetUp() override {
    class_.Write("course/course.yml", R"(time_zone: UTC
tasks: [{solution: {seq: 14}, deadline: 2020-03-01, variants: {1: vector_sum}}]
)");
  }

  Outcome Export(const std::string &format) const { return class_.Run({"ppc", "export", format}); }
  Outcome Gate(const Clone &clone) const {
    return clone.Run({"ppc", "pr", "--base", "main", "--author", "alpha"});
  }

  // Each student's exam and the directory of their task, or the complaint.
  std::string Class() const {
    const Outcome outcome = Export("json");
    if (outcome.status != 0) return outcome.err;
    std::vector<std::string> rows;
    const Json students = Json::Parse(outcome.out)["students"];
    for (size_t i = 0; i < students.size(); i++) {
      const Json student = students.at(i);
      std::ostringstream row;
      row << student["full_name"].text() << "/" << student["tasks"].at(0)["task"].text() << "/";
      if (!student["exam"].is_null()) row << student["exam"].number();
      rows.push_back(row.str());
    }
    std::sort(rows.begin(), rows.end());
    std::string all;
    for (const std::string &row : rows) all += row + ";";
    return all;
  }

  std::string Class(const std::string &roster, const std::string &exams) const {
    class_.Write("course/roster.csv", roster);
    class_.Write("course/exams.csv", exams);
    return Class();
  }

  Course course_;
  const Clone &class_ = course_.instructor();
};

TEST_F(Sheets, EachDownloadIsARosterForEachAsAnExamSheet) {
  class_.WriteSum("sample_a_sum");
  for (const std::string &roster : {kCanvas, kMoodleParticipants, kMoodleGrades, kGradescopeCourse,
                                    std::string("name,group\nSample A,G1\nSample B,G2\n")}) {
    for (const std::string &exams :
         {kCanvas, kMoodleGrades, kMoodleQuiz, kGradescopeExam, kGradescopeCourse}) {
      EXPECT_EQ(Class(roster, exams), "Sample A/sample_a_sum/40.5;Sample B//;") << roster << exams;
    }
  }
  EXPECT_EQ(Class(kGradescopeRoster, kCanvas), "A Sample/sample_a_sum/40.5;B Sample//;");
  EXPECT_EQ(Export("csv").err, "");
}

TEST_F(Sheets, ADownloadMayLackAMiddleNameOrHaveStrangers) {
  class_.WriteSum("sample_a_sum", "Sample A Middle");
  EXPECT_EQ(Class(kCanvas, "name,exam\nSample A Middle,7\n"),
            "Sample A/sample_a_sum/7;Sample B//;");
  fs::remove(class_ / "course/roster.csv");
  class_.Write("course/exams.csv",
               kGradescopeExam + "Z Sample,9,z@example.invalid,1,86,Graded,7,1\n");
  EXPECT_EQ(Class(), "Sample A Middle/sample_a_sum/40.5;");
  EXPECT_THAT(Export("csv").err,
              HasSubstr("exams.csv:4 is not used, since no student is \"Z Sample"));
}

TEST_F(Sheets, WhatIsNoPlainMarkOfTheExamIsNamed) {
  EXPECT_EQ(Class(kCanvas, Replaced(kCanvas, "40.50", "EX")), "Sample A//;Sample B//;");
  EXPECT_THAT(Export("csv").err, HasSubstr("excuses Sample A"));
  EXPECT_EQ(
      Class(kCanvas, Replaced(Replaced(kCanvas, "Exam (73)", "Written exam (73)"), "86.00", "100")),
      "Sample A//40.5;Sample B//;");
  EXPECT_THAT(Export("csv").err, AllOf(HasSubstr("\"Written exam\""), HasSubstr("is out of 100")));
  EXPECT_THAT(Class(kCanvas, Replaced(kCanvas, "Exam (73)", "Quiz (73)")),
              HasSubstr("no column is plainly the exam's"));
  EXPECT_THAT(Class(kCanvas, Replaced(kCanvas, "Midterm", "Final")), HasSubstr("mean the same"));
  EXPECT_THAT(Class(kCanvas, "name,exam,treads exam\n"), HasSubstr("misspelling of \"threads\""));
}

TEST_F(Sheets, AnExamMarkNeverGoesToANamesake) {
  const std::string roster =
      "name,group,sis id\nSample A,G1,0071\nSample A,G2,0072\nSample B,G1,0073\n";
  Class(roster, "name,sid,exam\nSample A,72,9\n");
  EXPECT_THAT(Export("csv").out,
              AllOf(HasSubstr("Sample A,G1,,0,0,0,,,"), HasSubstr("Sample A,G2,,0,0,0,9,")));
  EXPECT_THAT(Class(roster, "name,sid,exam\nSample A,7.2E+01,9\n"), HasSubstr("several students"));
  EXPECT_THAT(Class(roster, "name,sid,exam\nSample B,72,9\n"), HasSubstr("is that of Sample A"));
  EXPECT_THAT(Class(roster, "name,sid,exam\nSample B,99,9\n"),
              HasSubstr("on the roster is another"));
  EXPECT_THAT(Class("name,group\nAlpha Beta,G1\nBeta Alpha,G2\n",
                    Replaced(kGradescopeExam, "A Sample", "Alpha Beta")),
              HasSubstr("several students"));
  EXPECT_THAT(Class("name,group\nSample A,G1\n", Replaced(kMoodleGrades, "B,Sample", "A,Sample")),
              HasSubstr("line 3 may be Sample A as well"));
}

TEST_F(Sheets, ATaskNeverGoesToANamesake) {
  class_.WriteSum("alpha_b_sum", "Alpha Beta");
  class_.Write("course/roster.csv", Replaced(Replaced(kGradescopeRoster, "A Sample", "Alpha Beta"),
                                             "B Sample", "Beta Alpha"));
  EXPECT_EQ(Class(), "Alpha Beta//;Alpha Beta/alpha_b_sum/;Beta Alpha//;");
  EXPECT_THAT(Export("csv").err, HasSubstr("fits the students on lines 2 and 4 of the roster"));
}

TEST_F(Sheets, DownloadsGiveTheirIdsBack) {
  class_.Write("course/roster.csv", kCanvas);
  EXPECT_THAT(Export("canvas").out, HasSubstr("\nSample A,11,0071,sa,Lecture and G1,0,\n"));
  class_.Write("course/roster.csv", kMoodleParticipants);
  EXPECT_THAT(Export("moodle").out, HasSubstr("\nSample B,sb,b@example.invalid,0072,,0,\n"));
  EXPECT_THAT(Export("csv").out, Not(HasSubstr("sb")));
}

TEST_F(Sheets, CanvasGetsOnlyItsOwnIdsAndNoNamesakeWithout) {
  class_.WriteSum("sample_z_sum", "Sample Z");
  class_.Write("course/roster.csv",
               "id,name,group,login,sis id\n1,Sample A,G1,alpha,71 000.0\n2,Sample B,G1,beta,\n"
               "3,Sample C,G1,,\n4,C Sample,G2,,\n5,Sample D,G1,,1.23E+11\n"
               "6,Sample E,G1,,8\n7,Sample F,G1,,08\n");
  const Outcome outcome = Export("canvas");
  EXPECT_THAT(outcome.out, testing::EndsWith(",86\nSample A,,71000,,G1,0,\nSample B,,,,G1,0,\n"));
  for (const char *words :
       {"Sample C of group G1 is left out: they have a namesake",
        "C Sample of group G2 is left out",
        "Sample D of group G1 is left out: the sis id \"1.23E+11\" is spoilt",
        "Sample E of group G1 is left out: the sis id \"8\" is another student's too",
        "Sample F of group G1 is left out", "Sample Z of group G1 is left out: they are not on"}) {
    EXPECT_THAT(outcome.err, HasSubstr(words));
  }
}

TEST_F(Sheets, MoodleGetsNoBlankUserInAnyColumn) {
  class_.Write("course/roster.csv",
               "id,name,group,login,email,sis id\n1,Sample A,G1,alpha,a@example.invalid,71\n"
               "2,Sample B,G1,beta,-,\n3,Sample C,G1,gamma,c@example.invalid,0\n");
  const Outcome outcome = Export("moodle");
  EXPECT_EQ(outcome.out,
            "Full name,Email address,Group,Task 1,Exam\nSample A,a@example.invalid,G1,0,\n"
            "Sample C,c@example.invalid,G1,0,\n");
  EXPECT_THAT(outcome.err, HasSubstr("Sample B of group G1 is left out"));
  class_.Write("course/roster.csv", "name,login,sis id\nSample A,alpha,\"1,23E+11\"\n");
  const Outcome refused = Export("moodle");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("On line 2, the sis id \"1,23E+11\" is spoilt"));
}

TEST_F(Sheets, AWorkbookIsReadWithItsNumbersAndDates) {
  const Worksheet roster = {"Class",
                            {{"Autumn"},
                             {},
                             {"name", "group", "sis id", "extension"},
                             {"Sample A", "#101", "#123456789012", "@43895"},
                             {"Образец Б", "#101", "0072", "@43895.75"}}};
  const Worksheet old = {"Last year", {{"name", "group"}, {"Sample Z", "G1"}}, true};
  WriteWorkbook(class_ / "course/roster.xlsx", {{"Notes", {{"Nothing"}}}, old, roster});
  WriteWorkbook(class_ / "course/exams.xlsx",
                {{"Exam", {{"name", "exam"}, {"Sample A", "#40.5"}}}});
  EXPECT_THAT(Export("moodle").out,
              HasSubstr("\nSample A,123456789012,101,0,40.5\nОбразец Б,0072,101,0,\n"));
  class_.WriteSum("sample_a_sum");
  class_.WriteSum("sample_b_sum", "Образец Б");
  class_.Commit();
  ASSERT_EQ(class_.Run({"ppc", "grade"}).status, 0);
  EXPECT_THAT(class_.Run({"ppc", "explain", "sample_a_sum"}).out, HasSubstr("2020-03-05 23:59"));
  EXPECT_THAT(class_.Run({"ppc", "explain", "sample_b_sum"}).out, HasSubstr("2020-03-05 18:00"));

  WriteWorkbook(class_ / "course/roster.xlsx", {roster, {old.name, old.rows}});
  EXPECT_THAT(Class(), HasSubstr("on the sheets \"Class\" and \"Last year\""));
  class_.Write("course/roster.xlsx", "name,group\n");
  EXPECT_THAT(Class(), HasSubstr("roster.xlsx is no Excel workbook"));
  WriteWorkbook(class_ / "course/roster.xlsx",
                {{"Large", std::vector(2000, std::vector{std::string(5000, 'x')})}});
  EXPECT_THAT(Class(), HasSubstr("more than 8 MiB"));
  class_.Write("course/roster.csv", "name,group\n");
  EXPECT_THAT(Class(), HasSubstr("has both roster.csv and roster.xlsx"));
}

TEST_F(Sheets, AWorkbookIsFoundWhereverTheRosterIs) {
  WriteWorkbook(class_ / "course/roster.xlsx",
                {{"Class", {{"name", "login"}, {"Sample A", "beta"}}}});
  course_.Publish();
  const Clone student = course_.NewClone("student");
  ASSERT_EQ(student.Run({"ppc", "start", "--login", "beta"}).status, 0);
  student.Commit();
  EXPECT_THAT(Gate(student).out, HasSubstr("The login alpha is not on the roster"));

  fs::create_directory(course_ / "private");
  const fs::path other = course_ / "private/roster.xlsx";
  WriteWorkbook(other, {{"Class", {{"name", "login"}, {"Sample B", "alpha"}}}});
  EXPECT_THAT(
      student.Run({"ppc", "pr", "--base", "main", "--author", "alpha", "--roster", other}).out,
      HasSubstr("by the roster alpha is Sample B"));
  EXPECT_THAT(class_.Run({"ppc", "variants"}, {{"PPC_PRIVATE_DIR", course_ / "private"}}).out,
              testing::StartsWith("Sample B"));
}

TEST_F(Sheets, AConflictIsNamedAsOneInEachFileOfTheClass) {
  class_.WriteSum("sample_a_sum");
  for (const std::string file :
       {"course/course.yml", "course/roster.csv", "course/exams.csv", "course/times.csv",
        "course/reviews/sample_a_sum.yml", "tasks/sample_a_sum/info.json",
        "tasks/sample_a_sum/settings.json"}) {
    class_.Commit();
    class_.Write(file, kConflict);
    EXPECT_THAT(Export("csv").err, HasSubstr(file + ":1: this is a marker of an unresolved git"));
    class_.Git({"stash", "--include-untracked"});
  }
}

TEST_F(Sheets, TheGateNamesAConflictInASourceOrAReportButNoUnderline) {
  course_.Publish();
  const Clone student = course_.NewClone("student");
  student.Git({"switch", "--create", "sample_a_sum"});
  student.WriteSum("sample_a_sum");
  student.Write("tasks/sample_a_sum/report.md", "Results\n=======\n\n" + kConflict);
  student.Write("tasks/sample_a_sum/seq/more.h", kConflict);
  student.Write("tasks/sample_a_sum/notes.md", "Results\n=======\n>>>>>>> quoted\n");
  student.Commit();
  const Outcome outcome = Gate(student);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out,
              AllOf(HasSubstr("report.md at line 4: this is a marker"),
                    HasSubstr("more.h at line 1: this is a marker"),
                    HasSubstr("report.md: this is a marker"), Not(HasSubstr("notes.md"))));
}

}  // namespace
