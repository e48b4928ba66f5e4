// A stand-in for GitHub: pull requests, the runs of their gate, and the workflow that grades.
#pragma once

#include "support/course.h"

// Both of git's dates, at noon in UTC unless `date` has a time.
Variables Dated(const std::string &date);

class Forge {
 public:
  explicit Forge(const Course &course) : course_(course) {}

  // Commits the student's work, and pushes it to their pull request, which starts a run. With
  // `amends`, the push is forced and drops the commit before. Returns the commit.
  std::string Push(const Clone &student, const std::string &date,
                   const std::string &conclusion = "success", bool amends = false);

  // Squashes the pull request onto the default branch. The student's next one starts from there.
  void Merge(const Clone &student, const std::string &date);

  // Deletes all runs so far, and every commit that no ref has.
  void Forget();

  // Runs a job's steps in a new clone, with no cache. A step that fails ends it.
  Outcome RunJob(const Words &steps, Variables variables = {});

  // The jobs of grade.yml: `times` alone, or all that run on a push. The second returns the log.
  void RecordTimes();
  Outcome Grade();

  // The clone of the last job that graded.
  const fs::path &graded() const { return graded_; }

  static Variables Secrets();

 private:
  std::string PullRequestOf(const Clone &student);

  const Course &course_;
  Words runs_;
  std::map<fs::path, int> open_;
  int pull_requests_ = 0;
  int jobs_ = 0;
  fs::path last_;
  fs::path graded_;
};
