#include "support/course.h"

#include <yaml.h>

#include <algorithm>

namespace {

Outcome Checked(const Outcome &outcome) {
  if (outcome.status != 0) throw std::runtime_error(outcome.out + outcome.err);
  return outcome;
}

// The value of the first `run` after the step's name.
std::string StepScript(const std::string &workflow, const std::string &name) {
  yaml_parser_t parser;
  yaml_parser_initialize(&parser);
  yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char *>(workflow.data()),
                               workflow.size());
  Words scalars;
  for (bool more = true; more;) {
    yaml_event_t event;
    more = yaml_parser_parse(&parser, &event) != 0 && event.type != YAML_STREAM_END_EVENT;
    if (event.type == YAML_SCALAR_EVENT) {
      scalars.emplace_back(reinterpret_cast<const char *>(event.data.scalar.value));
    }
    yaml_event_delete(&event);
  }
  yaml_parser_delete(&parser);
  const auto run = std::find(std::find(scalars.begin(), scalars.end(), name), scalars.end(), "run");
  if (run == scalars.end()) throw std::runtime_error("there is no step " + name);
  return run[1];
}

}  // namespace

std::string Replaced(std::string text, const std::string &old, const std::string &replacement) {
  for (size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += replacement.size()) {
    text.replace(at, old.size(), replacement);
  }
  return text;
}

void Clone::Replace(const fs::path &file, const std::string &old,
                    const std::string &replacement) const {
  std::string text = ReadFile(path_ / file);
  Write(file, text.replace(text.find(old), old.size(), replacement));
}

Outcome Clone::Run(Words words, Variables variables) const {
  words.insert(words.begin(), {"env", "-C", path_});
  variables.insert({{"PATH", BuiltPath("bin").string() + ":" + getenv("PATH")},
                    {"GIT_CONFIG_GLOBAL", path_.parent_path() / "gitconfig"},
                    {"GIT_AUTHOR_NAME", person_},
                    {"GIT_AUTHOR_EMAIL", person_ + "@example.invalid"},
                    {"GIT_COMMITTER_NAME", person_},
                    {"GIT_COMMITTER_EMAIL", person_ + "@example.invalid"}});
  return Execute(words, variables);
}

std::string Clone::Git(Words words, const Variables &variables) const {
  words.insert(words.begin(), "git");
  const std::string out = Checked(Run(words, variables)).out;
  return out.substr(0, out.size() - (out.ends_with('\n') ? 1 : 0));
}

void Clone::Commit(const Variables &variables) const {
  Git({"add", "--all"});
  Git({"commit", "--allow-empty", "--message", "Work"}, variables);
}

Outcome Clone::PpcJson(Words words, const Variables &variables) const {
  const Scratch scratch;
  words.insert(words.begin(), "ppc");
  words.insert(words.end(), {"--json", scratch / "result.json"});
  Outcome outcome = Run(words, variables);
  outcome.json = Json::Parse(ReadFile(scratch / "result.json"));
  return outcome;
}

Outcome Clone::RunStep(const fs::path &workflow, const std::string &name,
                       const Variables &variables) const {
  const std::string text = ReadFile(path_ / ".github/workflows" / workflow);
  return Run({"sh", "-e", "-c", StepScript(text, name)}, variables);
}

void Clone::WriteSum(const std::string &task, const std::string &student) const {
  const fs::path directory = fs::path("tasks") / task;
  Write(directory / "info.json",
        R"({"student": {"full_name": ")" + student + R"(", "group_number": "G1"}})");
  Write(directory / "settings.json", R"({"problem": "vector_sum", "tasks": {"seq": "enabled"}})");
  Write(directory / "report.md", "# Report\n");
  Write(directory / "seq/sum.c", R"(#include <ppc/problems/vector_sum.h>

static bool validation(ppc_task *task) { return task->in->n >= 0; }

static bool run(ppc_task *task) {
  task->out->sum = 0;
  for (int i = 0; i < task->in->n; i++) task->out->sum += task->in->values[i];
  return true;
}

PPC_TASK(.validation = validation, .run = run);
)");
}

Course::Course(const Words &options) : instructor_(scratch_ / "course", "teacher") {
  Words words = {"init", instructor_.path(), "--maintainer", "teacher"};
  words.insert(words.end(), options.begin(), options.end());
  Checked(Ppc(words));
  instructor_.Git({"init", "--bare", "--initial-branch=main", scratch_ / "origin.git"});
  instructor_.Git({"remote", "add", "origin", scratch_ / "origin.git"});
  Publish();
}

void Course::Publish(const Variables &variables) const {
  instructor_.Commit(variables);
  instructor_.Git({"push", "origin", "main"});
}

Clone Course::NewClone(const std::string &person) const {
  instructor_.Git({"clone", scratch_ / "origin.git", scratch_ / person});
  return {scratch_ / person, person};
}

void WriteOwnProblem(const fs::path &root, const std::string &id) {
  for (const auto &entry : fs::directory_iterator(SourcePath("problems/vector_sum"))) {
    WriteFile(root / "problems" / id / Replaced(entry.path().filename(), "vector_sum", id),
              Replaced(ReadFile(entry.path()), "vector_sum", id));
  }
}

fs::path BuildPackage(const fs::path &directory) {
  Checked(Execute({BuiltPath("share/ppc/package/make-package"), directory}));
  for (const auto &entry : fs::directory_iterator(directory)) {
    if (entry.path().extension() == ".deb") return entry.path();
  }
  throw std::runtime_error("there is no package");
}
