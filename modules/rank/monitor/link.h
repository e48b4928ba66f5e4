// The rank's connection to the coordinator. Events are buffered, so that a call costs one write.
#pragma once

#include "wire/events.h"

// Until this is called, events go nowhere.
void ppc_link_open(int rank, int ranks);
bool ppc_link_is_open(void);

// `tail` may be NULL.
void ppc_link_send(ppc_event_type type, const void *head, size_t head_size, const void *tail,
                   size_t tail_size);
void ppc_link_flush(void);

// Returns false if no grant has arrived.
bool ppc_link_receive(ppc_event_grant *grant);

// Whether the coordinator's view of a wait is out of date: an event or a grant has passed since.
bool ppc_link_has_news(void);
void ppc_link_send_wait(ppc_event_wait *wait);

// Sleeps until a grant arrives, and returns false if none does in time. Needs no lock.
bool ppc_link_sleep(int milliseconds);
