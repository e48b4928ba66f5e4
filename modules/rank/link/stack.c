#include "rank/link/stack.h"

#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <string.h>
#include <unistd.h>

// Returns where the path is in the stack's table, or -1 if the table is full.
static int intern_path(ppc_wire_stack *stack, const char *path) {
  size_t at = 0;
  for (; at < sizeof stack->paths && stack->paths[at]; at += strlen(stack->paths + at) + 1) {
    if (strcmp(stack->paths + at, path) == 0) return (int)at;
  }
  size_t size = strlen(path) + 1;
  if (at + size > sizeof stack->paths) return -1;
  memcpy(stack->paths + at, path, size);
  return (int)at;
}

void ppc_stack_describe(ppc_wire_stack *stack, void *const *returns, int count) {
  char program[PATH_MAX] = "";
  if (readlink("/proc/self/exe", program, sizeof program - 1) < 0) program[0] = '?';
  memset(stack, 0, sizeof *stack);
  for (int i = 0; i < count && stack->depth < PPC_STACK_DEPTH; i++) {
    // A return address belongs to the line after the call; one byte less is within the call.
    const char *call = (const char *)returns[i] - 1;
    Dl_info info;
    struct link_map *object = NULL;
    if (!dladdr1(call, &info, (void **)&object, RTLD_DL_LINKMAP) || !object) continue;
    int path_at = intern_path(stack, object->l_name[0] ? object->l_name : program);
    if (path_at < 0) continue;
    stack->path_at[stack->depth] = (uint32_t)path_at;
    stack->address[stack->depth++] = (uintptr_t)call - object->l_addr;
  }
}
