#include "sample_a_steps/seq/include/ops_seq.hpp"

namespace sample_a_steps {

StepsSEQ::StepsSEQ(const InType &in) {
  SetTypeOfTask(GetStaticTypeOfTask());
  GetInput() = in;
}

bool StepsSEQ::ValidationImpl() { return GetInput() >= 0; }

bool StepsSEQ::PreProcessingImpl() {
  GetOutput().bound = GetInput();
  return true;
}

bool StepsSEQ::RunImpl() {
  for (int i = 0; i < GetInput(); i++) GetOutput().sums[0] += StepsOf(i);
  return true;
}

bool StepsSEQ::PostProcessingImpl() { return true; }

}  // namespace sample_a_steps
