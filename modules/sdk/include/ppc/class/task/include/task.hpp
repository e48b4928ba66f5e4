// The base of a task that is written as a class.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "ppc/class/stages.hpp"
#include "ppc/class/util/include/util.hpp"

namespace ppc::task {

template <typename InType, typename OutType>
class Task : public Stages {
 public:
  InType &GetInput() { return input_; }
  OutType &GetOutput() { return output_; }

 private:
  InType input_{};
  OutType output_{};
};

template <typename InType, typename OutType>
using TaskPtr = std::shared_ptr<Task<InType, OutType>>;

// Such as "mpi_enabled". `part` is the place in a nested settings.json, such as "processes.t1".
std::string GetStringTaskType(TypeOfTask type, const std::string &settings_path,
                              std::string_view part = {});

namespace detail {

// The SEQ classes with these types that a suite uses, for the judge to compare the others with.
template <typename InType, typename OutType>
struct SeqClass {
  static inline const SeqClass *first;
  const std::type_info *type;  // null if it has turned out to be of another technology
  TaskPtr<InType, OutType> (*make)(const InType &);
  const SeqClass *next = std::exchange(first, this);
};

template <typename Class, typename InType, typename OutType>
TaskPtr<InType, OutType> Make(const InType &in) {
  return std::make_shared<Class>(in);
}

template <typename Class, typename InType, typename OutType>
inline const SeqClass<InType, OutType> seq_class{
    Class::GetStaticTypeOfTask() == TypeOfTask::kSEQ ? &typeid(Class) : nullptr,
    Make<Class, InType, OutType>};

template <typename Class, typename InType, typename OutType>
void Enlist(Task<InType, OutType> * /*of_that_class*/) {
  // The function need not be constexpr.
  constexpr bool is_other = requires {
    typename std::enable_if_t<Class::GetStaticTypeOfTask() != TypeOfTask::kSEQ>;
  };
  if constexpr (std::is_constructible_v<Class, const InType &> && !is_other) {
    static_cast<void>(&seq_class<Class, InType, OutType>);
  }
}

}  // namespace detail

template <typename Class, typename InType>
std::shared_ptr<Class> TaskGetter(const InType &in) {
  detail::Enlist<Class>(static_cast<Class *>(nullptr));
  return std::make_shared<Class>(in);
}

}  // namespace ppc::task
