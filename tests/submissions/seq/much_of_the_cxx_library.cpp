// The rules let ordinary C++ through, though the library's waits make system calls.
// expect: passed
#include <atomic>
#include <chrono>
#include <filesystem>
#include <iostream>
#include <memory>
#include <mutex>
#include <numeric>
#include <random>
#include <sstream>
#include <typeinfo>

#include "team.h"

struct Source {
  virtual ~Source() = default;
  [[nodiscard]] virtual int64_t Sum() const = 0;
};

struct Input : Source {
  explicit Input(const ppc_input *target) : in(target) {}
  [[nodiscard, gnu::hot]] int64_t Sum() const override {
    return std::accumulate(in->values, in->values + in->n, int64_t{0});
  }
  const ppc_input *in;
};

static bool LibraryWorks() {
  thread_local std::ostringstream log;
  static std::once_flag once;
  std::call_once(once, [] { std::cout << std::filesystem::current_path().filename() << '\n'; });
  std::mt19937 random(std::random_device{}());
  log << std::normal_distribution<>()(random)
      << std::chrono::steady_clock::now().time_since_epoch().count();
  std::atomic<int> flag = 1;
  flag.notify_all();
  flag.wait(0);
  try {
    return std::stoi("asm") != 0;
  } catch (const std::exception &error) {
    return typeid(error) == typeid(std::invalid_argument);
  }
}

static bool run(ppc_task *task) {
  const std::shared_ptr<Source> source = std::make_shared<Input>(task->in);
  task->out->sum = dynamic_cast<Input &>(*source).Sum();
  return LibraryWorks();
}

PPC_TASK(.validation = validation, .run = run);
