#include "cli/watching.h"

#include "base/cache.h"
#include "base/interrupt.h"
#include "judge/submission/tree.h"

// Reading the files sees a save on any file system, where a notification may not come.
enum { POLL_US = 250000, READS_IN_A_PAUSE = 10 };

const char *ppc_task_digest(const char *directory) {
  g_autoptr(GPtrArray) findings = ppc_findings_new();
  g_autoptr(GPtrArray) tree = ppc_tree_read(directory, findings, NULL);
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
  for (guint i = 0; tree && i < tree->len; i++) {
    const ppc_file *file = tree->pdata[i];
    ppc_key_add_text(sum, file->path);
    ppc_key_add_bytes(sum, file->bytes);
  }
  return g_intern_string(g_checksum_get_string(sum));
}

bool ppc_await_change(const char *directory, const char *digest) {
  for (const char *last = digest; ppc_interrupt_check(NULL);) {
    gint64 start = g_get_monotonic_time();
    const char *now = ppc_task_digest(directory);
    if (now != digest && now == last) return true;
    last = now;
    g_usleep(MAX(POLL_US, READS_IN_A_PAUSE * (g_get_monotonic_time() - start)));
  }
  return false;
}
