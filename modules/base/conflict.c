#include "base/conflict.h"

enum { MARKER_SIZE = 7 };

static bool is_marker(const char *line, gsize size, const char *signs) {
  if (size < MARKER_SIZE || !*line || !strchr(signs, *line)) return false;
  for (int i = 1; i < MARKER_SIZE; i++) {
    if (line[i] != *line) return false;
  }
  return size == MARKER_SIZE || g_ascii_isspace(line[MARKER_SIZE]);
}

bool ppc_is_conflict_marker(const char *line) { return is_marker(line, strlen(line), "<|=>"); }

// Leaves `at` on the marker.
static int find_marker(const char **at, const char *end, const char *signs) {
  for (int line = 1; *at < end; line++) {
    if (is_marker(*at, (gsize)(end - *at), signs)) return line;
    const char *newline = memchr(*at, '\n', (size_t)(end - *at));
    *at = newline ? newline + 1 : end;
  }
  return 0;
}

int ppc_conflict_line(const char *text, gsize size) {
  return find_marker(&text, text + size, "<|=>");
}

int ppc_whole_conflict_line(GBytes *bytes) {
  gsize size = 0;
  const char *at = g_bytes_get_data(bytes, &size);
  if (size == 0) return 0;
  const char *end = at + size;
  int line = find_marker(&at, end, "<");
  return find_marker(&at, end, "=") && find_marker(&at, end, ">") ? line : 0;
}
