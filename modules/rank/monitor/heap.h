// The program's heap blocks, for a program that runs without AddressSanitizer.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
  size_t bytes;
  bool is_freed;
} ppc_memory_room;

// Up to the end of the block, or SIZE_MAX if none is known. Only the preloaded monitor has these.
__attribute__((weak)) ppc_memory_room ppc_heap_room_at(const void *address);
__attribute__((weak)) bool ppc_heap_is_freed(const void *address);
