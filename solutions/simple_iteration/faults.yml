- name: looks only at the change of the last unknown
  file: common/kernels/adopt.h
  replace: fmax(change, fabs(next[i] - x[i]))
  with: fabs(next[i] - x[i])
  finding: wrong_result

- name: stops when its own unknowns stand still
  file: mpi/simple_iteration.c
  replace: if (adopt(x, next, in->n) <= in->epsilon) break;
  with: double change = adopt(&x[own.first], &next[own.first], own.count); adopt(x, next, in->n); if (change <= in->epsilon) break;

- name: takes tau from its own band
  file: mpi/simple_iteration.c
  replace: return 1 / largest;
  with: return 1 / largest_diagonal(own);
  finding: wrong_result

- name: divides by each row's diagonal, as Jacobi does
  file: common/iteration.h
  replace: tau * residual
  with: residual / row_at(own, i)[own.first + i]
  finding: wrong_result

- name: adds in single precision
  file: common/kernels/system_band.h
  replace: double sum = 0
  with: float sum = 0
  finding: wrong_result

- name: has room for 100000 values
  file: common/kernels/system_band.h
  replace: calloc((size_t)rows * (size_t)columns + 1,
  with: calloc(100000,
