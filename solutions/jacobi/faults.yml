- name: measures a change with its sign
  file: common/kernels/adopt.h
  replace: fabs(next[i] - x[i])
  with: next[i] - x[i]
  finding: wrong_result

- name: stops when its own unknowns stand still
  file: mpi/jacobi.c
  replace: if (adopt(x, next, in->n) <= in->epsilon) break;
  with: double change = adopt(&x[own.first], &next[own.first], own.count); adopt(x, next, in->n); if (change <= in->epsilon) break;

- name: ignores the limit
  file: mpi/jacobi.c
  replace: iteration < in->max_iterations
  with: iteration < 1000
  finding: wrong_result

- name: looks for the diagonal at the local row number
  file: common/iteration.h
  replace: int k = own.first + i
  with: int k = i
  finding: wrong_result

- name: updates in place, as Gauss-Seidel does
  file: seq/jacobi.c
  replace: update(all, x, next);
  with: memcpy(next, x, in->n * sizeof(double)); update(all, next, next);
  finding: wrong_result

- name: has room for 100000 values
  file: common/kernels/system_band.h
  replace: calloc((size_t)rows * (size_t)columns + 1,
  with: calloc(100000,
