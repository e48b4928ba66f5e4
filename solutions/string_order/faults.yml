- name: compares signed bytes
  file: common/order.h
  replace: (unsigned char)in->a[prefix] < (unsigned char)in->b[prefix]
  with: (signed char)in->a[prefix] < (signed char)in->b[prefix]
  finding: wrong_result

- name: takes a prefix for equal
  file: common/order.h
  replace: (in->a_length > in->b_length) - (in->a_length < in->b_length)
  with: "0"
  finding: wrong_result

- name: reports an index within the block
  file: mpi/string_order.c
  replace: a.start + found
  with: found
  finding: wrong_result

- name: lets the library compare the blocks
  file: mpi/string_order.c
  replace: int found = first_difference(a.bytes, b.bytes, a.length);
  with: "int memcmp(const void *, const void *, size_t); int found = memcmp(a.bytes, b.bytes, a.length) ? first_difference(a.bytes, b.bytes, a.length) : a.length;"
  finding: forbidden_call

- name: has room for 100000 bytes
  file: common/kernels/text.h
  replace: malloc((size_t)counts[rank] + 1)
  with: malloc(100000)
