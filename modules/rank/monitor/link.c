#include "rank/monitor/link.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "rank/link/channel.h"

typedef struct {
  ppc_wire_header header;
  ppc_event_grant grant;
} framed_grant;

static int channel = -1;
static char outbox[32 << 10];
static size_t outbox_size;
static char inbox[256 * sizeof(framed_grant)];
static size_t inbox_start, inbox_end;
static uint64_t grants_seen;
static bool has_news = true;

void ppc_link_open(int rank, int ranks) {
  if (channel < 0) channel = ppc_channel_open(PPC_ROLE_MONITOR, rank, ranks);
}

bool ppc_link_is_open(void) { return channel >= 0; }

void ppc_link_flush(void) {
  ppc_channel_write(channel, outbox, outbox_size);
  outbox_size = 0;
}

static void append(const void *data, size_t size) {
  if (size > sizeof outbox - outbox_size) {
    ppc_link_flush();
    ppc_channel_write(channel, data, size);
  } else if (size > 0) {
    memcpy(outbox + outbox_size, data, size);
    outbox_size += size;
  }
}

void ppc_link_send(ppc_event_type type, const void *head, size_t head_size, const void *tail,
                   size_t tail_size) {
  if (channel < 0) return;
  ppc_wire_header header = {type, (uint32_t)(head_size + tail_size)};
  append(&header, sizeof header);
  append(head, head_size);
  append(tail, tail_size);
  has_news = true;
}

bool ppc_link_has_news(void) { return has_news; }

void ppc_link_send_wait(ppc_event_wait *wait) {
  wait->grants_seen = grants_seen;
  ppc_link_send(PPC_EVENT_WAIT, wait, sizeof *wait, NULL, 0);
  has_news = false;
}

bool ppc_link_receive(ppc_event_grant *grant) {
  static bool drained;
  if (channel >= 0 && inbox_end - inbox_start < sizeof(framed_grant)) {
    if (drained) return drained = false;
    memmove(inbox, inbox + inbox_start, inbox_end - inbox_start);
    inbox_end -= inbox_start;
    inbox_start = 0;
    ssize_t got = recv(channel, inbox + inbox_end, sizeof inbox - inbox_end, MSG_DONTWAIT);
    if (got == 0 || (got < 0 && errno != EAGAIN && errno != EINTR)) _exit(PPC_LOST_JUDGE_STATUS);
    if (got > 0) inbox_end += (size_t)got;
    drained = inbox_end >= sizeof(framed_grant) && inbox_end < sizeof inbox;
  }
  if (inbox_end - inbox_start < sizeof(framed_grant)) return false;
  memcpy(grant, inbox + inbox_start + sizeof(ppc_wire_header), sizeof *grant);
  inbox_start += sizeof(framed_grant);
  grants_seen++;
  has_news = true;
  return true;
}

bool ppc_link_sleep(int milliseconds) {
  return poll(&(struct pollfd){channel, POLLIN, 0}, 1, milliseconds) > 0;
}
