#include "judge/coordinator/wording.h"

const char *ppc_call_name(const ppc_site *site) {
  return site ? g_intern_string(site->where.call) : "MPI";
}

const char *ppc_site_text(ppc_coordinator *model, ppc_site *site) {
  g_autofree char *text = ppc_place_text(ppc_model_place(model, site));
  return g_intern_string(text);
}

static void append_rank(GString *text, int rank, int number) {
  g_string_append_printf(text, "rank %d", rank);
  if (number != rank && number >= 0)
    g_string_append_printf(text, " (%d in its communicator)", number);
}

const char *ppc_pending_text(ppc_coordinator *model, const ppc_pending *pending) {
  g_autoptr(GString) text = g_string_new(ppc_call_name(pending->site));
  if (pending->type == PPC_EVENT_MESSAGE) {
    const ppc_event_message *message = &pending->message;
    g_string_append(text, ppc_is_send(pending) ? " to " : " from ");
    if (message->peer == PPC_ANY) {
      g_string_append(text, "any rank");
    } else {
      append_rank(text, message->peer, message->peer_number);
    }
    if (!g_str_has_prefix(text->str, "MPI_Win_"))
      g_string_append_printf(text, message->tag == PPC_ANY ? ", any tag" : ", tag %d",
                             message->tag);
  } else if (pending->type == PPC_EVENT_COLLECTIVE) {
    const ppc_event_collective *call = &pending->collective;
    if (*call->reduction) g_string_append_printf(text, " with %s", call->reduction);
    if (call->root != PPC_ANY) g_string_append(text, ", root ");
    if (call->root == PPC_NOBODY) g_string_append(text, "MPI_PROC_NULL");
    if (call->root >= 0) append_rank(text, call->root, call->root_number);
  }
  if (pending->comm && pending->comm->site) {
    g_string_append_printf(text, ", on the communicator from %s",
                           ppc_site_text(model, pending->comm->site));
  }
  return g_intern_string(text->str);
}

void ppc_say_pending(ppc_coordinator *model, ppc_finding *finding, const ppc_pending *pending,
                     const char *detail) {
  ppc_finding_say(finding, "  rank %d  %s  %s%s%s", pending->rank,
                  ppc_site_text(model, pending->site), ppc_pending_text(model, pending),
                  detail ? ": " : "", detail ? detail : "");
}

void ppc_say_rank(ppc_coordinator *model, ppc_finding *finding, int rank,
                  const ppc_pending *awaited) {
  const ppc_rank_state *state = &model->ranks[rank];
  ppc_site *site = state->is_waiting ? ppc_model_site(model, rank, state->wait.site) : NULL;
  if (!awaited && ppc_model_is_blocked(model, rank)) {
    awaited = ppc_model_find(model, rank, state->wait.ids[0]);
  }
  if (state->gathering) {
    ppc_finding_say(
        finding, "  rank %d  finished%s", rank,
        ppc_model_has_finished(model, rank) ? "" : " validation, and waits for the rest");
  } else if (!site) {
    ppc_finding_say(finding, "  rank %d  running", rank);
  } else if (!awaited || awaited->type == PPC_EVENT_PAUSE) {
    ppc_finding_say(finding, "  rank %d  %s  polling with %s", rank, ppc_site_text(model, site),
                    ppc_call_name(site));
  } else if (awaited->site == site) {
    ppc_say_pending(model, finding, awaited, NULL);
  } else {
    ppc_finding_say(finding, "  rank %d  %s  %s for %s (%s)", rank, ppc_site_text(model, site),
                    ppc_call_name(site), ppc_pending_text(model, awaited),
                    ppc_site_text(model, awaited->site));
  }
}

static int compare_decisions(const void *a, const void *b) {
  const ppc_detour *left = a;
  const ppc_detour *right = b;
  return left->rank != right->rank ? left->rank - right->rank : left->choice - right->choice;
}

// Those that a rank makes at one place, one after another. Returns the next.
static const ppc_decision *say_series(ppc_coordinator *model, ppc_finding *finding,
                                      const ppc_decision *first, const ppc_decision *end) {
  enum { SHOWN_OUTCOMES = 12 };
  g_autoptr(GString) outcomes = g_string_new(NULL);
  const ppc_decision *each = first;
  for (; each < end && each->site == first->site; each++) {
    if (each - first <= SHOWN_OUTCOMES)
      g_string_append_printf(outcomes,
                             each == first                   ? "%d"
                             : each - first < SHOWN_OUTCOMES ? ", then %d"
                                                             : ", ...",
                             each->outcome);
  }
  ppc_finding_say(finding, "  rank %d  %s  %s took %s %s", first->taken.rank,
                  ppc_site_text(model, first->site), ppc_call_name(first->site),
                  first->is_of_requests ? "request" : "rank", outcomes->str);
  return each;
}

void ppc_say_order(ppc_coordinator *model, ppc_finding *finding) {
  enum { SHOWN_SERIES = 8 };
  ppc_finding_say(
      finding,
      "\nMessages arrived in an order that %s chose. MPI_ANY_SOURCE and MPI_Waitany may take\n"
      "any rank first: if the order matters, look at the status or the index.",
      model->round.detours ? "the search" : "the seed");
  g_array_sort(model->decisions, compare_decisions);
  const ppc_decision *each = (const ppc_decision *)model->decisions->data;
  const ppc_decision *end = each + model->decisions->len;
  for (int shown = 0; each < end && shown < SHOWN_SERIES; shown++)
    each = say_series(model, finding, each, end);
}
