/* Prints a real diff (longest common subsequence of lines) whenever the file changes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
  char **line;
  size_t count;
} Text;

static Text text_load(const char *path) {
  Text t = {NULL, 0};
  FILE *f = fopen(path, "r");
  if (!f) return t;
  char *s = NULL;
  size_t cap = 0;
  while (getline(&s, &cap, f) != -1) {
    s[strcspn(s, "\n")] = '\0';
    t.line = realloc(t.line, (t.count + 1) * sizeof *t.line);
    t.line[t.count++] = strdup(s);
  }
  free(s);
  fclose(f);
  return t;
}

static void text_free(Text t) {
  for (size_t i = 0; i < t.count; ++i) free(t.line[i]);
  free(t.line);
}

static size_t text_diff(Text a, Text b) {
  unsigned(*lcs)[b.count + 1] = calloc(a.count + 1, sizeof *lcs);
  for (size_t i = a.count; i-- > 0;) {
    for (size_t j = b.count; j-- > 0;) {
      if (strcmp(a.line[i], b.line[j]) == 0)
        lcs[i][j] = lcs[i + 1][j + 1] + 1;
      else
        lcs[i][j] = lcs[i + 1][j] > lcs[i][j + 1] ? lcs[i + 1][j] : lcs[i][j + 1];
    }
  }
  size_t i = 0, j = 0, edits = 0;
  while (i < a.count || j < b.count) {
    if (i < a.count && j < b.count && strcmp(a.line[i], b.line[j]) == 0) {
      ++i, ++j;
      continue;
    }
    if (j == b.count || (i < a.count && lcs[i + 1][j] >= lcs[i][j + 1])) {
      printf("-%zu: %s\n", i + 1, a.line[i]);
      ++i;
    } else {
      printf("+%zu: %s\n", j + 1, b.line[j]);
      ++j;
    }
    ++edits;
  }
  free(lcs);
  return edits;
}

int main(int argc, char **argv) {
  if (argc != 2) {
    fputs("usage: watch FILE\n", stderr);
    return 2;
  }
  setvbuf(stdout, NULL, _IOLBF, 0);
  for (Text before = text_load(argv[1]);;) {
    usleep(500000);
    Text after = text_load(argv[1]);
    size_t edits = text_diff(before, after);
    if (edits) printf("== %zu edit(s) ==\n", edits);
    text_free(before);
    before = after;
  }
}
