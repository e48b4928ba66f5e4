#include "sample_b_nested/threads/stl/include/ops_stl.hpp"

#include <thread>
#include <vector>

namespace sample_b_nested {

StepsSTL::StepsSTL(const InType &in) {
  SetTypeOfTask(GetStaticTypeOfTask());
  GetInput() = in;
}

bool StepsSTL::ValidationImpl() { return true; }

bool StepsSTL::PreProcessingImpl() { return true; }

bool StepsSTL::RunImpl() {
  const int count = ppc::util::GetNumThreads();
  std::vector<long> sums(count);
  std::vector<std::thread> threads;
  threads.reserve(count);
  for (int own = 0; own < count; own++) {
    threads.emplace_back([&, own] {
      for (int i = own; i < GetInput(); i += count) sums[own] += StepsOf(i);
    });
  }
  for (std::thread &thread : threads) thread.join();
  for (const long sum : sums) GetOutput() += sum;
  return true;
}

bool StepsSTL::PostProcessingImpl() { return true; }

}  // namespace sample_b_nested
