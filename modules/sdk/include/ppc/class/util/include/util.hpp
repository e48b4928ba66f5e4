// What a task's class and its suites may ask about the run.
#pragma once

#include <ppc/testing.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <typeinfo>

// What some tasks count on getting from here. It takes seconds to compile, so the judge defines
// this only for a file that does not compile without.
#ifdef PPC_IN_FULL
#include <omp.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <chrono>
#include <cmath>
#include <concepts>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <map>
#include <nlohmann/json.hpp>
#include <numeric>
#include <sstream>
#include <unordered_map>
#include <vector>
#endif

#include "ppc/class/stages.hpp"

namespace ppc::util {

enum class GTestParamIndex : uint8_t { kTaskGetter, kNameTest, kTestParams };

inline int GetNumThreads() { return ppc_num_threads(); }
inline int GetMPIRank() { return ppc_test_rank(); }
int GetNumProc();

// Whether the technology that is being judged has ranks.
bool IsUnderMpirun();

// A file in data/. A task is judged alone, so it is always the task's own.
std::string GetAbsoluteTaskPath(const std::string &task, const std::string &file);

namespace test {
// With an underscore for each character that does not belong in a file's name.
std::string SanitizeToken(std::string_view text);
}  // namespace test

std::string NamespaceOf(const std::type_info &type);

template <typename T>
std::string GetNamespace() {
  return NamespaceOf(typeid(T));
}

}  // namespace ppc::util
