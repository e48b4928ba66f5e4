#include "support/assignment.h"

#include <stdexcept>

ProgramCourse::ProgramCourse() {
  fs::create_directories(private_directory());
  fs::copy(SourcePath("docs/programs"), private_directory() / "problems",
           fs::copy_options::recursive);
  const std::string rules = ReadFile(instructor() / "course/course.yml");
  instructor().Write("course/course.yml", rules.substr(0, rules.find("\ntasks:")) + R"(
tasks:
  - {solution: {mpi: 10, omp: 10}, performance: {mpi: 5}, team_size: 2, variants: {1: heat}}
  - {solution: {omp: 10, threads: 10}, performance: {omp: 5, threads: 5}, variants: {1: nbody}}
  - {solution: {mpi: 10}, performance: {mpi: 5}, variants: {1: life}}
)");
  const Outcome outcome = instructor().Run({"ppc", "problems", "--publish"}, with_sources());
  if (outcome.status != 0) throw std::runtime_error(outcome.err);
  Publish();
}

fs::path WriteProgramTask(const Clone &clone, const std::string &problem,
                          const std::string &technology, const std::string &prefix,
                          const std::string &student) {
  fs::path task = "tasks/" + prefix + "_" + problem;
  clone.Write(task / "info.json",
              R"({"student": {"full_name": ")" + student + R"(", "group_number": "G1"}})");
  clone.Write(task / "settings.json", R"({"problem": ")" + problem + R"(", "tasks": {")" +
                                          technology + R"(": "enabled"}})");
  clone.Write(task / "report.md", "# Report\n");
  fs::copy(SourcePath("tests/assignments") / problem / technology, clone / task / technology,
           fs::copy_options::recursive | fs::copy_options::overwrite_existing);
  return task;
}
