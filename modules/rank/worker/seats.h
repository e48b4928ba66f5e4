// Where a timed team needs every processor, each thread gets its own. On a virtual machine the
// scheduler often leaves two on one processor for milliseconds, while another is idle.
#pragma once

#include <pthread.h>

void ppc_seats_open(int threads);

// Moves the main thread to the first processor. It stays free, since libraries size their teams by
// its affinity.
void ppc_seats_begin(void);

// A thread that is started with these attributes starts on its lane's processor.
void ppc_seat_reserve(pthread_attr_t *attributes, int lane);

// For the calling thread. Once there are more lanes than seats, every thread is set free.
void ppc_seat_take(int lane);
