#include "rank/network/couriers.h"

#include <simgrid/actor.h>
#include <simgrid/host.h>
#include <simgrid/semaphore.h>
#include <stdio.h>
#include <stdlib.h>

#include "wire/messages.h"

// SimGrid's transfers block, so each needs an actor. One that has finished waits for the next.
typedef struct courier {
  struct courier *next_idle;
  sg_sem_t called;
  int from;
  int to;
  uint64_t bytes;
  void (*arrived)(void *);
  void *data;
} courier;

static sg_host_t hosts[PPC_MAX_SIMULATED_RANKS];
static courier *idle;

void ppc_couriers_open(int ranks) {
  for (int rank = 0; rank < ranks; rank++) {
    char name[32];
    snprintf(name, sizeof name, "host%d", rank);
    hosts[rank] = sg_host_by_name(name);
  }
}

static void serve(int count, char **words) {
  courier *own = sg_actor_self_get_data();
  for (;;) {
    sg_host_sendto(hosts[own->from], hosts[own->to], (double)(own->bytes ? own->bytes : 1));
    own->arrived(own->data);
    own->next_idle = idle;
    idle = own;
    sg_sem_acquire(own->called);
  }
}

void ppc_carry(int from, int to, uint64_t bytes, void (*arrived)(void *), void *data) {
  if (from == to) {
    arrived(data);
    return;
  }
  courier *chosen = idle;
  if (chosen) {
    idle = chosen->next_idle;
    *chosen = (courier){NULL, chosen->called, from, to, bytes, arrived, data};
    sg_sem_release(chosen->called);
    return;
  }
  chosen = malloc(sizeof *chosen);
  *chosen = (courier){NULL, sg_sem_init(0), from, to, bytes, arrived, data};
  sg_actor_t actor = sg_actor_init("courier", hosts[0]);
  sg_actor_set_data(actor, chosen);
  sg_actor_start(actor, serve, 0, NULL);
}
