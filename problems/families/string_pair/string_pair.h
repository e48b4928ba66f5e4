#pragma once

#define PPC_FAMILY_ID string_pair

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)                                              \
  SCALAR(int, a_length, ON_ALL, "how many bytes a has")                                \
  SCALAR(int, b_length, ON_ALL, "how many bytes b has")                                \
  ARRAY(char, a, in->a_length, ON_ROOT, "bytes from 1 to 255, with no NUL at the end") \
  ARRAY(char, b, in->b_length, ON_ROOT, "bytes from 1 to 255, with no NUL at the end")
