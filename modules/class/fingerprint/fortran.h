// Fortran is compared by the means that C is.
#pragma once

// The text with the same length, in lower case, without comments, and with a `;` after each
// statement.
char *ppc_fortran_like_c(const char *text);
