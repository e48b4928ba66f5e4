#include "rank/clock/spins.h"

#include <dlfcn.h>
#include <link.h>
#include <string.h>
#include <sys/mman.h>

#include "rank/clock/scheduler.h"

enum { PAGE_BYTES = 4096, SPIN_CYCLES = 200 };

static const char pause_code[] = {'\xf3', '\x90'};
static const char trap_code[] = {'\xcc', '\x90'};

static void on_spin(int signal) {
  ppc_spend_cycles(PPC_SPINNING, SPIN_CYCLES);
  ppc_take_turn();
}

static void trap_in(char *code) {
  Dl_info info;
  const ElfW(Sym) *symbol = NULL;
  if (!code || !dladdr1(code, &info, (void **)&symbol, RTLD_DL_SYMENT)) return;
  char *page = code - (uintptr_t)code % PAGE_BYTES;
  char *end = code + symbol->st_size;
  if (mprotect(page, end - page, PROT_READ | PROT_WRITE) != 0) return;
  while ((code = memmem(code, end - code, pause_code, sizeof pause_code)))
    memcpy(code, trap_code, sizeof trap_code);
  mprotect(page, end - page, PROT_READ | PROT_EXEC);
  sigaction(SIGTRAP, &(struct sigaction){.sa_handler = on_spin, .sa_flags = SA_NODEFER}, NULL);
}

void ppc_trap_spins(void *object) {
  trap_in(dlsym(object, "GOMP_doacross_wait"));
  trap_in(dlsym(object, "GOMP_doacross_ull_wait"));
}
