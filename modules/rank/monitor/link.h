// The rank's connection to the coordinator.
#pragma once

#include "wire/board.h"
#include "wire/events.h"

// Until this is called, events go nowhere.
void ppc_link_open(int rank, int ranks);
bool ppc_link_is_open(void);
bool ppc_link_is_traced(void);

// `tail` may be NULL.
void ppc_link_send(ppc_event_type type, const void *head, size_t head_size, const void *tail,
                   size_t tail_size);

// The events that follow are read after that grant.
void ppc_link_go_on_after(uint64_t id);

// They are read after all that the other ranks have sent by now. The second does so for every
// operation from now on, since through a window a rank may hear from another unseen.
void ppc_link_take_turn(void);
void ppc_link_keep_order(void);

// The last event concerns that rank, or PPC_ANY, and must be read at once if it is waiting.
void ppc_link_alert(int rank);

// Wakes the coordinator, if a rank may be waiting for it to read the events so far.
void ppc_link_flush(void);

// Returns false if no grant has arrived.
bool ppc_link_receive(ppc_event_grant *grant);

// Whether the coordinator's view of a wait is out of date: an event or a grant has passed since.
bool ppc_link_has_news(void);

// If it can end only when the first so many ranks are `all` waiting, the last of them wakes the
// coordinator. Otherwise `all` is 0.
void ppc_link_send_wait(ppc_event_wait *wait, int all);

// How many such events and grants there have been.
uint64_t ppc_link_traffic(void);

// Sleeps until a grant arrives, and returns false if none does in time. Needs no lock.
bool ppc_link_sleep(int milliseconds);

ppc_offer *ppc_link_offer(int from, int to, uint64_t number);
