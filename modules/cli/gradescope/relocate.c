// Starts PROGRAM, which setup.sh defines, where ThreadSanitizer can bear it.
//
// proot loads programs, and a loader of its own, where the sanitizer keeps its shadow memory. So
// this starts the dynamic linker afresh within the process, at an address that the kernel chooses,
// as `ld.so PROGRAM` would. It is linked statically, and so lies below the shadow itself.
#include <alloca.h>
#include <err.h>
#include <fcntl.h>
#include <link.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define LINKER "/lib64/ld-linux-x86-64.so.2"
#define PROOT_LOADER ((void *)0x600000000000)

enum { CANNOT_START = 127, ROOM_BYTES = 1 << 20, PAGE_BYTES = 4096 };

static void map_segment(char *base, int file, const Elf64_Phdr *segment) {
  size_t lead = segment->p_vaddr % PAGE_BYTES;
  char *start = base + segment->p_vaddr;
  int access = PROT_READ | (segment->p_flags & PF_W ? PROT_WRITE : 0) |
               (segment->p_flags & PF_X ? PROT_EXEC : 0);
  if (segment->p_vaddr + segment->p_memsz > ROOM_BYTES ||
      mmap(start - lead, lead + segment->p_filesz, access, MAP_PRIVATE | MAP_FIXED, file,
           (off_t)(segment->p_offset - lead)) == MAP_FAILED)
    err(CANNOT_START, "cannot map " LINKER);
  // The linker counts on zeros up to the end of the page, beyond its own variables too.
  if (segment->p_memsz > segment->p_filesz)
    memset(start + segment->p_filesz, 0, -(lead + segment->p_filesz) % PAGE_BYTES);
}

static char *map_linker(void) {
  int file = open(LINKER, O_RDONLY);
  char *base = mmap(NULL, ROOM_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  const char *first_page = mmap(NULL, PAGE_BYTES, PROT_READ, MAP_PRIVATE, file, 0);
  if (base == MAP_FAILED || first_page == MAP_FAILED) err(CANNOT_START, "cannot read " LINKER);
  const Elf64_Ehdr *header = (const Elf64_Ehdr *)first_page;
  const Elf64_Phdr *segments = (const Elf64_Phdr *)(first_page + header->e_phoff);
  for (int i = 0; i < header->e_phnum; i++) {
    if (segments[i].p_type == PT_LOAD) map_segment(base, file, &segments[i]);
  }
  close(file);
  return base;
}

int main(int argc, char **argv, char **environment) {
  munmap(PROOT_LOADER, ROOM_BYTES);
  char *base = map_linker();
  const Elf64_Ehdr *header = (const Elf64_Ehdr *)base;
  // A new stack: the arguments, the environment, and the kernel's facts, now about the linker.
  char **end = environment;
  while (*end) end++;
  Elf64_auxv_t *fact = (Elf64_auxv_t *)(end + 1);
  for (; fact->a_type != AT_NULL; fact++) {
    if (fact->a_type == AT_PHDR) fact->a_un.a_val = (uint64_t)(base + header->e_phoff);
    if (fact->a_type == AT_PHNUM) fact->a_un.a_val = header->e_phnum;
    if (fact->a_type == AT_ENTRY) fact->a_un.a_val = (uint64_t)(base + header->e_entry);
  }
  const uint64_t arguments[] = {2, (uint64_t)LINKER, (uint64_t)PROGRAM, 0};
  size_t rest = (size_t)((char *)(fact + 1) - (char *)environment);
  char *stack = alloca(sizeof arguments + rest);
  memcpy(mempcpy(stack, arguments, sizeof arguments), environment, rest);
  __asm__ volatile("mov %0, %%rsp; jmp *%1" : : "r"(stack), "r"(base + header->e_entry) : "memory");
  __builtin_unreachable();
}
