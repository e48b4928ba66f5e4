// The sizes of the program's heap blocks, for a program that runs without AddressSanitizer.
#pragma once

#include <stddef.h>

// SIZE_MAX unless a recent block starts at `address`. Only the preloaded monitor has this.
__attribute__((weak)) size_t ppc_heap_block_size(const void *address);
