// The manual's problems that ask for whole programs, and tasks that solve them.
#pragma once

#include "support/course.h"

// A course that has published heat, nbody and life, and sets them as its tasks 1, 2 and 3.
class ProgramCourse : public Course {
 public:
  ProgramCourse();

  fs::path private_directory() const { return *this / "private"; }
  Variables with_sources() const { return {{"PPC_PRIVATE_DIR", private_directory()}}; }
};

// Writes the solution of `problem` in one technology, and returns its directory in the clone.
fs::path WriteProgramTask(const Clone &clone, const std::string &problem,
                          const std::string &technology, const std::string &prefix = "sample_a",
                          const std::string &student = "Sample A");
