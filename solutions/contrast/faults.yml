- name: uses the mean of its own part
  file: mpi/contrast.c
  replace: rounded_mean(sum, area)
  with: "rounded_mean(own_sum, count ? count : 1)"

- name: adds in an int
  file: common/levels.h
  replace: int64_t sum = 0
  with: int sum = 0

- name: rounds the mean down
  file: common/levels.h
  replace: (sum + count / 2) / count
  with: sum / count

- name: lets dark pixels wrap around
  file: common/levels.h
  replace: if (level < 0) level = 0;
  with: ""

- name: has room for 100000 bytes
  file: common/kernels/scatter.h
  replace: malloc(((size_t)counts[rank] + 1) * size)
  with: malloc(100000 * size)
