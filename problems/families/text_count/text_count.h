#pragma once

#define PPC_FAMILY_ID text_count

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)               \
  SCALAR(int, n, ON_ALL, "how many bytes the text has") \
  ARRAY(char, text, in->n, ON_ROOT, "bytes from 1 to 255, with no NUL at the end")

#define PPC_OUTPUTS(SCALAR, ARRAY, MATRIX) \
  SCALAR(int, count, ON_ROOT, "how many the whole text has; 0 for an empty text")
