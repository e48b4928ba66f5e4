#include "support/scratch.h"

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "base/config.h"

Scratch::Scratch() {
  std::string name = "/tmp/ppc_test_XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot create " + name);
  path_ = name;
  // Under root, stand-ins for tools are run by another user.
  fs::permissions(path_, fs::perms::others_read | fs::perms::others_exec, fs::perm_options::add);
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string ReadFile(const fs::path &path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

void WriteFile(const fs::path &path, const std::string &text) {
  fs::create_directories(path.parent_path());
  std::ofstream(path, std::ios::binary) << text;
}

void WriteScript(const fs::path &path, const std::string &body) {
  WriteFile(path, "#!/bin/sh\n" + body + "\n");
  fs::permissions(path, static_cast<fs::perms>(0755));
}

fs::path SourcePath(const fs::path &relative) { return fs::path(PPC_SOURCE_DIRECTORY) / relative; }

fs::path BuiltPath(const fs::path &relative) {
  if (const char *other = getenv("PPC_TESTED_BUILD")) return other / relative;
  return fs::read_symlink("/proc/self/exe").parent_path().parent_path() / relative;
}
