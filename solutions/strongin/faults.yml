- name: adds the trials of ranks that made none
  file: common/kernels/search_rounds.h
  replace: i < count; i++) add_trial
  with: i < ranks; i++) add_trial

- name: every rank makes all the trials
  file: common/kernels/search_rounds.h
  replace: if (rank < count) own = make_trial(in, points[rank]);
  with: for (int i = 0; i < count; i++) { trial next = make_trial(in, points[i]); if (i == rank) own = next; }
  finding: not_parallel

- name: goes to the lowest interval, as a local search does
  file: common/kernels/strongin.h
  replace: return span + rise * rise / span - 2 *
  with: return -2 *
  finding: wrong_result

- name: has the wrong sign in the characteristic
  file: common/kernels/strongin.h
  replace: span - 2 * (left
  with: span + 2 * (left
  finding: wrong_result

- name: starts the lowest value at 0
  file: common/kernels/strongin.h
  replace: trial lowest = state->trials[0];
  with: trial lowest = {0};
  finding: wrong_result

- name: has room for 4096 trials
  file: common/kernels/strongin.h
  replace: state->capacity * sizeof(trial)
  with: 4096 * sizeof(trial)
