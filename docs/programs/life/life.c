// life BOARD GENERATIONS: Conway's game with dead cells all around. Writes result.txt.
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  FILE *in = argc == 3 ? fopen(argv[1], "r") : NULL;
  int rows = 0;
  int columns = 0;
  if (!in || fscanf(in, "%d %d ", &rows, &columns) != 2) return 2;
  int width = columns + 2;
  char *now = calloc(rows + 2, width);
  char *next = calloc(rows + 2, width);
  for (int r = 1; r <= rows; r++) {
    for (int c = 1; c <= columns; c++) now[r * width + c] = getc(in) == '#';
    getc(in);
  }
  fclose(in);

  for (int left = atoi(argv[2]); left > 0; left--) {
    for (int r = 1; r <= rows; r++) {
      for (int c = 1; c <= columns; c++) {
        const char *at = &now[r * width + c];
        int around = at[-width - 1] + at[-width] + at[-width + 1] + at[-1] + at[1] + at[width - 1] +
                     at[width] + at[width + 1];
        next[r * width + c] = around == 3 || (around == 2 && *at);
      }
    }
    char *old = now;
    now = next;
    next = old;
  }

  FILE *out = fopen("result.txt", "w");
  for (int r = 1; r <= rows; r++) {
    for (int c = 1; c <= columns; c++) putc(now[r * width + c] ? '#' : '.', out);
    putc('\n', out);
  }
  free(now);
  free(next);
  return fclose(out);
}
