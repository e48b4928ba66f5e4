// A GPU cannot reach the host's heap, and an emulated kernel could. So while one runs, the heap is
// closed to it. This needs AddressSanitizer, and does nothing without.
#pragma once

#include <stdbool.h>

// From now on, blocks from malloc are the host's.
void ppc_host_memory_watch(void);
void ppc_host_memory_forget(const volatile void *block);
void ppc_host_memory_close(bool closed);
