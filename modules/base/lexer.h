// Splits C or C++ into words, literals and single signs, and skips its comments.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
  const char *at;
  const char *end;
  int line;
  bool is_in_a_line;  // A token has been read since the last line break.
} ppc_lexer;

typedef struct {
  const char *start;
  size_t length;
  int line;
  bool starts_line;
} ppc_lexeme;

// False at the end. Lines that end in a backslash must have been joined. A digraph such as `<:`
// comes as the sign that it stands for.
bool ppc_lexer_next(ppc_lexer *lexer, ppc_lexeme *next);

// The same, but false at the end of the line too, where the lexer then stays.
bool ppc_lexer_next_in_line(ppc_lexer *lexer, ppc_lexeme *next);

bool ppc_lexeme_is(const ppc_lexeme *lexeme, const char *text);
