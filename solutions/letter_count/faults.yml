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
  file: common/kernels/blocks.h
  replace: (int64_t)count * block / blocks
  with: count / blocks * block
  finding: wrong_result

- name: counts everything on the root
  file: mpi/letter_count.c
  replace: count_letters(own.bytes, own.length)
  with: "own_rank() == 0 ? count_letters(in->text, in->n) : 0"
  finding: not_parallel

- name: has room for 100000 bytes
  file: common/kernels/text.h
  replace: malloc((size_t)counts[rank] + 1)
  with: malloc(100000)
