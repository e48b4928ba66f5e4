// A kernel serves many models, so a change to it can leave the faults of any of them behind.
#include <gmock/gmock.h>

#include "support/scratch.h"
#include "unit/product.h"

extern "C" {
#include "cli/verify/edits.h"
}

namespace {

TEST(ModelFaults, EachFitsItsModel) {
  const Scratch scratch;
  int fitted = 0;
  for (const auto &model : fs::directory_iterator(SourcePath("solutions"))) {
    if (!fs::exists(model.path() / "settings.json")) continue;
    g_autoptr(GPtrArray) edits = ppc_edits_read((model.path() / "faults.yml").c_str(), nullptr);
    ASSERT_NE(edits, nullptr) << model;
    for (guint i = 0; i < edits->len; i++, fitted++) {
      const auto *edit = static_cast<const ppc_edit *>(edits->pdata[i]);
      const fs::path copy = scratch / std::to_string(fitted);
      WriteFile(copy / edit->file, ReadFile(model.path() / edit->file));
      g_autoptr(GError) error = nullptr;
      EXPECT_TRUE(ppc_edit_apply(edit, copy.c_str(), &error))
          << model << ", " << edit->name << ": " << error->message;
    }
  }
  EXPECT_GT(fitted, 0);
}

}  // namespace
