#include "sample_b_nested/threads/seq/include/ops_seq.hpp"

namespace sample_b_nested {

StepsSEQ::StepsSEQ(const InType &in) {
  SetTypeOfTask(GetStaticTypeOfTask());
  GetInput() = in;
}

bool StepsSEQ::ValidationImpl() { return true; }

bool StepsSEQ::PreProcessingImpl() { return true; }

bool StepsSEQ::RunImpl() {
  for (int i = 0; i < GetInput(); i++) GetOutput() += StepsOf(i);
  return true;
}

bool StepsSEQ::PostProcessingImpl() { return true; }

}  // namespace sample_b_nested
