// Each rank reads and writes its own rows.
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

#ifndef RESULT
#define RESULT "unnamed.txt"
#endif

typedef struct {
  int rows, columns, header, first, count, above, below;
} strip;

static strip find_strip(const char *path) {
  int rank = 0;
  int size = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  char line[64] = "";
  FILE *in = fopen(path, "r");
  if (!in || !fgets(line, sizeof line, in)) MPI_Abort(MPI_COMM_WORLD, 2);
  fclose(in);
  char *rest = line;
  strip own = {(int)strtol(rest, &rest, 10)};
  own.columns = (int)strtol(rest, &rest, 10);
  own.header = (int)(rest - line) + 1;
  int extra = own.rows % size;
  own.first = rank * (own.rows / size) + (rank < extra ? rank : extra);
  own.count = own.rows / size + (rank < extra);
  own.above = rank > 0 && own.count > 0 ? rank - 1 : MPI_PROC_NULL;
  own.below = own.first + own.count < own.rows ? rank + 1 : MPI_PROC_NULL;
  return own;
}

static void advance(const strip *own, unsigned char *now, unsigned char *next) {
  long width = own->columns + 2;
  MPI_Sendrecv(now + width, (int)width, MPI_BYTE, own->above, 0, now + (own->count + 1) * width,
               (int)width, MPI_BYTE, own->below, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  MPI_Sendrecv(now + own->count * width, (int)width, MPI_BYTE, own->below, 1, now, (int)width,
               MPI_BYTE, own->above, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  for (int r = 1; r <= own->count; r++) {
    for (int c = 1; c <= own->columns; c++) {
      const unsigned char *at = &now[r * width + c];
      int around = at[-width - 1] + at[-width] + at[-width + 1] + at[-1] + at[1] + at[width - 1] +
                   at[width] + at[width + 1];
      next[r * width + c] = around == 3 || (around == 2 && *at);
    }
  }
}

int main(int argc, char **argv) {
  MPI_Init(&argc, &argv);
  const strip own = find_strip(argv[1]);
  int line = own.columns + 1;
  int bytes = own.count * line;
  MPI_Offset offset = (MPI_Offset)own.first * line;
  char *text = malloc(bytes + 1);
  unsigned char *boards[] = {calloc(own.count + 2, line + 1), calloc(own.count + 2, line + 1)};
  MPI_File file;
  MPI_File_open(MPI_COMM_WORLD, argv[1], MPI_MODE_RDONLY, MPI_INFO_NULL, &file);
  MPI_File_read_at_all(file, own.header + offset, text, bytes, MPI_CHAR, MPI_STATUS_IGNORE);
  MPI_File_close(&file);
  for (int i = 0; i < bytes; i++) boards[0][i + i / line + line + 2] = text[i] == '#';

  long generations = strtol(argv[2], NULL, 10);
  for (long i = 0; i < generations; i++) advance(&own, boards[i % 2], boards[1 - i % 2]);

  for (int i = 0; i < bytes; i++) {
    if (text[i] != '\n') text[i] = boards[generations % 2][i + i / line + line + 2] ? '#' : '.';
  }
  MPI_File_open(MPI_COMM_WORLD, RESULT, MPI_MODE_WRONLY | MPI_MODE_CREATE, MPI_INFO_NULL, &file);
  MPI_File_write_at_all(file, offset, text, bytes, MPI_CHAR, MPI_STATUS_IGNORE);
  MPI_File_close(&file);
  free(text);
  free(boards[0]);
  free(boards[1]);
  MPI_Finalize();
  return 0;
}
