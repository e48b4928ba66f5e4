// The memory that the judge shares with the monitors. It comes as a descriptor, in answer to a
// monitor's hello. Any rank can write all of it, so the judge copies what it reads.
#pragma once

#include <stdalign.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PPC_CACHE_LINE = 64, PPC_STREAM_BYTES = 256 << 10, PPC_OFFER_SLOTS = 64 };

// After reading events, the judge looks again this soon. So a burst of them needs few bells.
enum { PPC_BURST_MS = 1 };

// A rank's events, in a ring. They are there even if it crashes, and cost it no system call. The
// judge reads them many times a second, and at once when the rank sends PPC_EVENT_BELL.
typedef struct {
  alignas(PPC_CACHE_LINE) _Atomic uint64_t written;
  alignas(PPC_CACHE_LINE) _Atomic uint64_t read;
  _Atomic uint64_t grants;  // how many have been sent to its socket
  atomic_bool has_rung;
  atomic_bool is_traced;  // Each event is wanted at once, for its time.
  alignas(PPC_CACHE_LINE) atomic_bool is_waiting;
  alignas(PPC_CACHE_LINE) _Atomic uint64_t tickets;  // The first rank's serve all.
  alignas(PPC_CACHE_LINE) char bytes[PPC_STREAM_BYTES];
} ppc_stream;

// A send, for its receiver to see. Those from one rank to another are numbered from 1.
typedef struct {
  alignas(PPC_CACHE_LINE) _Atomic uint64_t number;  // 0 while the rest is written
  _Atomic uint64_t taken;                           // the number, from the receiver
  uint64_t comm;
  uint64_t signature;
  uint64_t bytes;
  int32_t sender_number;
  int32_t tag;
} ppc_offer;

// The ranks' streams are followed by each pair's latest offers.
static inline size_t ppc_board_bytes(size_t ranks) {
  return ranks * (sizeof(ppc_stream) + ranks * PPC_OFFER_SLOTS * sizeof(ppc_offer));
}

static inline ppc_offer *ppc_board_offer(ppc_stream *board, size_t ranks, size_t from, size_t to,
                                         uint64_t number) {
  return (ppc_offer *)(board + ranks) + (from * ranks + to) * PPC_OFFER_SLOTS +
         number % PPC_OFFER_SLOTS;
}
