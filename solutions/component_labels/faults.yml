- name: does not join across a cut by corners
  file: common/kernels/forest.h
  replace: if (row[x]) join_upwards(labels, row, above, width, x)
  with: if (row[x] && above[x]) join(labels, row[x], above[x])

- name: joins labels and not their roots
  file: common/kernels/forest.h
  replace: b = find_root(labels, b);
  with: ""

- name: takes dark pixels for background
  file: common/kernels/forest.h
  replace: pixels[y * width + x] != 0
  with: pixels[y * width + x] > 1

- name: forgets the last cut
  file: mpi/component_labels.c
  replace: below < ranks &&
  with: below < ranks - 1 &&

- name: joins the end of a row to the next row
  file: common/kernels/forest.h
  replace: if (x > 0 && row[x - 1])
  with: if (x + y > 0 && row[x - 1])

- name: keeps labels in 16 bits
  file: common/kernels/band_labels.h
  replace: labels[i] += start;
  with: labels[i] = (uint16_t)(labels[i] + start - 1) + 1;

- name: makes the final labels unique by rank * 100000
  file: mpi/component_labels.c
  replace: flatten(all, in->height * width);
  with: |
    flatten(all, in->height * width);
    for (int r = 0, i = 0; r < ranks; r++)
      for (int next = r * 100000; i < starts[r] + counts[r]; i++)
        if (all[i]) all[i] = all[i] == i + 1 ? ++next : all[all[i] - 1];
