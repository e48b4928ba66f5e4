// Operations under way, and this rank's end of rank/network/protocol.h.
#pragma once

#include "rank/cluster/blocks.h"
#include "rank/network/protocol.h"

typedef struct ppc_request {
  ppc_order_kind kind;
  int peer;  // in the world
  bool is_done;
  bool is_forgotten;  // It frees itself when it is done.
  bool keeps_payload;
  ppc_block into;
  char *payload;
  ppc_news news;
} ppc_request;

void ppc_requests_open(int network);

// Who a message is for, or from.
typedef struct {
  uint64_t context;
  int peer;    // in the world, or PPC_ANY
  int source;  // the sender, as the communicator counts
  int64_t tag;
} ppc_address;

typedef enum { PPC_STANDARD, PPC_SYNCHRONOUS, PPC_BUFFERED } ppc_send_mode;

// The last `unpriced` bytes take no time.
ppc_request *ppc_start_send(ppc_address to, ppc_block data, ppc_send_mode mode, size_t unpriced);
ppc_request *ppc_start_receive(ppc_address from, ppc_block into);

// A receive that keeps its payload, a probe or a peek.
ppc_request *ppc_start_asking(ppc_order_kind kind, ppc_address from);

// One that is done, and has received nothing from `source`.
ppc_request *ppc_request_of_nothing(int source);

// Calls `body` in a thread of its own, which shares the rank's cores.
ppc_request *ppc_start_in_background(void (*body)(void *), void *data);

void ppc_request_cancel(const ppc_request *request);

// Sleeps until some request may have become done.
void ppc_await_news(void);
void ppc_request_await(const ppc_request *request);

// For a call that does not wait: learns what is done by now.
void ppc_poll(void);

// Waits for it, pays for it, and frees it. Returns what it has received.
ppc_news ppc_request_finish(ppc_request *request);
void ppc_request_forget(ppc_request *request);

// Waits for all ranks, at no cost. Returns whether all passed true.
bool ppc_meet(bool vote);

void ppc_leave(void);

// What the student is told that this rank has sent.
void ppc_count_message(size_t bytes);
void ppc_report_messages(ppc_wire_account *account);
