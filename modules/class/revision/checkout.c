#include "class/revision/checkout.h"

#include "base/files.h"
#include "base/git/snapshot.h"
#include "judge/submission/tree.h"

static bool could_be_a_task(const GPtrArray *entries) {
  gint64 bytes = 0;
  for (guint i = 0; i < entries->len; i++) {
    const ppc_git_entry *entry = entries->pdata[i];
    if (!ppc_snapshot_path_is_safe(entry->path)) return false;
    bytes += entry->size;
  }
  return entries->len <= PPC_TREE_MAX_ENTRIES && bytes <= (gint64)PPC_TREE_MAX_MIB << 20;
}

bool ppc_checkout_make(ppc_checkout *checkout, const char *top, const char *tree, const char *name,
                       GError **error) {
  g_autoptr(GPtrArray) entries = ppc_snapshot_list(top, tree, (const char *[]){NULL}, error);
  checkout->scratch = entries ? g_dir_make_tmp("ppc-XXXXXX", error) : NULL;
  if (!checkout->scratch) return false;
  checkout->directory =
      g_build_filename(checkout->scratch, ppc_snapshot_path_is_safe(name) ? name : "task", NULL);
  g_mkdir_with_parents(checkout->directory, 0700);
  return !could_be_a_task(entries) || ppc_snapshot_write(top, entries, checkout->directory, error);
}

void ppc_checkout_clear(ppc_checkout *checkout) {
  if (checkout->scratch) ppc_remove_tree(checkout->scratch);
  g_clear_pointer(&checkout->scratch, g_free);
  g_clear_pointer(&checkout->directory, g_free);
}
