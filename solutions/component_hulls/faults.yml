- name: keeps points on an edge
  file: common/hulls.h
  replace: next) <= 0
  with: next) < 0

- name: loses single pixels
  file: common/hulls.h
  replace: if (count == 1) return 1;
  with: ""

- name: counts rows from the start of the band
  file: mpi/component_hulls.c
  replace: own_start(in->height)
  with: "0"

- name: does not join the pieces
  file: mpi/component_hulls.c
  replace: join_pieces(in, all, outer_rows, ranks);
  with: ""

- name: does not join across a cut by corners
  file: common/kernels/forest.h
  replace: if (row[x]) join_upwards(labels, row, above, width, x)
  with: if (row[x] && above[x]) join(labels, row[x], above[x])

- name: has room for 100000 bytes
  file: common/kernels/scatter.h
  replace: malloc(((size_t)counts[rank] + 1) * size)
  with: malloc(100000 * size)
