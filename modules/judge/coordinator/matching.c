#include "judge/coordinator/matching.h"

#include "judge/coordinator/amounts.h"
#include "judge/coordinator/buffers.h"
#include "judge/coordinator/recording.h"
#include "judge/coordinator/wording.h"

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
  queue_key key;
  GQueue entries;
} queue;

static guint hash_key(const void *data) {
  const queue_key *key = data;
  return (((guint)key->comm->key + key->to) * 521 + key->from) * 1000003 + 2U * key->tag +
         key->of_sends;
}

static gboolean equal_keys(const void *a, const void *b) {
  return memcmp(a, b, sizeof(queue_key)) == 0;
}

GHashTable *ppc_matching_queues_new(void) {
  return g_hash_table_new_full(hash_key, equal_keys, g_free, NULL);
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
  queue *found = g_hash_table_lookup(model->queues, &key);
  return found ? g_queue_peek_head(&found->entries) : NULL;
}

static void enqueue(ppc_coordinator *model, ppc_pending *pending) {
  for (int link = 0; link <= ppc_is_send(pending); link++) {
    queue_key key = key_of(pending, link);
    queue *found = g_hash_table_lookup(model->queues, &key);
    if (!found) {
      found = g_new0(queue, 1);
      found->key = key;
      g_hash_table_add(model->queues, found);
    }
    g_queue_push_tail_link(&found->entries, &pending->links[link]);
  }
  pending->queued = true;
}

// Takes NULL for either.
static void file_for_review(ppc_pending *send, GQueue *review) {
  if (!send) return;
  if (send->review) g_queue_unlink(send->review, &send->review_link);
  send->review = review;
  if (review) g_queue_push_tail_link(review, &send->review_link);
}

static void dequeue(ppc_coordinator *model, ppc_pending *pending) {
  file_for_review(pending, NULL);
  for (int link = 0; link <= ppc_is_send(pending); link++) {
    queue_key key = key_of(pending, link);
    queue *found = g_hash_table_lookup(model->queues, &key);
    g_queue_unlink(&found->entries, &pending->links[link]);
    if (ppc_is_send(pending)) file_for_review(head(model, key), &model->unreviewed);
    if (found->entries.length == 0) g_hash_table_remove(model->queues, &key);
  }
  pending->queued = false;
}

static ppc_pending *oldest_send(const ppc_coordinator *model, const ppc_pending *receive,
                                int from) {
  return head(model, (queue_key){receive->comm, true, receive->rank, from, receive->message.tag});
}

static ppc_pending *oldest_receive(const ppc_coordinator *model, const ppc_pending *send) {
  ppc_pending *oldest = NULL;
  for (int wildcards = 0; wildcards < 4; wildcards++) {
    ppc_pending *receive = head(model, (queue_key){send->comm, false, send->message.peer,
                                                   wildcards & 1 ? PPC_ANY : send->rank,
                                                   wildcards & 2 ? PPC_ANY : send->message.tag});
    if (receive && (!oldest || receive->id < oldest->id)) oldest = receive;
  }
  return oldest;
}

// Fills `sends`, unless it is NULL, with those that the receive may match now, by rank.
static int find_candidates(const ppc_coordinator *model, const ppc_pending *receive,
                           ppc_pending **sends) {
  int peer = receive->message.peer;
  int count = 0;
  for (int i = 0; i < (peer == PPC_ANY ? receive->comm->size : 1); i++) {
    ppc_pending *send =
        oldest_send(model, receive, peer == PPC_ANY ? receive->comm->members[i] : peer);
    if (!send || oldest_receive(model, send) != receive) continue;
    if (sends) sends[count] = send;
    count++;
  }
  return count;
}

static ppc_finding *explain_pair(ppc_coordinator *model, const char *summary,
                                 const ppc_pending *send, const ppc_pending *receive) {
  ppc_finding *finding = ppc_finding_new(PPC_KIND_TYPE_MISMATCH, "%s", summary);
  ppc_say_pending(model, finding, send, ppc_amount_text(model, send->message.amount));
  ppc_say_pending(model, finding, receive, ppc_amount_text(model, receive->message.amount));
  return finding;
}

static bool check_match(ppc_coordinator *model, const ppc_pending *send,
                        const ppc_pending *receive) {
  ppc_amount sent = send->message.amount;
  ppc_type_comparison types = ppc_compare_types(model, sent, receive->message.amount);
  ppc_finding *finding = NULL;
  if (types.likeness == PPC_OTHER_TYPES ||
      (types.likeness == PPC_ALIASED_TYPES && ppc_site_may_warn(receive->site))) {
    finding =
        explain_pair(model, "Type mismatch: a message is received as another type.", send, receive);
    ppc_say_difference(finding, types);
    if (types.likeness == PPC_ALIASED_TYPES) {
      ppc_model_warn(model, receive->site, g_steal_pointer(&finding));
    }
  }
  if (!finding && sent.bytes > receive->message.amount.bytes && !receive->message.errors_return) {
    finding = explain_pair(model, "Truncation: a message is longer than its receive allows.", send,
                           receive);
  }
  if (finding) ppc_model_fail(model, receive->rank, receive->site, finding);
  return !finding && (!receive->room.is_short || ppc_check_room(model, receive, sent.bytes));
}

