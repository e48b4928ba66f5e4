#include "sample_b_nested/threads/omp/include/ops_omp.hpp"

namespace sample_b_nested {

StepsOMP::StepsOMP(const InType &in) {
  SetTypeOfTask(GetStaticTypeOfTask());
  GetInput() = in;
}

bool StepsOMP::ValidationImpl() { return true; }

bool StepsOMP::PreProcessingImpl() { return true; }

bool StepsOMP::RunImpl() {
  const int bound = GetInput();
  long sum = 0;
#pragma omp parallel for reduction(+ : sum)
  for (int i = 0; i < bound; i++) sum += StepsOf(i);
  GetOutput() = sum;
  return true;
}

bool StepsOMP::PostProcessingImpl() { return true; }

}  // namespace sample_b_nested
