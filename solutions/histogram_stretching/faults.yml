- name: uses the maximum of its own part
  file: mpi/histogram_stretching.c
  replace: MPI_Allreduce(&own.high, &whole.high, 1, MPI_INT, MPI_MAX, MPI_COMM_WORLD);
  with: ""

- name: lets an empty part report black
  file: mpi/histogram_stretching.c
  replace: extremes own = extremes_of(part, count)
  with: "extremes own = count ? extremes_of(part, count) : (extremes){0, 0}"

- name: divides by zero on a constant image
  file: common/levels.h
  replace: if (range > 0) level
  with: level

- name: scales in floating point
  file: common/levels.h
  replace: (255 * (level - levels.low) + range / 2) / range
  with: (int)((level - levels.low) * (255.0 / range) + 0.5)

- name: has room for 100000 bytes
  file: common/kernels/scatter.h
  replace: malloc(((size_t)counts[rank] + 1) * size)
  with: malloc(100000 * size)
