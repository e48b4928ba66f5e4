// The part of a task's class that does not depend on its types: four stages, called in order.
#pragma once

#include <atomic>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace ppc::util {

// Set when a task is destroyed before its last stage.
class DestructorFailureFlag {
 public:
  static void Set() { is_set_ = true; }
  static void Unset() { is_set_ = false; }
  static bool Get() { return is_set_; }

 private:
  static inline std::atomic<bool> is_set_;
};

}  // namespace ppc::util

namespace ppc::task {

enum class TypeOfTask : uint8_t { kALL, kMPI, kOMP, kSEQ, kSTL, kTBB, kUnknown };
enum class StatusOfTask : uint8_t { kEnabled, kDisabled };
enum class StateOfTesting : uint8_t { kFunc, kPerf };
enum class Stage : uint8_t { kValidation, kPreProcessing, kRun, kPostProcessing };

inline std::string TypeOfTaskToString(TypeOfTask type) {
  static const char *const names[] = {"all", "mpi", "omp", "seq", "stl", "tbb", "unknown"};
  return names[static_cast<int>(type)];
}

inline std::string GetStringTaskStatus(StatusOfTask status) {
  return status == StatusOfTask::kEnabled ? "enabled" : "disabled";
}

class Stages {
 public:
  // The judge's, while it runs a task's own suites. It calls `Perform`, or does not.
  static inline bool (*supervisor)(Stages &task, Stage stage);

  virtual ~Stages() {
    if (!has_begun_ || last_ != Stage::kPostProcessing) util::DestructorFailureFlag::Set();
  }

  bool Validation() { return Enter(Stage::kValidation, last_ == Stage::kPostProcessing); }
  bool PreProcessing() { return Enter(Stage::kPreProcessing, last_ == Stage::kValidation); }
  bool Run() { return Enter(Stage::kRun, last_ == Stage::kPreProcessing || last_ == Stage::kRun); }
  bool PostProcessing() { return Enter(Stage::kPostProcessing, last_ == Stage::kRun); }

  static constexpr TypeOfTask GetStaticTypeOfTask() { return TypeOfTask::kUnknown; }
  void SetTypeOfTask(TypeOfTask type) { type_ = type; }
  [[nodiscard]] TypeOfTask GetDynamicTypeOfTask() const { return type_; }
  [[nodiscard]] static StatusOfTask GetStatusOfTask() { return StatusOfTask::kEnabled; }
  StateOfTesting &GetStateOfTesting() { return testing_; }

  using Body = bool (Stages::*)();
  static Body BodyOf(Stage stage) {
    const Body bodies[] = {&Stages::ValidationImpl, &Stages::PreProcessingImpl, &Stages::RunImpl,
                           &Stages::PostProcessingImpl};
    return bodies[static_cast<int>(stage)];
  }
  bool Perform(Stage stage) { return (this->*BodyOf(stage))(); }

 protected:
  virtual bool ValidationImpl() = 0;
  virtual bool PreProcessingImpl() = 0;
  virtual bool RunImpl() = 0;
  virtual bool PostProcessingImpl() = 0;

 private:
  bool Enter(Stage stage, bool is_next) {
    has_begun_ = true;
    last_ = is_next ? stage : Stage::kPostProcessing;
    if (!is_next) {
      throw std::runtime_error("Call Validation, PreProcessing, Run and PostProcessing in order");
    }
    return supervisor != nullptr ? supervisor(*this, stage) : Perform(stage);
  }

  bool has_begun_ = false;
  Stage last_ = Stage::kPostProcessing;
  TypeOfTask type_ = TypeOfTask::kUnknown;
  StateOfTesting testing_ = StateOfTesting::kFunc;
};

}  // namespace ppc::task
