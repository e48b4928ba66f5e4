#include <gmock/gmock.h>

#include "support/scratch.h"
#include "unit/product.h"

namespace {

// The students as "name/group/login/variant of task 2", or the complaint.
std::string Read(const std::string &text) {
  const Scratch scratch;
  WriteFile(scratch / "roster.csv", text);
  g_autoptr(ppc_course) course = ppc_course_find(scratch.path().c_str(), nullptr);
  g_autoptr(GError) error = nullptr;
  g_autoptr(ppc_roster) roster =
      ppc_roster_read(course, (scratch / "roster.csv").c_str(), "roster.csv", &error);
  if (roster == nullptr) return error->message;
  std::string all;
  for (guint i = 0; i < roster->students->len; i++) {
    const auto *student = static_cast<const ppc_student *>(roster->students->pdata[i]);
    all += std::string(student->name) + "/" + student->group + "/" + student->login + "/" +
           ppc_student_variant(course, student, ppc_course_task_named(course, "2"))->problem + " ";
  }
  return all;
}

TEST(Roster, LoadsAsSpreadsheetsSaveIt) {
  for (const char *text :
       {"name,group,login,task 2\nОбразец А,G1,alpha,4\n",
        "\xEF\xBB\xBFStudents, autumn;;;\r\n;;;\r\nFULL NAME;Group;GitHub;Variant_2;\r\n\r\n "
        "Образец А ;G1;@Alpha;4,0;\r\n;;;",
        "Фамилия\tИмя\tГруппа\tЛогин\tВариант 2\tNotes\rОбразец\tА\tG1\talpha\tScatter\t\"a\nb\"\r",
        "sep=,\n\"login\",\"Task 2\",\"First name\",\"Last "
        "name\",\"group_number\"\nalpha,04,А,Образец,G1"}) {
    EXPECT_EQ(Read(text), "Образец А/G1/alpha/scatter ") << text;
  }
}

TEST(Roster, WhatIsWrongIsNamedWithItsLine) {
  for (const auto &[text, words] : std::vector<std::pair<std::string, std::string>>{
           {"Sample A,G1\n", "no header row"},
           {"name,group\n\xC8\xE2,G1\n", "CSV UTF-8"},
           {"name,group\n\nSample, A,G1\n", ":3: this row has more cells"},
           {"name,group\n\"Sample A,G1\nSample B,G1\n", ":2: a cell has several lines"},
           {"name,group\nSample A,G1\nTotal: 1\n", ":3: this row has no group"},
           {"name,group\nSample A,G1\nsample  a,g1\n", ":3: sample  a is on line 2 too"},
           {"name,login\nSample A,x\nSample B,X\n", ":3: the login x is on line 2"},
           {"name,student,group\n", "mean the same"},
           {"name,group,variant\n", "names no task"},
           {"name,group,task2\nSample A,G1,99\n", ":2: task 2 has no variant \"99\""}}) {
    EXPECT_THAT(Read(text), testing::HasSubstr(words));
  }
}

TEST(Variant, FollowsTheHashRuleForAnySpelling) {
  EXPECT_EQ(ppc_hash_choice("Student  Ёж One", "G-1", "org/course", 23), 21U);
  EXPECT_EQ(ppc_hash_choice(" STUDENT\u00A0Е\u0308Ж one\t", "Ｇ-1", "Org/Course", 23), 21U);
}

}  // namespace
