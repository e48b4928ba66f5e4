#include "judge/sandbox/census.h"

#include <stdbool.h>
#include <unistd.h>

typedef struct {
  pid_t parent;
  guint64 threads;
  guint64 memory_kib;
} process;

ppc_census ppc_census_new(void) {
  ppc_census census = {.pids = g_array_new(FALSE, FALSE, sizeof(pid_t)),
                       .strangers = g_hash_table_new(NULL, NULL)};
  g_autoptr(GDir) proc = g_dir_open("/proc", 0, NULL);
  for (const char *name; proc && (name = g_dir_read_name(proc));)
    g_hash_table_add(census.strangers, GINT_TO_POINTER((int)g_ascii_strtoll(name, NULL, 10)));
  return census;
}

static guint64 status_number(const char *status, const char *label) {
  const char *at = strstr(status, label);
  return at ? g_ascii_strtoull(at + strlen(label), NULL, 10) : 0;
}

static process *read_process(const char *pid) {
  g_autofree char *path = g_build_filename("/proc", pid, "status", NULL);
  g_autofree char *status = NULL;
  if (!g_file_get_contents(path, &status, NULL, NULL)) return NULL;
  process *found = g_new0(process, 1);
  found->parent = (pid_t)status_number(status, "\nPPid:");
  found->threads = status_number(status, "\nThreads:");
  found->memory_kib = status_number(status, "\nRssAnon:") + status_number(status, "\nRssShmem:") +
                      status_number(status, "\nVmSwap:");
  return found;
}

typedef enum { DESCENDANT, STRANGER, UNKNOWN } kinship;

// UNKNOWN if an ancestor ended during the count. The next count will tell.
static kinship trace_ancestry(const process *entry, GHashTable *processes, GHashTable *strangers) {
  for (guint steps = g_hash_table_size(processes); entry && steps > 0; steps--) {
    void *parent = GINT_TO_POINTER(entry->parent);
    if (entry->parent == getpid()) return DESCENDANT;
    if (entry->parent == 0 || g_hash_table_contains(strangers, parent)) return STRANGER;
    entry = g_hash_table_lookup(processes, parent);
  }
  return UNKNOWN;
}

void ppc_census_take(ppc_census *census) {
  g_autoptr(GHashTable) processes = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  g_autoptr(GHashTable) former_strangers = census->strangers;
  census->strangers = g_hash_table_new(NULL, NULL);
  g_autoptr(GDir) proc = g_dir_open("/proc", 0, NULL);
  for (const char *name; proc && (name = g_dir_read_name(proc));) {
    if (!g_ascii_isdigit(name[0])) continue;
    void *pid = GINT_TO_POINTER((int)g_ascii_strtoll(name, NULL, 10));
    if (g_hash_table_contains(former_strangers, pid)) {
      g_hash_table_add(census->strangers, pid);
      continue;
    }
    process *entry = read_process(name);
    if (entry) g_hash_table_insert(processes, pid, entry);
  }

  g_array_set_size(census->pids, 0);
  census->threads = census->memory_bytes = 0;
  GHashTableIter iterator;
  g_hash_table_iter_init(&iterator, processes);
  for (void *key, *value; g_hash_table_iter_next(&iterator, &key, &value);) {
    const process *entry = value;
    kinship kin = trace_ancestry(entry, processes, census->strangers);
    if (kin == STRANGER) g_hash_table_add(census->strangers, key);
    if (kin != DESCENDANT) continue;
    pid_t pid = GPOINTER_TO_INT(key);
    g_array_append_val(census->pids, pid);
    census->threads += entry->threads;
    census->memory_bytes += entry->memory_kib << 10;
  }
}
