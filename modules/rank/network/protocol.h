// What a simulated rank and the network say to each other.
//
// A rank runs ahead and sends orders, each with its time. The network lets no time pass that some
// rank could still have an order for, so messages meet their receives in the order of virtual time.
// A rank hears nothing until it listens.
#pragma once

#include <stdint.h>

// The network has the ranks' sockets from this descriptor on.
enum { PPC_FIRST_RANK_DESCRIPTOR = 3 };

typedef enum {
  PPC_ORDER_SEND,  // followed by the payload; with an id of 0 the sender wants no news
  PPC_ORDER_RECEIVE,
  PPC_ORDER_PROBE,
  PPC_ORDER_PEEK,    // a probe that does not wait
  PPC_ORDER_CANCEL,  // of the receive with that id and peer
  PPC_ORDER_MEET,    // with all ranks, at no cost; the tag is a vote
  PPC_ORDER_LISTEN,  // until the first news, or else until `time`
  PPC_ORDER_LEAVE,
} ppc_order_kind;

enum { PPC_ANY = -1 };

typedef struct {
  uint64_t context;
  int64_t tag;
  int64_t source;    // as its communicator counts
  uint64_t bytes;    // that take time on the way
  uint64_t payload;  // bytes that follow
  double span;       // see rank/clock/scheduler.h
} ppc_envelope;

typedef struct {
  int32_t kind;
  int32_t peer;  // in the world
  uint64_t id;
  double time;
  ppc_envelope envelope;
} ppc_order;

// The answer to listening ends with an id of 0, whose time is that up to which all has been told.
typedef struct {
  uint64_t id;
  double time;
  uint64_t is_empty;  // It was cancelled, or a peek found nothing.
  ppc_envelope envelope;
} ppc_news;
