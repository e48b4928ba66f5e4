#pragma once

#define PPC_PROBLEM_ID char_frequency

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)                       \
  SCALAR(int, n, ON_ALL, "how many bytes the text has")         \
  SCALAR(char, symbol, ON_ALL, "the byte to look for; never 0") \
  ARRAY(char, text, in->n, ON_ROOT, "bytes from 1 to 255, with no NUL at the end")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  SCALAR(int, count, ON_ROOT, "how many bytes of the text equal symbol")

#include <ppc/fields.h>
