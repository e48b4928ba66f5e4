#include <gmock/gmock.h>
#include <unistd.h>

#include "base/config.h"
#include "support/course.h"

namespace {

using testing::HasSubstr;

// As a user who is not root, after the installation has been moved.
void ExpectItWorks(const Scratch &scratch, const fs::path &prefix) {
  const fs::path moved = scratch / "moved here";
  fs::rename(prefix, moved);
  fs::copy(SourcePath("solutions/vector_sum"), scratch / "task", fs::copy_options::recursive);
  fs::create_directory(scratch / "home");
  fs::permissions(scratch / "home", fs::perms::all);
  Words words = {
      "sh", "-ec",
      R"("$0" doctor; "$0" check ../task --ranks 3; "$0" init course; test -x course/course/install-ppc)",
      moved / "bin/ppc"};
  if (geteuid() == 0) {
    words.insert(words.begin(), {"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"});
  }
  const Outcome outcome =
      Clone(scratch / "home", "user")
          .Run(words,
               {{"HOME", scratch / "home"}, {"PPC_CACHE_DIR", ""}, {"PATH", "/usr/bin:/bin"}});
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_THAT(outcome.out, HasSubstr("timing (simulated)"));
  EXPECT_EQ(outcome.err, "");

  EXPECT_THAT(ReadFile(moved / "share/man/man1/ppc.1"), HasSubstr(".B \\-\\-base=REF"));
  const Outcome completed = Execute(
      {"bash", "-c",
       R"(source "$0/share/bash-completion/completions/ppc"; COMP_WORDS=(ppc pr) COMP_CWORD=2
          _ppc "$0/bin/ppc" --ba pr; echo "${COMPREPLY[@]}"; _ppc "$0/bin/ppc" scat --problem; echo "${COMPREPLY[@]}")",
       moved});
  EXPECT_EQ(completed.out, "--base\nscatter\n");
  for (const auto &entry : fs::recursive_directory_iterator(moved)) {
    if (entry.path().parent_path().filename() == "count_even") continue;
    EXPECT_THAT(
        entry.path().filename().string(),
        testing::Not(testing::AnyOf("solutions", "baseline.c", "problem.c", "student-guide.md")));
  }
}

TEST(Install, WorksFromCMake) {
  const Scratch scratch;
  ASSERT_EQ(Execute({"cmake", "--install", BuiltPath(""), "--prefix", scratch / "prefix"}).status,
            0);
  ExpectItWorks(scratch, scratch / "prefix");
}

TEST(Install, WorksFromAGitUrlWhoseCheckoutIsGone) {
  const Scratch scratch;
  const Clone source(scratch / "source", "maintainer");
  fs::create_directory(source.path());
  for (const char *part : {"CMakeLists.txt", "3rdparty", "course", "docs", "modules", "packaging",
                           "problems", "scripts", "solutions", "tasks", "tests"}) {
    fs::copy(SourcePath(part), source / part, fs::copy_options::recursive);
  }
  source.Git({"init"});
  source.Commit();
  const Course course({"--source", "file://" + source.path().string()});
  const Outcome outcome = course.NewClone("student").Run(
      {"course/install-ppc"}, {{"PPC_PREFIX", scratch / "prefix"}, {"PPC_MPI", PPC_MPI_NAME}});
  ASSERT_EQ(outcome.status, 0) << outcome;
  fs::remove_all(source.path());
  ExpectItWorks(scratch, scratch / "prefix");
}

TEST(Install, RefusesAnotherVersionThanTheCoursePins) {
  const Scratch scratch;
  const Course course({"--source", BuildPackage(scratch.path())});
  course.instructor().Replace("course/course.yml", PPC_VERSION "\"\n", "99.0\" # later\r\n");
  const Outcome outcome =
      course.instructor().Run({"course/install-ppc"}, {{"PPC_PREFIX", scratch / "prefix"}});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("but ppc_version is 99.0\n"));
}

}  // namespace
