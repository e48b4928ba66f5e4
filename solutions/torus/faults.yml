- name: steps diagonally
  file: mpi/torus.c
  replace: "} else { row ="
  with: "} if (row != goal_row) { row ="
  finding: pattern

- name: runs over the end of a row
  file: mpi/torus.c
  replace: return row * in->columns + column;
  with: return (at + 1) % in->ranks;
  finding: pattern

- name: jumps along a column
  file: mpi/torus.c
  replace: step_round(row, goal_row, in->rows)
  with: goal_row
  finding: pattern

- name: accepts two negative sides
  file: common/torus.h
  replace: in->rows >= 1 &&
  with: ""
  finding: validation

- name: sends at most 100000 elements
  file: common/kernels/route.h
  replace: MPI_Send(message, in->count,
  with: "MPI_Send(message, in->count < 100000 ? in->count : 100000,"
