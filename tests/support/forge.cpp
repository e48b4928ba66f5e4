#include "support/forge.h"

#include "support/loopback.h"

namespace {

std::string Moment(const std::string &date) {
  return date.find('T') == std::string::npos ? date + "T12:00:00Z" : date;
}

Outcome Checked(const Outcome &outcome) {
  if (outcome.status != 0) throw std::runtime_error(outcome.out + outcome.err);
  return outcome;
}

}  // namespace

Variables Dated(const std::string &date) {
  return {{"GIT_AUTHOR_DATE", Moment(date)}, {"GIT_COMMITTER_DATE", Moment(date)}};
}

Variables Forge::Secrets() {
  return {{"PPC_SECRET_SEED", "a long secret 4815162342"},
          {"PPC_PSEUDONYM_KEY", "a long key 2718281828"}};
}

std::string Forge::PullRequestOf(const Clone &student) {
  if (!open_.contains(student.path())) open_[student.path()] = ++pull_requests_;
  return "refs/pull/" + std::to_string(open_[student.path()]) + "/head";
}

// The student's own dates are forged, and must never matter.
std::string Forge::Push(const Clone &student, const std::string &date,
                        const std::string &conclusion, bool amends) {
  if (amends) student.Git({"reset", "--soft", "HEAD~"});
  student.Commit(Dated("2020-01-01"));
  student.Git({"push", "--force", "origin", "HEAD:" + PullRequestOf(student)});
  std::string commit = student.Git({"rev-parse", "HEAD"});
  runs_.insert(runs_.begin(), R"({"event": "pull_request", "status": "completed", "head_sha": ")" +
                                  commit + R"(", "created_at": ")" + Moment(date) +
                                  R"(", "run_started_at": ")" +
                                  Moment(conclusion == "failure" ? date : "2026-12-01") + R"(", )" +
                                  R"("conclusion": ")" + conclusion + "\"}");
  return commit;
}

void Forge::Merge(const Clone &student, const std::string &date) {
  const Clone &teacher = course_.instructor();
  teacher.Git({"fetch", "origin", PullRequestOf(student)});
  teacher.Git({"merge", "--squash", "FETCH_HEAD"});
  course_.Publish(Dated(date));
  open_.erase(student.path());
  student.Git({"fetch", "origin"});
  student.Git({"reset", "--hard", "origin/main"});
}

void Forge::Forget() {
  runs_.clear();
  Clone(course_ / "origin.git", "server").Git({"gc", "--quiet", "--prune=now"});
}

Outcome Forge::RunJob(const Words &steps, Variables variables) {
  last_ = course_ / ("job" + std::to_string(++jobs_));
  course_.instructor().Git({"clone", "--no-local", course_ / "origin.git", last_});
  const Clone runner(last_, "runner");
  if (fs::exists(graded_ / ".cache/sealed")) {
    fs::create_directory(runner / ".cache");
    fs::copy(graded_ / ".cache/sealed", runner / ".cache/sealed");
  }
  Words pages;
  for (const std::string &run : runs_) pages.push_back(R"({"workflow_runs": [)" + run + "]}");
  pages.emplace_back(R"({"workflow_runs": []})");
  const WebServer api(pages);
  variables.insert({{"GITHUB_ACTIONS", "true"},
                    {"GITHUB_API_URL", api.url()},
                    {"GITHUB_REPOSITORY", "org/course"},
                    {"GITHUB_TOKEN", "none"},
                    {"HOME", runner / ".cache/home"},
                    {"no_proxy", "*"}});
  variables.merge(Secrets());
  Outcome log = {0};
  for (size_t i = 0; i < steps.size() && log.status == 0; i++) {
    const Outcome step = runner.RunStep("grade.yml", steps[i], variables);
    log = {step.status, log.out + step.out, log.err + step.err};
  }
  return log;
}

void Forge::RecordTimes() { Checked(RunJob({"Record the times of revisions"})); }

Outcome Forge::Grade() {
  RecordTimes();
  Outcome log = Checked(
      RunJob({"Open the results so far", "Grade", "Seal the results", "Write the scoreboard"}));
  graded_ = last_;
  Checked(RunJob({"Keep the sealed results"}));
  return log;
}
