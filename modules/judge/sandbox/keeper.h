// Between the judge and ppc-keeper.
//
//   ppc-keeper USER MEMORY_BYTES PROCESSES FILE_BYTES CPU_SECONDS COMMAND...
//
// A number that is 0 asks for no change of user, or for no limit.
#pragma once

#include <stdint.h>

// The keeper's end of a socket. When the other end closes, the keeper ends all that it started.
enum { PPC_LIFELINE_DESCRIPTOR = 3 };

typedef enum {
  PPC_JAIL_RUNNING,
  PPC_JAIL_EXITED,
  PPC_JAIL_OUT_OF_MEMORY,
  PPC_JAIL_TOO_MANY_PROCESSES,
  PPC_JAIL_KEEPER_LOST,
} ppc_jail_state;

// Sent once, on the lifeline, before the keeper ends what is left.
typedef struct {
  int32_t state;
  int32_t status;  // as a shell would give it
} ppc_keeper_report;
