// The build lets each floor of modules/ include only those that it may use.
#include <gmock/gmock.h>

#include "support/process.h"

namespace {

TEST(Floors, SeeOnlyThoseThatTheyMayUse) {
  const std::map<std::string, std::string> headers = {{"wire", "wire/messages.h"},
                                                      {"rank", "rank/link/channel.h"},
                                                      {"base", "base/error.h"},
                                                      {"judge", "judge/judge.h"},
                                                      {"class", "class/course/course.h"},
                                                      {"views", "views/report/report.h"},
                                                      {"cli", "cli/command.h"}};
  const std::map<std::string, std::string> allowed = {{"wire", "wire"},
                                                      {"rank", "rank wire"},
                                                      {"base", "base"},
                                                      {"judge", "judge base wire"},
                                                      {"class", "class judge base wire"},
                                                      {"views", "views class judge base wire"},
                                                      {"cli", "cli views class judge base wire"}};
  const Json commands = Json::Parse(ReadFile(BuiltPath("compile_commands.json")));
  int checked = 0;
  for (size_t i = 0; i < commands.size(); i++) {
    const fs::path file =
        fs::path(commands.at(i)["file"].text()).lexically_relative(SourcePath("modules"));
    const std::string command = commands.at(i)["command"].text();
    const auto floor = allowed.find(*file.begin());
    const bool is_task_or_problem =
        command.find("/floors/" + file.begin()->string()) == std::string::npos;
    if (floor == allowed.end() || is_task_or_problem) continue;
    std::istringstream words(command);
    for (std::string word; words >> word;) {
      if (!word.starts_with("-I")) continue;
      for (const auto &[name, header] : headers) {
        EXPECT_TRUE(!fs::exists(fs::path(word.substr(2)) / header) ||
                    floor->second.find(name) != std::string::npos)
            << file << " can include " << header;
      }
    }
    checked++;
  }
  EXPECT_GT(checked, 300);
  for (const auto &[name, header] : headers)
    EXPECT_TRUE(fs::exists(SourcePath("modules") / header));
}

}  // namespace
