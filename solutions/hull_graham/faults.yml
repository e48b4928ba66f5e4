- name: keeps the points inside an edge
  file: common/kernels/graham_scan.h
  replace: offset(a, c)) > 0
  with: offset(a, c)) >= 0
  finding: wrong_result

- name: leaves points at equal angles in any order
  file: common/kernels/graham_scan.h
  replace: if (order == 0) order = squared_length(u) - squared_length(v);
  with: ""
  finding: wrong_result

- name: takes any lowest point as the pivot
  file: common/kernels/graham_scan.h
  replace: p.y < pivot.y || (p.y == pivot.y && p.x < pivot.x)
  with: p.y < pivot.y
  finding: wrong_result

- name: multiplies in double precision
  file: common/kernels/points.h
  replace: (int64_t)u.x * v.y - (int64_t)u.y * v.x
  with: (int64_t)((double)u.x * v.y - (double)u.y * v.x)
  finding: wrong_result

- name: loses the remaining points
  file: common/kernels/parts.h
  replace: n / ranks + (rank < n % ranks)
  with: n / ranks
  finding: wrong_result

- name: has room for 100000 values
  file: common/kernels/points.h
  replace: malloc(((size_t)count + 1) * sizeof(point))
  with: malloc(100000 * sizeof(point))
