#include "rank/network/mailbox.h"

#include <stdlib.h>

TAILQ_HEAD(queue, ppc_pending);

// A queue for each sender, so that a long one does not slow the search in another.
typedef struct {
  struct queue sends;
  struct queue receives;
} lane;

struct ppc_mailbox {
  int ranks;
  lane lanes[];  // The first is for receives from any rank.
};

static lane *lane_of(ppc_mailbox *box, int sender) { return &box->lanes[sender - PPC_ANY]; }

ppc_mailbox *ppc_mailbox_new(int ranks) {
  ppc_mailbox *box = malloc(sizeof *box + (ranks + 1) * sizeof(lane));
  box->ranks = ranks;
  for (int sender = PPC_ANY; sender < ranks; sender++) {
    TAILQ_INIT(&lane_of(box, sender)->sends);
    TAILQ_INIT(&lane_of(box, sender)->receives);
  }
  return box;
}

static struct queue *queue_of(ppc_mailbox *box, const ppc_pending *pending) {
  return pending->order.kind == PPC_ORDER_SEND ? &lane_of(box, pending->rank)->sends
                                               : &lane_of(box, pending->order.peer)->receives;
}

void ppc_mailbox_add(ppc_mailbox *box, ppc_pending *pending) {
  static uint64_t added;
  pending->number = ++added;
  TAILQ_INSERT_TAIL(queue_of(box, pending), pending, link);
}

void ppc_mailbox_remove(ppc_mailbox *box, ppc_pending *pending) {
  TAILQ_REMOVE(queue_of(box, pending), pending, link);
}

static ppc_pending *first_fit(const struct queue *queue, const ppc_envelope *other) {
  ppc_pending *each = NULL;
  TAILQ_FOREACH(each, queue, link) {
    const ppc_envelope *own = &each->order.envelope;
    if (own->context == other->context &&
        (own->tag == other->tag || own->tag == PPC_ANY || other->tag == PPC_ANY))
      break;
  }
  return each;
}

static ppc_pending *older(ppc_pending *one, ppc_pending *other) {
  return !other || (one && one->number < other->number) ? one : other;
}

ppc_pending *ppc_mailbox_send_for(ppc_mailbox *box, const ppc_order *receive) {
  if (receive->peer != PPC_ANY)
    return first_fit(&lane_of(box, receive->peer)->sends, &receive->envelope);
  ppc_pending *oldest = NULL;
  for (int sender = 0; sender < box->ranks; sender++)
    oldest = older(oldest, first_fit(&lane_of(box, sender)->sends, &receive->envelope));
  return oldest;
}

ppc_pending *ppc_mailbox_receive_for(ppc_mailbox *box, const ppc_pending *send) {
  return older(first_fit(&lane_of(box, send->rank)->receives, &send->order.envelope),
               first_fit(&lane_of(box, PPC_ANY)->receives, &send->order.envelope));
}

ppc_pending *ppc_mailbox_cancelled_by(ppc_mailbox *box, const ppc_order *cancel) {
  ppc_pending *each = NULL;
  TAILQ_FOREACH(each, &lane_of(box, cancel->peer)->receives, link) {
    if (each->order.id == cancel->id) break;
  }
  return each;
}
