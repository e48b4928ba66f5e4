#include "judge/launch/memory.h"

#include <sys/types.h>

double ppc_peak_mib(const GArray *pids) {
  static const char label[] = "\nVmHWM:";
  double kib = 0;
  for (guint i = 0; i < pids->len; i++) {
    g_autofree char *path = g_strdup_printf("/proc/%d/status", g_array_index(pids, pid_t, i));
    g_autofree char *status = NULL;
    const char *line =
        g_file_get_contents(path, &status, NULL, NULL) ? strstr(status, label) : NULL;
    if (line) kib += g_ascii_strtod(line + strlen(label), NULL);
  }
  return kib / 1024;
}
