#include "rank/monitor/link.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include "rank/link/channel.h"
#include "wire/seconds.h"

enum { FULL_STREAM_SLEEP_US = 200 };

typedef struct {
  ppc_wire_header header;
  ppc_event_grant grant;
} framed_grant;

static int channel = -1;
static int world_size;
static ppc_stream *board;
static ppc_stream *own;
static uint64_t written;
static bool is_urgent;
static bool keeps_order;
static bool is_waiting;
static double alerted_at;  // 0 after a wait
static char inbox[1024 * sizeof(framed_grant)];
static size_t inbox_start, inbox_end;
static uint64_t grants_seen;
static uint64_t traffic = 1;
static uint64_t traffic_at_wait;

static int receive_descriptor(void) {
  alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(int))];
  struct msghdr message = {.msg_iov = &(struct iovec){&(char){0}, 1},
                           .msg_iovlen = 1,
                           .msg_control = control,
                           .msg_controllen = sizeof control};
  int descriptor = -1;
  if (TEMP_FAILURE_RETRY(recvmsg(channel, &message, MSG_CMSG_CLOEXEC)) > 0 &&
      CMSG_FIRSTHDR(&message))
    memcpy(&descriptor, CMSG_DATA(CMSG_FIRSTHDR(&message)), sizeof descriptor);
  return descriptor;
}

void ppc_link_open(int rank, int ranks) {
  if (channel >= 0) return;
  channel = ppc_channel_open(PPC_ROLE_MONITOR, rank, ranks);
  int memory = receive_descriptor();
  board = mmap(NULL, ppc_board_bytes(ranks), PROT_READ | PROT_WRITE, MAP_SHARED, memory, 0);
  if (board == MAP_FAILED) _exit(PPC_LOST_JUDGE_STATUS);
  close(memory);
  own = board + rank;
  world_size = ranks;
}

bool ppc_link_is_open(void) { return own != NULL; }

bool ppc_link_is_traced(void) { return own && own->is_traced; }

ppc_offer *ppc_link_offer(int from, int to, uint64_t number) {
  return ppc_board_offer(board, world_size, from, to, number);
}

static void ring(void) { ppc_channel_send(channel, PPC_EVENT_BELL, NULL, 0); }

void ppc_link_flush(void) {
  if (is_urgent && !atomic_exchange(&own->has_rung, true)) ring();
  is_urgent = false;
}

void ppc_link_alert(int rank) {
  atomic_thread_fence(memory_order_seq_cst);  // A rank that begins to wait after it sees the event.
  bool is_awaited = rank != PPC_ANY && board[rank].is_waiting;
  for (int other = 0; rank == PPC_ANY && other < world_size; other++)
    is_awaited |= board[other].is_waiting;
  if (!is_awaited) return;
  double now = ppc_seconds_on(CLOCK_MONOTONIC);
  if (now - alerted_at < PPC_BURST_MS / 2e3) return;
  alerted_at = now;
  is_urgent = true;
}

static void append(const void *data, size_t size) {
  size_t at = written % PPC_STREAM_BYTES;
  size_t first = size < PPC_STREAM_BYTES - at ? size : PPC_STREAM_BYTES - at;
  if (first > 0) memcpy(own->bytes + at, data, first);
  if (first < size) memcpy(own->bytes, (const char *)data + first, size - first);
  written += size;
}

static void note_traffic(void) {
  traffic++;
  if (is_waiting) own->is_waiting = is_waiting = false;
}

static bool concerns_others(ppc_event_type type) {
  return type == PPC_EVENT_CANCEL || type == PPC_EVENT_COLLECTIVE || type == PPC_EVENT_PAUSE ||
         type == PPC_EVENT_WAIT || type == PPC_EVENT_COMPLAINT;
}

static bool is_an_operation(ppc_event_type type) {
  return type == PPC_EVENT_MESSAGE || type == PPC_EVENT_COLLECTIVE || type == PPC_EVENT_ACCESS ||
         type == PPC_EVENT_COMPLETION || type == PPC_EVENT_LOCK;
}

void ppc_link_send(ppc_event_type type, const void *head, size_t head_size, const void *tail,
                   size_t tail_size) {
  if (!own) return;
  if (keeps_order && is_an_operation(type)) ppc_link_take_turn();
  ppc_wire_header header = {type, (uint32_t)(head_size + tail_size)};
  while (written - own->read + sizeof header + header.size > PPC_STREAM_BYTES) {
    ring();
    usleep(FULL_STREAM_SLEEP_US);
  }
  append(&header, sizeof header);
  append(head, head_size);
  append(tail, tail_size);
  atomic_store_explicit(&own->written, written, memory_order_release);
  is_urgent |=
      concerns_others(type) || own->is_traced || written - own->read > PPC_STREAM_BYTES / 2;
  if (type != PPC_EVENT_WAIT) note_traffic();
}

void ppc_link_go_on_after(uint64_t id) { ppc_link_send(PPC_EVENT_AFTER, &id, sizeof id, NULL, 0); }

void ppc_link_take_turn(void) {
  uint64_t ticket = own ? board->tickets++ : 0;
  ppc_link_send(PPC_EVENT_TURN, &ticket, sizeof ticket, NULL, 0);
}

void ppc_link_keep_order(void) { keeps_order = true; }

bool ppc_link_has_news(void) { return traffic != traffic_at_wait; }

uint64_t ppc_link_traffic(void) { return traffic; }

void ppc_link_send_wait(ppc_event_wait *wait, int all) {
  if (!own) return;
  wait->grants_seen = grants_seen;
  ppc_link_send(PPC_EVENT_WAIT, wait, sizeof *wait, NULL, 0);
  traffic_at_wait = traffic;
  own->is_waiting = is_waiting = true;
  for (int rank = 0; rank < all && !own->is_traced && alerted_at == 0; rank++)
    is_urgent &= board[rank].is_waiting;
  alerted_at = 0;
}

static void fill_inbox(void) {
  memmove(inbox, inbox + inbox_start, inbox_end - inbox_start);
  inbox_end -= inbox_start;
  inbox_start = 0;
  ssize_t got = recv(channel, inbox + inbox_end, sizeof inbox - inbox_end, MSG_DONTWAIT);
  if (got == 0 || (got < 0 && errno != EAGAIN && errno != EINTR)) _exit(PPC_LOST_JUDGE_STATUS);
  if (got > 0) inbox_end += (size_t)got;
}

bool ppc_link_receive(ppc_event_grant *grant) {
  if (!own || own->grants == grants_seen) return false;
  if (inbox_end - inbox_start < sizeof(framed_grant)) fill_inbox();
  if (inbox_end - inbox_start < sizeof(framed_grant)) return false;
  memcpy(grant, inbox + inbox_start + sizeof(ppc_wire_header), sizeof *grant);
  inbox_start += sizeof(framed_grant);
  grants_seen++;
  note_traffic();
  return true;
}

bool ppc_link_sleep(int milliseconds) {
  struct pollfd socket = {channel, POLLIN | POLLRDHUP, 0};
  bool woken = poll(&socket, 1, milliseconds) > 0;
  if (socket.revents & ~POLLIN) _exit(PPC_LOST_JUDGE_STATUS);
  return woken;
}
