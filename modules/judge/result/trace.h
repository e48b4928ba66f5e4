// What the ranks of one run did, for a picture. Times are seconds from its start.
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

// Of each; the totals go on counting.
enum { PPC_MAX_TRACED = 10000 };

typedef enum {
  PPC_SPAN_MESSAGE,
  PPC_SPAN_COLLECTIVE,
  PPC_SPAN_FINISHED,
  PPC_SPAN_STUCK
} ppc_span_kind;

// A rank's time in a call. The label is interned.
typedef struct {
  int rank;
  ppc_span_kind kind;
  double start;
  double end;
  const char *label;
} ppc_trace_span;

typedef struct {
  int from;
  int to;
  double sent;
  double received;
  uint64_t bytes;
  int tag;
  bool is_wait;  // no message: in a deadlock, `from` waits for `to`
} ppc_trace_arrow;

typedef struct {
  uint64_t messages;
  uint64_t bytes;
} ppc_traffic;

typedef struct {
  char *title;
  int ranks;
  double start;    // of the first call
  double seconds;  // of the last
  double cut_at;   // when the spans or arrows ran out, else 0
  GArray *spans;
  GArray *arrows;
  ppc_traffic *traffic;  // ranks × ranks, a row for each sender
} ppc_trace;

ppc_trace *ppc_trace_new(int ranks);
void ppc_trace_free(ppc_trace *trace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_trace, ppc_trace_free)
