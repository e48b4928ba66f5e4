// A temporary directory, and whole files.
#pragma once

#include <filesystem>
#include <string>

namespace fs = std::filesystem;

class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch &) = delete;
  Scratch &operator=(const Scratch &) = delete;

  const fs::path &path() const { return path_; }
  fs::path operator/(const fs::path &name) const { return path_ / name; }

 private:
  fs::path path_;
};

std::string ReadFile(const fs::path &path);
void WriteFile(const fs::path &path, const std::string &text);
void WriteScript(const fs::path &path, const std::string &body);

fs::path SourcePath(const fs::path &relative);
// In the build directory of the tests, or in the one that PPC_TESTED_BUILD names.
fs::path BuiltPath(const fs::path &relative);
