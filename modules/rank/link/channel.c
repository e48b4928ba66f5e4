#include "rank/link/channel.h"

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

// Far from the descriptors that a task gets from open, or writes to by mistake.
enum { FIRST_CHANNEL_DESCRIPTOR = 200 };

static int connect_here(const char *path) {
  struct sockaddr_un address = {.sun_family = AF_UNIX};
  snprintf(address.sun_path, sizeof address.sun_path, "%s", path);
  int channel = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
  return connect(channel, (struct sockaddr *)&address, sizeof address) == 0 ? channel : -1;
}

static int connect_to_host(const char *place, ppc_wire_hello *hello) {
  char host[256];
  char port[8];
  struct addrinfo wanted = {.ai_family = AF_INET, .ai_socktype = SOCK_STREAM};
  struct addrinfo *found = NULL;
  errno = EHOSTUNREACH;
  if (sscanf(place, "%255[^:]:%7[0-9]:%35s", host, port, hello->token) != 3 ||
      getaddrinfo(host, port, &wanted, &found) != 0) {
    return -1;
  }
  int channel = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  setsockopt(channel, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
  if (connect(channel, found->ai_addr, found->ai_addrlen) != 0) channel = -1;
  freeaddrinfo(found);
  return channel;
}

int ppc_channel_open(ppc_role role, int rank, int ranks) {
  const char *place = getenv(PPC_SOCKET_VARIABLE);
  ppc_wire_hello hello = {.role = role, .rank = rank, .ranks = ranks};
  if (!place) place = "/";
  int low = *place == '/' ? connect_here(place) : connect_to_host(place, &hello);
  if (low < 0) {
    perror("ppc: cannot reach the judge");
    _exit(PPC_LOST_JUDGE_STATUS);
  }
  int channel = fcntl(low, F_DUPFD_CLOEXEC, FIRST_CHANNEL_DESCRIPTOR);
  close(low);
  ppc_channel_send(channel, PPC_MESSAGE_HELLO, &hello, sizeof hello);
  return channel;
}

void ppc_channel_begin(int channel, uint32_t type, size_t size) {
  ppc_wire_header header = {.type = type, .size = size > UINT32_MAX ? UINT32_MAX : (uint32_t)size};
  ppc_channel_write(channel, &header, sizeof header);
}

void ppc_channel_write(int channel, const void *data, size_t size) {
  for (size_t done = 0; done < size;) {
    ssize_t written = send(channel, (const char *)data + done, size - done, MSG_NOSIGNAL);
    if (written < 0 && errno != EINTR) _exit(PPC_LOST_JUDGE_STATUS);
    if (written > 0) done += (size_t)written;
  }
}

void ppc_channel_send(int channel, uint32_t type, const void *data, size_t size) {
  ppc_channel_begin(channel, type, size);
  ppc_channel_write(channel, data, size);
}

void ppc_channel_read(int channel, void *data, size_t size) {
  for (size_t done = 0; done < size;) {
    ssize_t got = read(channel, (char *)data + done, size - done);
    if (got == 0 || (got < 0 && errno != EINTR)) _exit(PPC_LOST_JUDGE_STATUS);
    if (got > 0) done += (size_t)got;
  }
}
