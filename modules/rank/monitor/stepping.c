#include "rank/monitor/stepping.h"

#ifdef __x86_64__

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>

#include "rank/monitor/instruction.h"
#include "rank/monitor/memory.h"
#include "rank/monitor/sites.h"
#include "rank/monitor/window.h"

enum { CALLS_OF_A_SITE = 2, STEPS_AFTER_A_CALL = 4000, STEPS_IN_ALL = 20000 };
enum { TRAP_FLAG = 0x100, STEPS_TO_A_BRANCH = 4, MOST_USES = 64 };

static struct sigaction program_handler;
static ppc_image caller;
static uintptr_t caller_frame;  // its base, until its first instruction
static volatile sig_atomic_t steps_left;
static int steps_taken;
static int uses_left;

// A load from a window is told of once it is known whether it decides a branch.
static struct {
  const char *address;
  uint32_t site;
  int age;
} load;

static void report_use(const char *address, uint32_t site, ppc_access_means means, bool writes) {
  const ppc_window *window = ppc_window_at(address);
  if (window)
    ppc_window_report_use(window, address, 1,
                          (ppc_event_access){.site = site, .means = means, .writes = writes});
}

static void report_load(ppc_access_means means) {
  if (load.address) report_use(load.address, load.site, means, false);
  load.address = NULL;
}

// Optimised code, whose loads tell nothing, has no frame pointer.
static bool is_worth_following(const mcontext_t *machine) {
  return ppc_windows_exist() ||
         (uintptr_t)machine->gregs[REG_RBP] + 2 * sizeof(void *) == caller_frame;
}

static void look_at(const ucontext_t *context) {
  if (caller_frame && !is_worth_following(&context->uc_mcontext)) steps_left = 0;
  caller_frame = 0;
  ppc_instruction_effect next = ppc_next_instruction(&context->uc_mcontext);
  if (next.branches || ++load.age > STEPS_TO_A_BRANCH)
    report_load(next.branches ? PPC_BY_TEST : PPC_BY_INSTRUCTION);
  const ppc_guard *guard = next.address ? ppc_guard_at(next.address) : NULL;
  // A write to a remembered buffer shows when it is handed back.
  if (guard && !(next.writes && guard->hashed)) {
    ppc_guard_complain_of_use(guard, ppc_site_interrupted("a use", context), next.writes,
                              PPC_EARLY_LOAD);
    steps_left = 0;
  }
  if (!next.address || !ppc_window_at(next.address) || uses_left-- <= 0) return;
  uint32_t site = ppc_site_interrupted("a use", context);
  report_load(PPC_BY_INSTRUCTION);
  if (next.writes) {
    report_use(next.address, site, PPC_BY_INSTRUCTION, true);
  } else {
    load.address = next.address;
    load.site = site;
    load.age = 0;
  }
}

// Others may block the signal, or start a thread or a process that would step too.
static bool is_before_risky_call(const mcontext_t *machine) {
  static const long harmless[] = {SYS_write, SYS_writev,     SYS_sendto,         SYS_futex,
                                  SYS_fstat, SYS_newfstatat, SYS_ioctl,          SYS_brk,
                                  SYS_mmap,  SYS_nanosleep,  SYS_clock_nanosleep};
  const uint8_t *code = (const uint8_t *)machine->gregs[REG_RIP];
  bool is_risky = code[0] == 0x0F && code[1] == 0x05;
  for (size_t i = 0; is_risky && i < sizeof harmless / sizeof *harmless; i++)
    is_risky = machine->gregs[REG_RAX] != harmless[i];
  return is_risky;
}

static void on_step(int signal, siginfo_t *info, void *given) {
  ucontext_t *context = given;
  int kept = errno;
  // The libraries read whole words, and so beyond what they use.
  if (steps_left > 0 && ppc_image_has(&caller, context->uc_mcontext.gregs[REG_RIP])) {
    ppc_lock();
    look_at(context);
    ppc_unlock();
  }
  steps_taken++;
  if (--steps_left <= 0 || info->si_code != TRAP_TRACE ||
      is_before_risky_call(&context->uc_mcontext)) {
    steps_left = 0;
    context->uc_mcontext.gregs[REG_EFL] &= ~TRAP_FLAG;
    sigaction(SIGTRAP, &program_handler, NULL);
    if (info->si_code != TRAP_TRACE) raise(SIGTRAP);
  }
  errno = kept;
}

static bool may_step(void) {
  static uint8_t calls[PPC_MAX_SITES + 1];
  if (steps_taken >= STEPS_IN_ALL || (!ppc_guards_claim_memory() && !ppc_windows_exist()) ||
      calls[ppc_site_here()] == CALLS_OF_A_SITE || ppc_is_inside_mpi(ppc_current_call()->caller))
    return false;
  calls[ppc_site_here()]++;
  sigset_t blocked;
  pthread_sigmask(SIG_BLOCK, NULL, &blocked);
  return !sigismember(&blocked, SIGTRAP);
}

static void around_call(bool is_over) {
  if (!pthread_equal(pthread_self(), ppc_process.main_thread)) return;
  steps_left = 0;
  report_load(PPC_BY_INSTRUCTION);
  if (!is_over || !may_step()) return;
  caller = ppc_image_at(ppc_current_call()->caller);
  caller_frame = ppc_current_call()->frames.bases[0];
  uses_left = MOST_USES;
  steps_left = STEPS_AFTER_A_CALL;
  sigaction(SIGTRAP,
            &(struct sigaction){.sa_sigaction = on_step, .sa_flags = SA_SIGINFO | SA_ONSTACK},
            &program_handler);
  __builtin_ia32_writeeflags_u64(__builtin_ia32_readeflags_u64() | TRAP_FLAG);
}

// A debugger would take each step for a breakpoint.
static bool is_debugged(void) {
  FILE *status = fopen("/proc/self/status", "re");
  char line[256];
  bool has_tracer = true;
  while (status && has_tracer && fgets(line, sizeof line, status))
    has_tracer = strcmp(line, "TracerPid:\t0\n") != 0;
  if (status) fclose(status);
  return has_tracer;
}

void ppc_stepping_start(void) {
  if (!is_debugged()) ppc_process.around_call = around_call;
}

#else

void ppc_stepping_start(void) {}

#endif
