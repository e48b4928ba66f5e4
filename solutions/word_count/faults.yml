- name: counts a word again in each block
  file: mpi/word_count.c
  replace: own.length, previous)
  with: own.length, BEFORE_TEXT)
  finding: wrong_result

- name: looks before the text when the first block is empty
  file: common/kernels/previous_byte.h
  replace: if (start > 0)
  with: if (r > 0)

- name: forgets the rarer white space
  file: common/words.h
  replace: isspace((unsigned char)c) != 0
  with: c == ' ' || c == '\t' || c == '\n'
  finding: wrong_result

- name: takes bytes above 127 for white space
  file: common/words.h
  replace: isspace((unsigned char)c) != 0
  with: (signed char)c <= ' '
  finding: wrong_result

- name: has room for 100000 bytes
  file: common/kernels/text.h
  replace: malloc((size_t)counts[rank] + 1)
  with: malloc(100000)
