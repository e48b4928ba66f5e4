- name: counts an ending again in each block
  file: mpi/sentence_count.c
  replace: count_endings(block, length, previous)
  with: count_endings(block, length, BEFORE_TEXT)
  finding: wrong_result

- name: sends a block its own first byte
  file: mpi/sentence_count.c
  replace: text[starts[r] - 1]
  with: text[starts[r]]
  finding: wrong_result

- name: counts every mark
  file: common/endings.h
  replace: is_mark(text[i]) && !is_mark(previous)
  with: is_mark(text[i])
  finding: wrong_result

- name: joins only equal marks
  file: common/endings.h
  replace: "!is_mark(previous)"
  with: text[i] != previous
  finding: wrong_result

- name: has room for 100000 bytes
  file: mpi/sentence_count.c
  replace: block = malloc((size_t)length + 1)
  with: block = malloc(100000)
