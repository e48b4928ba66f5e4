- name: takes everything from A to z for a letter
  file: common/letters.h
  replace: (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z')
  with: c >= 'A' && c <= 'z'
  finding: wrong_result

- name: leaves out the letter z
  file: common/letters.h
  replace: c <= 'z'
  with: c < 'z'
  finding: wrong_result

- name: loses the remainder
  file: mpi/letter_count.c
  replace: (int)((int64_t)n * rank / ranks)
  with: n / ranks * rank
  finding: wrong_result

- name: counts everything on the root
  file: mpi/letter_count.c
  replace: count_letters(block, length)
  with: "rank == 0 ? count_letters(in->text, in->n) : 0"
  finding: not_parallel

- name: has room for 100000 bytes
  file: mpi/letter_count.c
  replace: block = malloc((size_t)length + 1)
  with: block = malloc(100000)
