// ship_models (DIRECTORY PROBLEM)...: a step of the build, which writes PPC_MODEL_PRINTS_FILE.
#include <stdio.h>

#include "base/files.h"
#include "class/fingerprint/models.h"
#include "class/fingerprint/sources.h"

static bool ship(char **words, GError **error) {
  g_auto(GVariantBuilder) list = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE(PPC_MODEL_PRINTS_TYPE));
  for (; words[0] && words[1]; words += 2) {
    g_autoptr(GArray) hashes = ppc_hashes_at(words[0], NULL, error);
    if (!hashes) return false;
    g_variant_builder_add(&list, "(ss@at)", words[0], words[1],
                          g_variant_new_fixed_array(G_VARIANT_TYPE_UINT64, hashes->data,
                                                    hashes->len, sizeof(guint64)));
  }
  g_autoptr(GVariant) all = g_variant_builder_end(&list);
  g_autofree char *path = ppc_installed_path(PPC_MODEL_PRINTS_FILE);
  return ppc_write_file(path, g_variant_get_data(all), g_variant_get_size(all), error);
}

int main(int argc, char **argv) {
  g_autoptr(GError) error = NULL;
  if (ship(argv + 1, &error)) return 0;
  fprintf(stderr, "%s\n", error->message);
  return 1;
}
