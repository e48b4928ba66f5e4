// Takes from a file's tokens what anyone can change without understanding the code.
#pragma once

#include "class/fingerprint/tokens.h"

// Leaves out `#if 0` blocks, and each directive but a #define or a #pragma, which end in `;`.
GArray *ppc_tokens_without_directives(const GArray *tokens, const char *text);

// Leaves out comments, types, casts, `!` and `== 0`. Of `a->b.c` and `a::c`, only `c` stays.
GArray *ppc_tokens_plain(const GArray *tokens);
