// Takes in the ranks' events. A task can forge them, so every number is checked before it is used.
#include "judge/coordinator/buffers.h"
#include "judge/coordinator/collectives.h"
#include "judge/coordinator/coordinator.h"
#include "judge/coordinator/matching.h"
#include "judge/coordinator/recording.h"
#include "judge/coordinator/wording.h"
#include "wire/validation.h"

typedef struct {
  union {
    uint64_t key;
    ppc_event_site site;
    ppc_event_comm comm;
    ppc_event_buffer buffer;
    ppc_event_message message;
    ppc_event_collective collective;
    ppc_event_pause pause;
    ppc_event_wait wait;
    ppc_event_complaint complaint;
  };
  int rank;
  const char *tail;
  size_t tail_count;
} event;

static bool on_site(ppc_coordinator *model, const event *given) {
  GPtrArray *sites = model->ranks[given->rank].sites;
  if (sites->len == PPC_MAX_SITES) return false;
  ppc_site *site = g_new0(ppc_site, 1);
  site->where = given->site;
  site->where.call[sizeof site->where.call - 1] = '\0';
  ppc_stack_mend(&site->where.stack);
  g_ptr_array_add(sites, site);
  return true;
}

static bool on_signature(ppc_coordinator *model, const event *given) {
  if (given->tail_count == 0 || given->tail_count > PPC_MAX_RUNS) return false;
  g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(ppc_type_run));
  g_array_append_vals(runs, given->tail, (guint)given->tail_count);
  for (guint i = 0; i < runs->len; i++) {
    const ppc_type_run *run = &g_array_index(runs, ppc_type_run, i);
    if (run->basic >= PPC_BASIC_TYPE_COUNT || run->count == 0) return false;
  }
  g_hash_table_insert(model->signatures, g_memdup2(&given->key, sizeof given->key),
                      g_steal_pointer(&runs));
  return true;
}

static bool on_comm(ppc_coordinator *model, const event *given) {
  ppc_site *site = ppc_model_site(model, given->rank, given->comm.site);
  ppc_communicator *comm = g_hash_table_lookup(model->comms, &given->comm.key);
  if (comm) {
    if (comm->members[0] == given->rank) comm->site = site;  // whoever came first
    return true;
  }
  int size = (int)MIN(given->tail_count, (size_t)model->size + 1);
  if (size == 0 || size > model->size || given->comm.first_group > (uint32_t)size) return false;
  comm = g_rc_box_new0(ppc_communicator);
  *comm = (ppc_communicator){
      .key = given->comm.key,
      .size = size,
      .first_group = (int)given->comm.first_group,
      .members = g_memdup2(given->tail, size * sizeof(int32_t)),
      .site = site,
      .collectives = g_new0(uint64_t, size),
      .meetings = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL)};
  bool sound = true;
  for (int i = 0; i < size; i++) {
    int rank = comm->members[i];
    sound = sound && rank >= 0 && rank < model->size && ppc_communicator_index(comm, rank) == i;
  }
  if (sound) {
    g_hash_table_insert(model->comms, &comm->key, comm);
  } else {
    ppc_communicator_release(comm);
  }
  return sound;
}

static bool on_comm_freed(ppc_coordinator *model, const event *given) {
  ppc_communicator *comm = g_hash_table_lookup(model->comms, &given->key);
  if (comm && ++comm->freed == comm->size) g_hash_table_remove(model->comms, &given->key);
  return comm != NULL;
}

static bool on_buffer(ppc_coordinator *model, const event *given) {
  ppc_check_buffer(model, given->rank, &given->buffer);
  return true;
}

