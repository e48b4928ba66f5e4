// Courses for tests, as real git repositories.
#pragma once

#include "support/process.h"

// A work tree, and the person who commits in it.
class Clone {
 public:
  Clone(fs::path path, std::string person) : path_(std::move(path)), person_(std::move(person)) {}

  const fs::path &path() const { return path_; }
  fs::path operator/(const fs::path &name) const { return path_ / name; }
  void Write(const fs::path &file, const std::string &text) const { WriteFile(path_ / file, text); }
  void Replace(const fs::path &file, const std::string &old, const std::string &replacement) const;

  // The built ppc is on the PATH.
  Outcome Run(Words words, Variables variables = {}) const;

  // These throw on failure.
  std::string Git(Words words, const Variables &variables = {}) const;
  void Commit(const Variables &variables = {}) const;

  // Runs `ppc WORDS --json FILE`, and reads the file.
  Outcome PpcJson(Words words, const Variables &variables = {}) const;

  // Runs a step of a GitHub workflow, by its name, as the runner would.
  Outcome RunStep(const fs::path &workflow, const std::string &name,
                  const Variables &variables) const;

  // A correct, formatted vector_sum with SEQ alone, which is quick to judge.
  void WriteSum(const std::string &task, const std::string &student = "Sample A") const;

 private:
  fs::path path_;
  std::string person_;
};

// What `ppc init` makes, pushed to a bare repository. The instructor's login is "teacher".
class Course {
 public:
  explicit Course(const Words &options = {});

  const Clone &instructor() const { return instructor_; }
  fs::path operator/(const fs::path &name) const { return scratch_ / name; }

  // Commits and pushes the instructor's work.
  void Publish(const Variables &variables = {}) const;
  Clone NewClone(const std::string &person) const;

 private:
  Scratch scratch_;
  Clone instructor_;
};

// Packs the build into a .deb there, and returns its path.
fs::path BuildPackage(const fs::path &directory);

// A copy of vector_sum under another id, as a course's own problem.
void WriteOwnProblem(const fs::path &root, const std::string &id);

std::string Replaced(std::string text, const std::string &old, const std::string &replacement);
