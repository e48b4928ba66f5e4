// A test's name tells its class's technology, and whether settings.json enables that.
#include <cxxabi.h>
#include <strings.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "rank/suite/turn.h"

namespace ppc {
namespace {

nlohmann::json MemberOf(const nlohmann::json &object, const std::string &name) {
  for (const auto &[key, value] : object.items()) {
    if (strcasecmp(key.c_str(), name.c_str()) == 0) return value;
  }
  return nullptr;
}

task::TypeOfTask TypeWith(const std::string &name, const char *status) {
  auto type = task::TypeOfTask::kALL;
  while (type != task::TypeOfTask::kUnknown &&
         name.find("_" + task::TypeOfTaskToString(type) + "_" + status) == std::string::npos)
    type = static_cast<task::TypeOfTask>(static_cast<int>(type) + 1);
  return type;
}

}  // namespace

// The judge has read the settings too, and starts nothing that they disable in every part.
std::string task::GetStringTaskType(TypeOfTask type, const std::string &settings_path,
                                    std::string_view part) {
  const std::string name = TypeOfTaskToString(type);
  if (part.empty()) return name + "_enabled";
  auto settings = nlohmann::json::parse(std::ifstream(settings_path), nullptr, false, true);
  std::istringstream keys("tasks." + std::string(part) + "." + name);
  for (std::string key; getline(keys, key, '.');) settings = MemberOf(settings, key);
  const bool is_off = settings == false || strcasecmp(settings.dump().c_str(), "\"disabled\"") == 0;
  return name + (is_off ? "_disabled" : "_enabled");
}

std::string util::NamespaceOf(const std::type_info &type) {
  const std::unique_ptr<char, decltype(&free)> spelt(
      abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr), free);
  const std::string name = spelt ? spelt.get() : "";
  const size_t end = name.rfind("::", name.find('<'));
  return end == std::string::npos ? "" : name.substr(0, end);
}

task::TypeOfTask suite::TypeNamed(const std::string &name) { return TypeWith(name, "enabled"); }

bool suite::IsSkipped(const std::string &name) {
  const task::TypeOfTask type = TypeNamed(name);
  return type == task::TypeOfTask::kUnknown ? TypeWith(name, "disabled") != type
                                            : type != turn.Judged();
}

}  // namespace ppc
