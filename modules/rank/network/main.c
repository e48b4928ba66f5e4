// ppc-network CLUSTER PLATFORM [SimGrid's options]: the network between simulated ranks. It has an
// actor for each rank, which carries out that rank's orders at their times. No code of the task
// runs here. It ends when a rank is lost, or when all have left or wait for each other.
#include <math.h>
#include <simgrid/actor.h>
#include <simgrid/engine.h>
#include <simgrid/host.h>
#include <simgrid/semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "rank/network/couriers.h"
#include "rank/network/mailbox.h"
#include "wire/account.h"

typedef struct {
  ppc_pending pending;
  uint64_t receive;  // its id, once they have met
  bool has_arrived;
  char payload[];
} message;

typedef struct {
  FILE *orders;
  FILE *untold;  // news, in memory
  char *news;
  size_t news_bytes;
  bool has_news;
  bool listens;
  sg_sem_t bell;
  ppc_mailbox *box;
  uint64_t meeting;
} rank_state;

static ppc_wire_cluster cluster;
static rank_state ranks[PPC_MAX_SIMULATED_RANKS];

static void tell(int rank, ppc_news news, const void *payload) {
  rank_state *told = &ranks[rank];
  news.time = fmax(news.time, simgrid_get_clock());
  if (!payload) news.envelope.payload = 0;
  fwrite(&news, sizeof news, 1, told->untold);
  if (payload) fwrite(payload, 1, news.envelope.payload, told->untold);
  told->has_news = true;
  if (!told->listens) return;
  told->listens = false;
  sg_sem_release(told->bell);
}

static void on_arrival(void *data) {
  message *sent = data;
  sent->has_arrived = true;
  if (!sent->receive) return;
  const ppc_order *order = &sent->pending.order;
  tell(order->peer, (ppc_news){sent->receive, .envelope = order->envelope}, sent->payload);
  if (order->id) tell(sent->pending.rank, (ppc_news){order->id}, NULL);
  free(sent);
}

static void carry(message *sent) {
  const ppc_order *order = &sent->pending.order;
  ppc_carry(sent->pending.rank, order->peer, order->envelope.bytes, on_arrival, sent);
}

// A message whose sender waits for news goes only once it has its receive.
static void join(message *sent, uint64_t receive) {
  sent->receive = receive;
  if (sent->has_arrived) {
    on_arrival(sent);
  } else if (sent->pending.order.id) {
    carry(sent);
  }
}

static void show(const message *sent, uint64_t probe) {
  const ppc_order *order = &sent->pending.order;
  tell(order->peer,
       (ppc_news){probe, order->time + cluster.latency_seconds, false, order->envelope}, NULL);
}

static void read_or_end(int rank, void *data, size_t size) {
  if (fread(data, 1, size, ranks[rank].orders) != size) _exit(0);
}

static void take_send(int rank, const ppc_order *order) {
  message *sent =
      order->envelope.payload < INT32_MAX ? malloc(sizeof *sent + order->envelope.payload) : NULL;
  if (!sent || order->peer == PPC_ANY) _exit(1);
  *sent = (message){{.order = *order, .rank = rank}};
  read_or_end(rank, sent->payload, order->envelope.payload);
  // Other actors run meanwhile, so this comes before any look at the mailbox.
  if (!order->id) carry(sent);
  ppc_mailbox *box = ranks[order->peer].box;
  for (ppc_pending *wish; (wish = ppc_mailbox_receive_for(box, &sent->pending));) {
    ppc_mailbox_remove(box, wish);
    ppc_order asked = wish->order;
    free(wish);
    if (asked.kind == PPC_ORDER_RECEIVE) {
      join(sent, asked.id);
      return;
    }
    show(sent, asked.id);
  }
  ppc_mailbox_add(box, &sent->pending);
}

