- name: compares an unsigned byte with a signed one
  file: common/occurrences.h
  replace: text[i] == symbol
  with: (unsigned char)text[i] == (signed char)symbol
  finding: wrong_result

- name: takes capitals for small letters
  file: common/occurrences.h
  replace: text[i] == symbol
  with: (text[i] | 32) == (symbol | 32)
  finding: wrong_result

- name: looks for a NUL at the end
  file: common/occurrences.h
  replace: i < length
  with: text[i]

- name: reads the text where it was never sent
  file: mpi/char_frequency.c
  replace: count_occurrences(own.bytes,
  with: count_occurrences(in->text + own.start,

- name: has room for 100000 bytes
  file: common/kernels/text.h
  replace: malloc((size_t)counts[rank] + 1)
  with: malloc(100000)
