- name: counts an ending again in each block
  file: mpi/sentence_count.c
  replace: own.length, previous)
  with: own.length, BEFORE_TEXT)
  finding: wrong_result

- name: sends a block its own first byte
  file: common/kernels/previous_byte.h
  replace: text[start - 1]
  with: text[start]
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
  file: common/kernels/text.h
  replace: malloc((size_t)counts[rank] + 1)
  with: malloc(100000)
