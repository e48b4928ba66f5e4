#include "sample_a_class_scatter/seq/include/ops_seq.hpp"

namespace sample_a_class_scatter {

ScatterSEQ::ScatterSEQ(const InType &in) {
  SetTypeOfTask(GetStaticTypeOfTask());
  GetInput() = in;
}

bool ScatterSEQ::ValidationImpl() { return GetInput().count >= 0 && GetInput().root >= 0; }

bool ScatterSEQ::PreProcessingImpl() { return true; }

bool ScatterSEQ::RunImpl() {
  const InType &in = GetInput();
  GetOutput().assign(PortionOf(in, in.root), PortionOf(in, in.root + 1));
  return true;
}

bool ScatterSEQ::PostProcessingImpl() { return true; }

}  // namespace sample_a_class_scatter
