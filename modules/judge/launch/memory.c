#include "judge/launch/memory.h"

#include <glib.h>

double ppc_peak_mib(pid_t pid) {
  static const char label[] = "\nVmHWM:";
  g_autofree char *path = g_strdup_printf("/proc/%d/status", pid);
  g_autofree char *status = NULL;
  const char *line = g_file_get_contents(path, &status, NULL, NULL) ? strstr(status, label) : NULL;
  return line ? g_ascii_strtod(line + strlen(label), NULL) / 1024 : 0;
}
