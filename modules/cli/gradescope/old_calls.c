#include "cli/gradescope/old_calls.h"

#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#define REFUSE(call)                                     \
  BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_##call, 0, 1), \
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS)

bool ppc_keep_to_old_calls(GError **error) {
  struct sock_filter steps[] = {
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
      REFUSE(statx),
      REFUSE(faccessat2),
      REFUSE(openat2),
      REFUSE(renameat2),
      REFUSE(clone3),  // Its flags tell proot which threads share a directory.
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
  const struct sock_fprog filter = {G_N_ELEMENTS(steps), steps};
  return (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
          prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0) ||
         ppc_fail(error, PPC_ERROR_MACHINE, "cannot filter system calls: %s", g_strerror(errno));
}
