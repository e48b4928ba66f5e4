// What the functional and the performance suites share. It hands each test to the judge's driver,
// which is compiled already.
#pragma once

#include <gtest/gtest.h>

#include <cstring>
#include <functional>
#include <string>
#include <tuple>

#include "ppc/class/numbers.hpp"
#include "ppc/class/task/include/task.hpp"

namespace ppc::suite {

// One class on one input, without their types.
class Subject {
 public:
  virtual ~Subject() = default;
  virtual void TakeInput() = 0;
  // Returns whether that can be done. One that is not kept tells what a copy costs.
  virtual bool CopyInput(bool keeps) = 0;
  virtual task::Stages &Construct() = 0;
  // On the copy, if one is kept. NULL unless exactly one SEQ class goes with the test of that name.
  virtual task::Stages *ConstructSeq(const std::string &name) = 0;
  // These two are of the task that was constructed last.
  virtual void ReadOutput(Reader &reader) = 0;
  virtual bool CheckOutput() = 0;
  virtual void *CheckAddress() = 0;
};

// `name` has the class's technology and its status, as in "sum_mpi_enabled".
void Execute(Subject &subject, const std::string &name, task::StateOfTesting state);
bool IsSkipped(const std::string &name);
task::TypeOfTask TypeNamed(const std::string &name);

// Where a virtual function's code is, by the Itanium ABI, which GCC and Clang follow on Linux.
template <typename Class, typename Member>
void *AddressOf(const Class *object, Member member) {
  std::uintptr_t offset = 0;
  std::memcpy(&offset, &member, sizeof offset);
  return (*reinterpret_cast<void *const *const *>(object))[offset / sizeof(void *)];
}

template <typename InType, typename OutType>
using Getter = std::function<task::TaskPtr<InType, OutType>(InType)>;

template <typename InType, typename OutType, typename Third>
class Fixture
    : public ::testing::TestWithParam<std::tuple<Getter<InType, OutType>, std::string, Third>> {
 public:
  virtual bool CheckTestOutputData(OutType &output_data) = 0;
  virtual InType GetTestInputData() = 0;

 protected:
  void ExecuteWith(const Getter<InType, OutType> &getter, const std::string &name,
                   task::StateOfTesting state) {
    Typed subject(*this, getter);
    Execute(subject, name, state);
  }

 private:
  class Typed final : public Subject {
   public:
    Typed(Fixture &fixture, const Getter<InType, OutType> &getter)
        : fixture_(fixture), getter_(getter) {}

    void TakeInput() override { input_.reset(new InType(fixture_.GetTestInputData())); }

    bool CopyInput(bool keeps) override {
      if constexpr (std::is_copy_constructible_v<InType>) copy_.reset(new InType(*input_));
      if (!keeps) copy_.reset();
      return std::is_copy_constructible_v<InType>;
    }

    task::Stages &Construct() override {
      task_ = getter_(std::move(*input_));
      return *task_;
    }

    task::Stages *ConstructSeq(const std::string &name) override {
      const task::detail::SeqClass<InType, OutType> *found = nullptr;
      for (const auto *each = found->first; each != nullptr; each = each->next) {
        if (each->type == nullptr || !name.starts_with(util::NamespaceOf(*each->type) + "_"))
          continue;
        if (found != nullptr) return nullptr;
        found = each;
      }
      if (found == nullptr) return nullptr;
      task_ = found->make(copy_ ? *copy_ : *input_);
      return task_.get();
    }

    void ReadOutput(Reader &reader) override { detail::Read(reader, task_->GetOutput()); }
    bool CheckOutput() override { return fixture_.CheckTestOutputData(task_->GetOutput()); }
    void *CheckAddress() override { return AddressOf(&fixture_, &Fixture::CheckTestOutputData); }

   private:
    Fixture &fixture_;
    const Getter<InType, OutType> &getter_;
    std::unique_ptr<InType> input_;
    std::unique_ptr<InType> copy_;
    task::TaskPtr<InType, OutType> task_;
  };
};

template <typename Class>
std::string NameOf(const std::string &settings_path, std::string_view part) {
  return util::GetNamespace<Class>() + "_" +
         task::GetStringTaskType(Class::GetStaticTypeOfTask(), settings_path, part);
}

// The tests of one class, as one element of a tuple. An element for each would make std::tuple_cat
// take seconds to compile.
template <typename Test>
struct Batch {
  std::vector<Test> tests;
};

template <typename Test, typename Visit>
void ForEachTest(const Batch<Test> &batch, Visit &visit) {
  for (const Test &test : batch.tests) visit(test);
}

template <typename Test, typename Visit>
void ForEachTest(const Test &test, Visit &visit) {
  visit(test);
}

template <typename Tuple, typename Visit>
void ForEachTestOf(const Tuple &all, Visit visit) {
  std::apply([&visit](const auto &...each) { (ForEachTest(each, visit), ...); }, all);
}

// What testing::Values would make of a tuple's tests.
template <typename Tuple>
struct Values {
  Tuple all;

  template <typename Param>
  operator ::testing::internal::ParamGenerator<Param>() const {
    std::vector<Param> params;
    ForEachTestOf(all, [&params](const auto &test) { params.push_back(test); });
    return ::testing::ValuesIn(params);
  }
};

}  // namespace ppc::suite