static void take_receive(int rank, const ppc_order *order) {
  ppc_mailbox *box = ranks[rank].box;
  message *sent = (message *)ppc_mailbox_send_for(box, order);
  if (sent && order->kind == PPC_ORDER_RECEIVE) {
    ppc_mailbox_remove(box, &sent->pending);
    join(sent, order->id);
  } else if (sent) {
    show(sent, order->id);
  } else if (order->kind == PPC_ORDER_PEEK) {
    tell(rank, (ppc_news){order->id, .is_empty = true}, NULL);
  } else {
    ppc_pending *wish = malloc(sizeof *wish);
    *wish = (ppc_pending){.order = *order, .rank = rank};
    ppc_mailbox_add(box, wish);
  }
}

static void take_cancel(int rank, const ppc_order *order) {
  ppc_pending *wish = ppc_mailbox_cancelled_by(ranks[rank].box, order);
  if (!wish) return;
  ppc_mailbox_remove(ranks[rank].box, wish);
  free(wish);
  tell(rank, (ppc_news){order->id, .is_empty = true}, NULL);
}

static void take_meeting(int rank, const ppc_order *order) {
  static int present;
  static ppc_envelope outcome;
  outcome.tag = order->envelope.tag && (outcome.tag || present == 0);
  outcome.span = fmax(outcome.span, order->envelope.span);
  ranks[rank].meeting = order->id;
  if (++present < cluster.ranks) return;
  present = 0;
  const ppc_envelope agreed = outcome;
  for (int each = 0; each < cluster.ranks; each++)
    tell(each, (ppc_news){ranks[each].meeting, .envelope = agreed}, NULL);
}

static void take_listening(int rank, double until) {
  rank_state *own = &ranks[rank];
  // The bell may have rung just as an earlier wait ran out.
  for (bool is_over = false; !own->has_news && !is_over && until > simgrid_get_clock();) {
    own->listens = true;
    is_over = sg_sem_acquire_timeout(own->bell, isinf(until) ? -1 : until - simgrid_get_clock());
    own->listens = false;
  }
  ppc_news end = {.time = own->has_news ? simgrid_get_clock() : until};
  fwrite(&end, sizeof end, 1, own->untold);
  fflush(own->untold);
  for (size_t done = 0; done < own->news_bytes;) {
    ssize_t written = write(fileno(own->orders), own->news + done, own->news_bytes - done);
    if (written < 0) _exit(0);
    done += (size_t)written;
  }
  rewind(own->untold);
  own->has_news = false;
}

static void follow_rank(int count, char **words) {
  int rank = (int)((rank_state *)sg_actor_self_get_data() - ranks);
  for (;;) {
    ppc_order order;
    read_or_end(rank, &order, sizeof order);
    if (order.peer < PPC_ANY || order.peer >= cluster.ranks) _exit(1);
    if (order.kind == PPC_ORDER_LEAVE) return;
    if (order.kind == PPC_ORDER_LISTEN) {
      take_listening(rank, order.time);
      continue;
    }
    if (order.time > simgrid_get_clock()) sg_actor_sleep_until(order.time);
    if (order.kind == PPC_ORDER_SEND) {
      take_send(rank, &order);
    } else if (order.kind == PPC_ORDER_CANCEL) {
      take_cancel(rank, &order);
    } else if (order.kind == PPC_ORDER_MEET) {
      take_meeting(rank, &order);
    } else {
      take_receive(rank, &order);
    }
  }
}

int main(int argc, char **argv) {
  simgrid_init(&argc, argv);
  if (argc != 3 || !ppc_cluster_read(argv[1], &cluster)) return 1;
  simgrid_load_platform(argv[2]);
  ppc_couriers_open(cluster.ranks);
  for (int rank = 0; rank < cluster.ranks; rank++) {
    rank_state *own = &ranks[rank];
    own->orders = fdopen(PPC_FIRST_RANK_DESCRIPTOR + rank, "r");
    own->untold = open_memstream(&own->news, &own->news_bytes);
    own->bell = sg_sem_init(0);
    own->box = ppc_mailbox_new(cluster.ranks);
    sg_actor_t actor = sg_actor_init("rank", sg_host_by_name("host0"));
    sg_actor_set_data(actor, own);
    sg_actor_start(actor, follow_rank, 0, NULL);
  }
  simgrid_run();
  _exit(0);
}
