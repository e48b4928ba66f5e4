- name: descends along the residual
  file: common/iteration.h
  replace: r[i] + beta * p[i]
  with: r[i]
  finding: wrong_result

- name: keeps its own part of a dot product
  file: mpi/conjugate_gradients.c
  replace: whole_dot(p, q, own.count)
  with: dot(p, q, own.count)

- name: takes epsilon for an absolute bound
  file: mpi/conjugate_gradients.c
  replace: in->epsilon * sqrt(squared)
  with: in->epsilon
  finding: wrong_result

- name: goes on when the residual is exactly zero
  file: mpi/conjugate_gradients.c
  replace: sqrt(squared) > goal
  with: sqrt(squared) >= goal
  finding: wrong_result

- name: trusts n iterations to be enough
  file: mpi/conjugate_gradients.c
  replace: iteration < in->max_iterations
  with: iteration < in->max_iterations && iteration < in->n
  finding: wrong_result

- name: compares the squared length with the goal
  file: seq/conjugate_gradients.c
  replace: sqrt(squared) > goal
  with: squared > goal
  finding: wrong_result

- name: has room for 100000 values
  file: common/kernels/system_band.h
  replace: calloc((size_t)rows * (size_t)columns + 1,
  with: calloc(100000,
