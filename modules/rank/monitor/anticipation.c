#include "rank/monitor/anticipation.h"

#include <stdlib.h>
#include <string.h>

#include "rank/monitor/map.h"

// Of the open sends and receives, and of each sender's offers, only the oldest are looked at.
enum { LOOKED_AT = 16 };

typedef struct {
  ppc_prospect *first;
  ppc_prospect **end;
} list;

typedef struct {
  uint64_t offered;  // to that rank
  uint64_t seen;     // of its offers
  int count;
  ppc_event_grant open[LOOKED_AT];  // those that no receive has used up; the id is the communicator
  ppc_map used_unseen;
} peer;

static list sends = {NULL, &sends.first};
static list receives = {NULL, &receives.first};
static peer *peers;
static int own_rank;
static bool has_sent_to_itself;
static bool is_stopped;

void ppc_anticipation_start(int rank, int ranks) {
  own_rank = rank;
  peers = calloc(ranks, sizeof *peers);
}

void ppc_anticipation_stop(void) { is_stopped = true; }

static list *list_of(const ppc_prospect *prospect) {
  return prospect->message.action == PPC_SEND ? &sends : &receives;
}

static void offer(const ppc_event_message *send) {
  ppc_offer *slot = ppc_link_offer(own_rank, send->peer, send->offer);
  atomic_store_explicit(&slot->number, 0, memory_order_relaxed);
  atomic_thread_fence(memory_order_release);
  slot->comm = send->comm;
  slot->signature = send->amount.signature;
  slot->bytes = send->amount.bytes;
  slot->sender_number = send->own_number;
  slot->tag = send->tag;
  atomic_store_explicit(&slot->number, send->offer, memory_order_release);
  has_sent_to_itself |= send->peer == own_rank;
}

void ppc_prospect_begin(ppc_prospect *prospect) {
  ppc_event_message *message = &prospect->message;
  if (message->action == PPC_SEND) message->offer = ++peers[message->peer].offered;
  ppc_link_send(PPC_EVENT_MESSAGE, message, sizeof *message, NULL, 0);
  if (message->action == PPC_SEND) offer(message);
  ppc_link_alert(message->peer == PPC_ANY ? prospect->source : message->peer);
  list *own = list_of(prospect);
  prospect->next = NULL;
  prospect->back = own->end;
  *own->end = prospect;
  own->end = &prospect->next;
}

void ppc_prospect_end(ppc_prospect *prospect) {
  if (!prospect->back) return;
  *prospect->back = prospect->next;
  *(prospect->next ? &prospect->next->back : &list_of(prospect)->end) = prospect->back;
  prospect->back = NULL;
}

bool ppc_prospect_is_near(const ppc_prospect *prospect) {
  if (!prospect->back || is_stopped || ppc_link_is_traced()) return false;
  return prospect->message.action == PPC_SEND ||
         (prospect->source != PPC_ANY &&
          (prospect->message.peer != PPC_ANY || !has_sent_to_itself));
}

// It stops at an offer that has been overwritten, until a grant has used that one up.
static void read_offers(int source) {
  for (peer *from = &peers[source]; from->count < LOOKED_AT; from->seen++) {
    uint64_t number = from->seen + 1;
    if (from->used_unseen.count && ppc_map_remove(&from->used_unseen, number)) continue;
    const ppc_offer *slot = ppc_link_offer(source, own_rank, number);
    if (atomic_load_explicit(&slot->number, memory_order_acquire) != number) return;
    from->open[from->count] = (ppc_event_grant){slot->comm,
                                                slot->bytes,
                                                slot->sender_number,
                                                slot->tag,
                                                .signature = slot->signature,
                                                .offer = number,
                                                .source = source};
    atomic_thread_fence(memory_order_acquire);
    if (atomic_load_explicit(&slot->number, memory_order_relaxed) != number) return;
    from->count++;
  }
}

static void use_up(const ppc_event_grant *grant) {
  peer *from = &peers[grant->source];
  if (grant->offer > from->seen) ppc_map_increment(&from->used_unseen, grant->offer);
  for (int i = 0; i < from->count && from->open[i].offer <= grant->offer; i++) {
    if (from->open[i].offer != grant->offer) continue;
    from->count--;
    memmove(from->open + i, from->open + i + 1, (from->count - i) * sizeof *from->open);
  }
}

static bool fits(const ppc_event_grant *offered, const ppc_event_message *receive) {
  return offered->id == receive->comm &&
         (receive->peer == PPC_ANY || receive->peer == offered->source) &&
         (receive->tag == PPC_ANY || receive->tag == offered->tag);
}

// A send and a receive match when each is the other's oldest fit.
static const ppc_event_grant *match_of(const ppc_prospect *receive) {
  const peer *from = &peers[receive->source];
  read_offers(receive->source);
  const ppc_event_grant *offered = from->open;
  while (offered < from->open + from->count && !fits(offered, &receive->message)) offered++;
  if (offered == from->open + from->count) return NULL;
  const ppc_prospect *oldest = receives.first;
  while (!fits(offered, &oldest->message)) oldest = oldest->next;
  return oldest == receive ? offered : NULL;
}

static bool anticipate_receive(const ppc_prospect *receive, ppc_event_grant *grant) {
  const ppc_event_grant *offered = match_of(receive);
  const ppc_amount *room = &receive->message.amount;
  bool only_looks = receive->message.action == PPC_PROBE;
  if (!offered || (!only_looks && offered->value > 0 &&
                   (offered->signature != room->signature || offered->value > room->bytes)))
    return false;
  *grant = *offered;
  grant->id = receive->message.id;
  ppc_link_go_on_after(grant->id);
  if (only_looks) return true;
  use_up(grant);
  atomic_store_explicit(&ppc_link_offer(receive->source, own_rank, grant->offer)->taken,
                        grant->offer, memory_order_release);
  return true;
}

static bool anticipate_send(const ppc_prospect *send, ppc_event_grant *grant) {
  uint64_t number = send->message.offer;
  if (ppc_link_offer(own_rank, send->message.peer, number)->taken != number) return false;
  *grant = (ppc_event_grant){send->message.id};
  ppc_link_go_on_after(grant->id);
  return true;
}

static bool anticipate_in(const list *open,
                          bool (*anticipate)(const ppc_prospect *, ppc_event_grant *),
                          ppc_event_grant *grant) {
  int looked_at = 0;
  for (const ppc_prospect *each = open->first; each && looked_at++ < LOOKED_AT; each = each->next) {
    if (ppc_prospect_is_near(each) && anticipate(each, grant)) return true;
  }
  return false;
}

bool ppc_next_grant(ppc_event_grant *grant) {
  if (!ppc_link_receive(grant))
    return anticipate_in(&receives, anticipate_receive, grant) ||
           anticipate_in(&sends, anticipate_send, grant);
  if (grant->offer) use_up(grant);
  return true;
}
