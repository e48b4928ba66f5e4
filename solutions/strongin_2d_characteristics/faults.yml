- name: every rank makes all the trials
  file: common/kernels/search_rounds.h
  replace: if (rank < count) own = make_trial(in, points[rank]);
  with: for (int i = 0; i < count; i++) { trial next = make_trial(in, points[i]); if (i == rank) own = next; }
  finding: not_parallel

- name: sends a trial without its y
  file: common/kernels/search_rounds.h
  replace: trial made[ranks];
  with: trial made[ranks]; own.y = in->y_min;
  finding: wrong_result

- name: searches y between the limits of x
  file: common/nested.h
  replace: inner_trial(in, x, in->y_max)
  with: inner_trial(in, x, in->x_max)
  finding: wrong_result

- name: goes to the lowest interval, as a local search does
  file: common/kernels/strongin.h
  replace: return span + rise * rise / span - 2 *
  with: return -2 *
  finding: wrong_result

- name: never goes below an epsilon of its own
  file: common/kernels/strongin.h
  replace: .epsilon = in->epsilon
  with: ".epsilon = in->epsilon > 0.001 ? in->epsilon : 0.001"
  finding: wrong_result

- name: has room for 1024 trials
  file: common/kernels/strongin.h
  replace: state->capacity * sizeof(trial)
  with: 1024 * sizeof(trial)
