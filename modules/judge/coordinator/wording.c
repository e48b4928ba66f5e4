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
    g_string_append_printf(text, message->tag == PPC_ANY ? ", any tag" : ", tag %d", message->tag);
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
