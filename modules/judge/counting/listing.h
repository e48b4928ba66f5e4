// A compiler's assembly text for x86-64, line by line.
#pragma once

#include "judge/counting/prices.h"

typedef struct {
  char *text;
  char *label;                         // if the line is one that code can be entered at
  const ppc_instruction *instruction;  // NULL for a label or a directive
  char *mnemonic;
  GStrv operands;
  const char *memory;  // the operand that is read or written there, or NULL
  char *symbol;        // of a library, whose address the instruction takes or goes to
  bool is_atomic;
  bool is_repeated;
  bool is_glued;      // to the line before, so that nothing may come between
  const char *place;  // the source line that it came from; interned
} ppc_line;

// Of ppc_line. It lives as long as the program.
GArray *ppc_listing_read(const char *text);

static inline bool ppc_line_ends_block(const ppc_line *line) {
  return line->instruction && (line->instruction->kind > PPC_COPY || line->is_atomic);
}