static bool on_message(ppc_coordinator *model, const event *given) {
  const ppc_event_message *message = &given->message;
  ppc_communicator *comm = g_hash_table_lookup(model->comms, &message->comm);
  int lowest = message->action == PPC_SEND ? 0 : PPC_ANY;
  if (!comm || message->action >= PPC_MESSAGE_ACTIONS || message->peer < lowest ||
      message->tag < lowest || ppc_communicator_index(comm, given->rank) < 0 ||
      (message->peer != PPC_ANY && ppc_communicator_index(comm, message->peer) < 0)) {
    return false;
  }
  bool was_taken = message->action == PPC_RECEIVE_TAKEN;
  ppc_pending *pending =
      was_taken ? ppc_model_find(model, given->rank, message->id)
                : ppc_model_add(model, given->rank, PPC_EVENT_MESSAGE, message->id, 0, comm);
  if (!pending || (was_taken && !pending->taken)) return false;
  ppc_rank_state *rank = &model->ranks[given->rank];
  pending->message = *message;
  pending->site = ppc_model_site(model, given->rank, message->site);
  pending->room = rank->next_room;
  rank->next_room = (ppc_room){0};
  rank->last_was_collective = false;
  if (was_taken) {
    ppc_matching_receive_taken(model, pending);
  } else {
    ppc_matching_post(model, pending);
  }
  return true;
}

static bool on_cancel(ppc_coordinator *model, const event *given) {
  ppc_pending *pending = ppc_model_find(model, given->rank, given->key);
  if (!pending || !pending->queued) return true;  // It has been matched meanwhile.
  if (ppc_is_send(pending)) {
    pending->abandoned = true;
  } else {
    ppc_matching_withdraw(model, pending);
  }
  return true;
}

static bool on_collective(ppc_coordinator *model, const event *given) {
  const ppc_event_collective *call = &given->collective;
  ppc_communicator *comm = g_hash_table_lookup(model->comms, &call->comm);
  if (!comm || ppc_communicator_index(comm, given->rank) < 0 ||
      (size_t)call->sends + call->receives != given->tail_count) {
    return false;
  }
  ppc_pending *pending =
      ppc_model_add(model, given->rank, PPC_EVENT_COLLECTIVE, call->id, call->site, comm);
  if (!pending) return false;
  pending->collective = *call;
  pending->collective.reduction[sizeof call->reduction - 1] = '\0';
  pending->amounts = g_memdup2(given->tail, given->tail_count * sizeof(ppc_amount));
  model->ranks[given->rank].last_was_collective = true;
  ppc_collectives_arrive(model, pending);
  return true;
}

static bool on_pause(ppc_coordinator *model, const event *given) {
  ppc_rank_state *rank = &model->ranks[given->rank];
  if (given->pause.kind >= PPC_PAUSE_KINDS || rank->gathering) return false;
  ppc_pending *pending =
      ppc_model_add(model, given->rank, PPC_EVENT_PAUSE, given->pause.id, 0, NULL);
  if (!pending) return false;
  pending->pause = given->pause;
  if (given->pause.kind == PPC_PAUSE_CHOOSE_NOW) {
    pending->lot = ppc_model_draw(model, given->rank);
    ppc_model_grant_choice(model, pending);
  } else if (given->pause.kind == PPC_PAUSE_CHOOSE) {
    pending->lot = ppc_model_draw(model, given->rank);
    g_queue_push_tail(&model->choosers, pending);
  } else {
    rank->gathering = pending;
    model->facts.only_echoed |= given->pause.kind == PPC_PAUSE_FINISH && given->pause.only_echoed;
    model->facts.uses_unchecked |= given->pause.uses_unchecked != 0;
  }
  return true;
}

static bool on_wait(ppc_coordinator *model, const event *given) {
  if (given->wait.mode >= PPC_WAIT_MODES || given->wait.count > PPC_WAIT_IDS) return false;
  ppc_rank_state *rank = &model->ranks[given->rank];
  ppc_record_wait(model, given->rank, &given->wait);
  rank->wait = given->wait;
  rank->is_waiting = given->wait.grants_seen == rank->grants;
  return true;
}

