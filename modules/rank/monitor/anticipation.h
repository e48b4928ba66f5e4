// A rank need not wait for a grant that is sure to come.
//
// Where a receive can have only one sender, MPI's order decides which send it matches, whatever the
// timing. So senders show their sends to their receivers. A receiver that finds its match, with the
// same types, goes on and tells the sender to. The coordinator reads what either does next only
// once it has granted the match itself, and so finds what it would have found had they waited.
#pragma once

#include "rank/monitor/link.h"

// A send, a receive or a probe that awaits its grant.
typedef struct ppc_prospect {
  ppc_event_message message;
  int32_t source;  // the one rank that can match a receive, or PPC_ANY if that must be granted
  struct ppc_prospect *next;
  struct ppc_prospect **back;  // NULL while it is in no list
} ppc_prospect;

void ppc_anticipation_start(int rank, int ranks);

// Announces the message, which is filled in.
void ppc_prospect_begin(ppc_prospect *prospect);

// Does nothing to one that has ended, or never began.
void ppc_prospect_end(ppc_prospect *prospect);

// Whether its grant may be anticipated.
bool ppc_prospect_is_near(const ppc_prospect *prospect);

// The next grant, from the coordinator or ahead of it. False if there is none now.
bool ppc_next_grant(ppc_event_grant *grant);

// For when the rank has lost track of which sends have been received.
void ppc_anticipation_stop(void);
