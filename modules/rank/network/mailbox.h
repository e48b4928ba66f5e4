// Matches the messages to one rank with its receives and probes.
#pragma once

#include <stdbool.h>
#include <sys/queue.h>

#include "rank/network/protocol.h"

// An order that waits for its match.
typedef struct ppc_pending {
  TAILQ_ENTRY(ppc_pending) link;
  ppc_order order;
  int rank;  // whose it is
  uint64_t number;
} ppc_pending;

typedef struct ppc_mailbox ppc_mailbox;

ppc_mailbox *ppc_mailbox_new(int ranks);

void ppc_mailbox_add(ppc_mailbox *box, ppc_pending *pending);
void ppc_mailbox_remove(ppc_mailbox *box, ppc_pending *pending);

// Each gives the oldest that fits, or NULL.
ppc_pending *ppc_mailbox_send_for(ppc_mailbox *box, const ppc_order *receive);
ppc_pending *ppc_mailbox_receive_for(ppc_mailbox *box, const ppc_pending *send);
ppc_pending *ppc_mailbox_cancelled_by(ppc_mailbox *box, const ppc_order *cancel);