// After a mismatch neither is granted, so both ranks stay where the finding says they are.
static void match(ppc_coordinator *model, ppc_pending *send, ppc_pending *receive) {
  ppc_event_grant grant = {.value = send->message.amount.bytes,
                           .source_number = send->message.own_number,
                           .tag = send->message.tag};
  ppc_message_action action = receive->message.action;
  model->contest_changed |= model->contested.length > 0 && send->was_contested;
  model->contest_changed |= receive->message.peer == PPC_ANY;
  dequeue(model, receive);
  if (action == PPC_PROBE || action == PPC_PROBE_NOW) {
    send->probed = true;
    file_for_review(send, &model->unreviewed);
    ppc_model_grant(model, receive, grant);
    return;
  }
  dequeue(model, send);
  if (action == PPC_RECEIVE && !check_match(model, send, receive)) return;
  ppc_record_message(model, send);
  if (action == PPC_RECEIVE) {
    ppc_model_grant(model, send, grant);
    ppc_model_grant(model, receive, grant);
    return;
  }
  ppc_model_answer(model, send, grant);
  ppc_model_answer(model, receive, grant);
  g_hash_table_steal(model->ranks[send->rank].pending, &send->id);
  receive->taken = send;
}

static void review_one(ppc_coordinator *model, ppc_pending *send) {
  file_for_review(send, NULL);
  ppc_pending *receive = head(model, key_of(send, 0)) == send ? oldest_receive(model, send) : NULL;
  if (!receive) return;
  if (oldest_send(model, receive, send->rank) == send &&
      (receive->message.peer != PPC_ANY || send->probed)) {
    match(model, send, receive);
  } else {
    send->was_contested = true;
    file_for_review(send, &model->contested);
  }
}

static void review(ppc_coordinator *model) {
  do {
    while (model->contest_changed && model->contested.length > 0) {
      file_for_review(g_queue_peek_head(&model->contested), &model->unreviewed);
    }
    model->contest_changed = false;
    while (model->unreviewed.length > 0) review_one(model, g_queue_peek_head(&model->unreviewed));
  } while (model->contest_changed);
}

static void check_send(ppc_coordinator *model, const ppc_pending *send) {
  const ppc_round *round = &model->round;
  int to = send->message.peer;
  if (round->may_send && to != send->rank &&
      !round->may_send(round->subject, model->size, send->rank, to)) {
    ppc_finding *finding = ppc_finding_new(
        PPC_KIND_PATTERN, "Forbidden message: rank %d may not send to rank %d.", send->rank, to);
    ppc_say_pending(model, finding, send, NULL);
    ppc_finding_say(finding, "In this problem, %s.", round->pattern);
    ppc_model_fail(model, send->rank, send->site, finding);
  }
  if (send->message.mode == PPC_READY && ppc_site_may_warn(send->site) &&
      !oldest_receive(model, send)) {
    ppc_model_warn(model, send->site,
                   ppc_finding_new(PPC_KIND_UNMATCHED_MESSAGE,
                                   "A ready send came before its receive was posted.\n"
                                   "Use MPI_Send, or make sure that the receive comes first."));
  }
}

void ppc_matching_post(ppc_coordinator *model, ppc_pending *pending) {
  enqueue(model, pending);
  ppc_message_action action = pending->message.action;
  int peer = pending->message.peer;
  if (action == PPC_SEND) {
    check_send(model, pending);
    file_for_review(pending, &model->unreviewed);
  } else if ((action == PPC_PROBE_NOW || action == PPC_TAKE_NOW) &&
             find_candidates(model, pending, NULL) == 0) {
    dequeue(model, pending);
    ppc_model_grant(model, pending, (ppc_event_grant){.refused = true});
  } else {
    if (peer == PPC_ANY) pending->lot = ppc_model_draw(model, pending->rank);
    for (int i = 0; i < (peer == PPC_ANY ? pending->comm->size : 1); i++) {
      int from = peer == PPC_ANY ? pending->comm->members[i] : peer;
      file_for_review(oldest_send(model, pending, from), &model->unreviewed);
    }
  }
  review(model);
}

