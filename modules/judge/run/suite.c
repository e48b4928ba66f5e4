#include "judge/run/suite.h"

#include "base/text.h"
#include "judge/explain/ending.h"

void ppc_send_test(ppc_session *session, const char *technology, const ppc_case *test,
                   uint64_t seed) {
  ppc_wire_test order = {seed,        session->launch.ranks, ppc_launch_is_timed(&session->launch),
                         test->trial, test->execution,       test->position};
  g_strlcpy(order.technology, technology, sizeof order.technology);

  for (int rank = 0; rank < session->launch.ranks; rank++)
    ppc_session_send(session, rank, PPC_MESSAGE_TEST, &order, sizeof order);
}

GStrv ppc_tests_listed(const ppc_session *session) {
  g_autofree char *lines = ppc_text_of_bytes(session->ranks[0].reply);
  return g_strsplit(g_strchomp(lines), "\n", -1);
}

ppc_wire_test_news ppc_test_news(const ppc_session *session) {
  ppc_wire_test_news all = {0};
  if (session->ranks[0].test_news) all = *session->ranks[0].test_news;
  for (int rank = 1; rank < session->launch.ranks; rank++) {
    const ppc_wire_test_news *news = session->ranks[rank].test_news;
    all.used |= news ? news->used : 0;
    all.differing &= news ? ~news->agreeing : UINT64_MAX;
  }
  return all;
}

ppc_finding *ppc_check_test_end(const ppc_session *session, ppc_wire_done *reports,
                                double *seconds) {
  *seconds = 1e-9;
  for (int rank = 0; rank < session->launch.ranks; rank++) {
    GBytes *reply = session->ranks[rank].reply;
    if (g_bytes_get_size(reply) != sizeof *reports) return ppc_explain_garbled();
    memcpy(&reports[rank], g_bytes_get_data(reply, NULL), sizeof *reports);
    *seconds = MAX(*seconds, (double)reports[rank].solution_ns / 1e9);
  }
  if (!ppc_launch_is_timed(&session->launch) || ppc_test_news(session).was_timed) return NULL;
  return ppc_finding_new(PPC_KIND_WEAK_TESTS,
                         "No test in tests/performance/ runs all four stages of this class.");
}

void ppc_say_test(ppc_finding *finding, const ppc_session *session) {
  ppc_wire_test_news news = ppc_test_news(session);
  g_autofree char *name = ppc_text_clean(news.name, -1);
  if (*name && finding->kind != PPC_KIND_WEAK_TESTS && !strstr(finding->message->str, name))
    ppc_finding_say(finding, "\nTest: %s", name);
}
