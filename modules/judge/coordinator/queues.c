#include "judge/coordinator/queues.h"

// A receive is in the queue of its own source and tag. A send is in two: that of its tag, and that
// of any tag. So the oldest fit is always at the head of a queue.
typedef struct {
  const ppc_communicator *comm;
  int32_t of_sends;
  int32_t to;
  int32_t from;
  int32_t tag;
} queue_key;

typedef struct {
  ppc_entry entry;
  GQueue entries;
} queue;

static ppc_entry entry_for(queue_key key) {
  return (ppc_entry){{(uintptr_t)key.comm + key.of_sends, (uint64_t)(uint16_t)key.to << 48 |
                                                              (uint64_t)(uint16_t)key.from << 32 |
                                                              (uint32_t)key.tag}};
}

static queue *queue_of(const ppc_coordinator *model, queue_key key) {
  ppc_entry wanted = entry_for(key);
  return (queue *)*ppc_table_link(&model->queues, wanted.key[0], wanted.key[1]);
}

static queue_key key_of(const ppc_pending *pending, int link) {
  const ppc_event_message *message = &pending->message;
  if (!ppc_is_send(pending)) {
    return (queue_key){pending->comm, false, pending->rank, message->peer, message->tag};
  }
  return (queue_key){pending->comm, true, message->peer, pending->rank,
                     link ? PPC_ANY : message->tag};
}

static ppc_pending *head(const ppc_coordinator *model, queue_key key) {
  queue *found = queue_of(model, key);
  return found && found->entries.head ? found->entries.head->data : NULL;
}

ppc_rank_state *ppc_receiver_of(const ppc_coordinator *model, const ppc_pending *pending) {
  return &model->ranks[ppc_is_send(pending) ? pending->message.peer : pending->rank];
}

void ppc_enqueue(ppc_coordinator *model, ppc_pending *pending) {
  for (int link = 0; link <= ppc_is_send(pending); link++) {
    queue_key key = key_of(pending, link);
    queue *found = queue_of(model, key);
    if (!found) {
      found = g_new(queue, 1);
      *found = (queue){entry_for(key)};
      ppc_table_add(&model->queues, &found->entry);
    }
    g_queue_push_tail_link(&found->entries, &pending->links[link]);
  }
  pending->queued = true;
  ppc_receiver_of(model, pending)->queued++;
}

void ppc_file_for_review(ppc_pending *send, GQueue *review) {
  if (!send) return;
  if (send->review) g_queue_unlink(send->review, &send->review_link);
  send->review = review;
  if (review) g_queue_push_tail_link(review, &send->review_link);
}

void ppc_dequeue(ppc_coordinator *model, ppc_pending *pending) {
  if (!pending->queued) return;
  ppc_receiver_of(model, pending)->queued--;
  ppc_file_for_review(pending, NULL);
  for (int link = 0; link <= ppc_is_send(pending); link++) {
    queue_key key = key_of(pending, link);
    queue *found = queue_of(model, key);
    g_queue_unlink(&found->entries, &pending->links[link]);
    if (!found->entries.head) {
      ppc_table_remove(&model->queues, &found->entry);
      g_free(found);
    } else if (ppc_is_send(pending)) {
      ppc_file_for_review(found->entries.head->data, &model->unreviewed);
    }
  }
  pending->queued = false;
}

ppc_pending *ppc_oldest_send(const ppc_coordinator *model, const ppc_pending *receive, int from) {
  return head(model, (queue_key){receive->comm, true, receive->rank, from, receive->message.tag});
}

void ppc_review_sends_for(ppc_coordinator *model, const ppc_pending *receive) {
  int peer = receive->message.peer;
  for (int i = 0; i < (peer == PPC_ANY ? receive->comm->size : 1); i++) {
    int from = peer == PPC_ANY ? receive->comm->members[i] : peer;
    ppc_file_for_review(ppc_oldest_send(model, receive, from), &model->unreviewed);
  }
}

ppc_pending *ppc_oldest_receive(const ppc_coordinator *model, const ppc_pending *send) {
  ppc_pending *oldest = NULL;
  for (int wildcards = 0; wildcards < 4; wildcards++) {
    ppc_pending *receive = head(model, (queue_key){send->comm, false, send->message.peer,
                                                   wildcards & 1 ? PPC_ANY : send->rank,
                                                   wildcards & 2 ? PPC_ANY : send->message.tag});
    if (receive && (!oldest || receive->id < oldest->id)) oldest = receive;
  }
  return oldest;
}

int ppc_find_candidates(const ppc_coordinator *model, const ppc_pending *receive,
                        ppc_pending **sends) {
  int peer = receive->message.peer;
  int count = 0;
  for (int i = 0; i < (peer == PPC_ANY ? receive->comm->size : 1); i++) {
    ppc_pending *send =
        ppc_oldest_send(model, receive, peer == PPC_ANY ? receive->comm->members[i] : peer);
    if (!send || ppc_oldest_receive(model, send) != receive) continue;
    if (sends) sends[count] = send;
    count++;
  }
  return count;
}

ppc_pending *ppc_first_like(const ppc_coordinator *model, const ppc_pending *pending) {
  return head(model, key_of(pending, 0));
}