static bool on_complaint(ppc_coordinator *model, const event *given) {
  static const ppc_kind kinds[PPC_COMPLAINT_KINDS] = {PPC_KIND_INVALID_ARGUMENT,
                                                      PPC_KIND_INVALID_ARGUMENT,
                                                      PPC_KIND_TYPE_MISMATCH,
                                                      PPC_KIND_BUFFER_IN_USE,
                                                      PPC_KIND_LEAK,
                                                      PPC_KIND_LEAK};
  const ppc_event_complaint *complaint = &given->complaint;
  if (complaint->kind >= PPC_COMPLAINT_KINDS) return false;
  ppc_site *site = ppc_model_site(model, given->rank, complaint->site);
  ppc_site *other = ppc_model_site(model, given->rank, complaint->other_site);
  if (complaint->kind == PPC_LOST_HANDLE && !ppc_site_may_warn(site)) return true;
  g_autoptr(GString) text =
      g_string_new_len(complaint->text, (gssize)strnlen(complaint->text, sizeof complaint->text));
  if (other) g_string_replace(text, "@", ppc_site_text(model, other), 1);
  // Returning from main has no line.
  if (other && site && strcmp(site->where.call, "exit") == 0 &&
      !ppc_model_place(model, site).file) {
    site = other;
  }
  ppc_finding *finding = ppc_finding_new(kinds[complaint->kind], "%s", text->str);
  if (complaint->kind == PPC_LOST_HANDLE) {
    ppc_model_warn(model, site, finding);
    return true;
  }
  model->facts.null_buffer |= complaint->kind == PPC_NULL_BUFFER;
  model->ranks[given->rank].has_stopped = complaint->kind != PPC_LOST_REQUEST;
  ppc_model_fail(model, given->rank, site, finding);
  return true;
}

bool ppc_coordinator_receive(ppc_coordinator *coordinator, int rank, uint32_t type,
                             const char *data, size_t size) {
  static const struct {
    bool (*handle)(ppc_coordinator *, const event *);
    size_t head_size;
    size_t item_size;  // in the tail
  } types[] = {{on_site, sizeof(ppc_event_site)},
               {on_signature, sizeof(uint64_t), sizeof(ppc_type_run)},
               {on_comm, sizeof(ppc_event_comm), sizeof(int32_t)},
               {on_comm_freed, sizeof(uint64_t)},
               {on_buffer, sizeof(ppc_event_buffer)},
               {on_message, sizeof(ppc_event_message)},
               {on_cancel, sizeof(uint64_t)},
               {on_collective, sizeof(ppc_event_collective), sizeof(ppc_amount)},
               {on_pause, sizeof(ppc_event_pause)},
               {on_wait, sizeof(ppc_event_wait)},
               {on_complaint, sizeof(ppc_event_complaint)}};
  uint32_t index = type - PPC_EVENT_SITE;
  if (index >= G_N_ELEMENTS(types) || size < types[index].head_size) return false;
  event given;
  memcpy(&given, data, types[index].head_size);
  given.rank = rank;
  given.tail = data + types[index].head_size;
  size -= types[index].head_size;
  given.tail_count = types[index].item_size ? size / types[index].item_size : 0;
  if (given.tail_count * types[index].item_size != size) return false;
  // One time for a whole batch, so that a call's events are drawn together.
  if (coordinator->now == coordinator->updated_at) {
    coordinator->now = g_timer_elapsed(coordinator->timer, NULL);
  }
  if (coordinator->trace && coordinator->trace->start == 0) {
    coordinator->trace->start = coordinator->now;
  }
  if (!coordinator->facts.finished) coordinator->last_event_at = coordinator->now;
  if (type != PPC_EVENT_WAIT && type != PPC_EVENT_SITE) {
    coordinator->ranks[rank].is_waiting = false;
    ppc_record_wait(coordinator, rank, NULL);
  }
  return types[index].handle(coordinator, &given);
}
