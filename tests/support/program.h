// Plain MPI programs, for `ppc mpirun`.
#pragma once

#include "support/process.h"

// With debug information and without optimisation, unless `flags` say otherwise.
void CompileProgram(const fs::path &source, const fs::path &binary, const Words &flags = {});

// A compiled program that lasts as long as this object.
class Program {
 public:
  explicit Program(const fs::path &source, const Words &flags = {});

  // `body` runs between MPI_Init and MPI_Finalize, and knows `rank` and `size`.
  static Program WithBody(const std::string &body, const Words &flags = {});

  fs::path path() const { return *scratch_ / "program"; }
  Outcome Run(Words options, const Words &arguments = {}) const;

 private:
  std::shared_ptr<Scratch> scratch_ = std::make_shared<Scratch>();
};