void ppc_matching_withdraw(ppc_coordinator *model, ppc_pending *receive) {
  dequeue(model, receive);
  ppc_model_grant(model, receive, (ppc_event_grant){.refused = true});
  model->contest_changed = true;
  review(model);
}

void ppc_matching_receive_taken(ppc_coordinator *model, ppc_pending *probe) {
  if (check_match(model, probe->taken, probe)) ppc_model_grant(model, probe, (ppc_event_grant){0});
}

// The candidates, if no timing could have given others; else none. Whether a rank's later send to
// itself has arrived is such chance, so that one is left out.
static int find_settled_candidates(const ppc_coordinator *model, const ppc_pending *receive,
                                   ppc_pending **sends) {
  const ppc_pending *own = oldest_send(model, receive, receive->rank);
  bool counts_own = own && own->id < receive->id;
  int found = find_candidates(model, receive, sends);
  int count = 0;
  for (int i = 0; i < found; i++) {
    if (counts_own || sends[i] != own) sends[count++] = sends[i];
  }
  return count == receive->comm->size - !counts_own ? count : 0;
}

typedef int candidate_finder(const ppc_coordinator *, const ppc_pending *, ppc_pending **);

// Goes on with the receives that are queued behind this one. Returns whether any was matched.
static bool choose_for(ppc_coordinator *model, ppc_pending *receive, candidate_finder *find) {
  g_autofree ppc_pending **sends = g_new(ppc_pending *, receive->comm->size);
  ppc_communicator *comm = g_rc_box_acquire(receive->comm);
  queue_key key = key_of(receive, 0);
  bool matched = false;
  for (int count; receive && (count = find(model, receive, sends)); receive = head(model, key)) {
    model->facts.choices += count > 1;
    ppc_pending *chosen = sends[receive->lot % count];
    for (int i = 0; i < count; i++) {
      if (sends[i]->probed) chosen = sends[i];
    }
    match(model, chosen, receive);
    matched = true;
  }
  ppc_communicator_release(comm);
  return matched;
}

static ppc_pending *wildcard_for(const ppc_coordinator *model, const ppc_pending *send) {
  ppc_pending *receive = oldest_receive(model, send);
  return receive && receive->message.peer == PPC_ANY &&
                 oldest_send(model, receive, send->rank) == send
             ? receive
             : NULL;
}

// It names its receive, which an earlier choice may have freed.
typedef struct {
  int rank;
  uint64_t id;
  uint64_t lot;
} open_choice;

static int compare_ids(const void *a, const void *b) {
  const open_choice *left = a;
  const open_choice *right = b;
  return (left->id > right->id) - (left->id < right->id);
}

// Each rank's are in the order posted.
static GArray *list_open_choices(const ppc_coordinator *model) {
  GArray *choices = g_array_new(FALSE, FALSE, sizeof(open_choice));
  for (const GList *link = model->contested.head; link; link = link->next) {
    const ppc_pending *receive = wildcard_for(model, link->data);
    if (!receive) continue;
    open_choice choice = {receive->rank, receive->id, receive->lot};
    g_array_append_val(choices, choice);
  }
  g_array_sort(choices, compare_ids);
  return choices;
}

// Those of one rank, or of PPC_ANY.
static bool choose_listed(ppc_coordinator *model, const GArray *choices, int rank,
                          candidate_finder *find) {
  bool matched = false;
  for (guint i = 0; i < choices->len; i++) {
    const open_choice *choice = &g_array_index(choices, open_choice, i);
    if (rank != PPC_ANY && choice->rank != rank) continue;
    ppc_pending *receive = ppc_model_find(model, choice->rank, choice->id);
    if (receive && receive->queued) matched |= choose_for(model, receive, find);
  }
  review(model);
  return matched;
}

bool ppc_matching_choose_settled(ppc_coordinator *model, bool thorough) {
  if (thorough) {
    g_autoptr(GArray) choices = list_open_choices(model);
    return choose_listed(model, choices, PPC_ANY, find_settled_candidates);
  }
  for (bool matched = false;; matched = true) {
    const ppc_pending *send = g_queue_peek_head(&model->contested);
    ppc_pending *receive = send ? wildcard_for(model, send) : NULL;
    if (!receive || !choose_for(model, receive, find_settled_candidates)) return matched;
    review(model);
  }
}

// One rank at a time, since what it does next may give the others more to choose from.
bool ppc_matching_choose(ppc_coordinator *model) {
  g_autoptr(GArray) choices = list_open_choices(model);
  const open_choice *winner = NULL;
  for (guint i = 0; i < choices->len; i++) {
    const open_choice *choice = &g_array_index(choices, open_choice, i);
    if (!winner || choice->lot > winner->lot) winner = choice;
  }
  return winner && choose_listed(model, choices, winner->rank, find_candidates);
}
