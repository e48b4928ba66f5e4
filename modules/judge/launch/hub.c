#include "judge/launch/hub.h"

#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

enum { READ_BYTES = 256 << 10, MAX_MESSAGE_BYTES = 512 << 20, MAX_PEERS = 1024 };

static void free_peer(void *data) {
  ppc_peer *peer = data;
  if (peer->socket >= 0) close(peer->socket);
  g_string_free(peer->inbox, TRUE);
  g_string_free(peer->outbox, TRUE);
  g_free(peer);
}

static bool listen_in(ppc_hub *hub, const char *directory, GError **error) {
  hub->path = g_build_filename(directory, "judge", NULL);
  struct sockaddr_un address = {.sun_family = AF_UNIX};
  if (g_strlcpy(address.sun_path, hub->path, sizeof address.sun_path) >= sizeof address.sun_path) {
    return ppc_fail(error, PPC_ERROR_MACHINE,
                    "%s is too long for a socket; set TMPDIR to a shorter path", hub->path);
  }
  return (bind(hub->listener, (struct sockaddr *)&address, sizeof address) == 0 &&
          chmod(hub->path, 0666) == 0 && listen(hub->listener, MAX_PEERS) == 0) ||
         ppc_fail(error, PPC_ERROR_MACHINE, "cannot listen on %s: %s", hub->path,
                  g_strerror(errno));
}

// Without a bind, the kernel picks a port.
static bool listen_on_network(ppc_hub *hub, GError **error) {
  struct sockaddr_in address = {0};
  setsockopt(hub->listener, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
  if (listen(hub->listener, MAX_PEERS) != 0 ||
      getsockname(hub->listener, (struct sockaddr *)&address, &(socklen_t){sizeof address}) != 0) {
    return ppc_fail(error, PPC_ERROR_MACHINE, "cannot listen on the network: %s",
                    g_strerror(errno));
  }
  g_autofree char *token = g_uuid_string_random();
  g_strlcpy(hub->token, token, sizeof hub->token);
  const char *host = g_getenv("PPC_JUDGE_HOST");
  hub->path = g_strdup_printf("%s:%d:%s", host ? host : g_get_host_name(), ntohs(address.sin_port),
                              hub->token);
  return true;
}

ppc_hub *ppc_hub_new(const char *directory, const ppc_hub_handlers *handlers, void *owner,
                     GError **error) {
  g_autoptr(ppc_hub) hub = g_new0(ppc_hub, 1);
  *hub = (ppc_hub){.listener = socket(directory ? AF_UNIX : AF_INET,
                                      SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0),
                   .sockets = epoll_create1(EPOLL_CLOEXEC),
                   .peers = g_ptr_array_new_with_free_func(free_peer),
                   .handlers = handlers,
                   .owner = owner};
  bool listens = directory ? listen_in(hub, directory, error) : listen_on_network(hub, error);
  return listens ? g_steal_pointer(&hub) : NULL;
}

void ppc_hub_stop_listening(ppc_hub *hub) {
  if (hub->listener >= 0) close(hub->listener);
  hub->listener = -1;
}

void ppc_hub_free(ppc_hub *hub) {
  if (!hub) return;
  ppc_hub_stop_listening(hub);
  g_ptr_array_unref(hub->peers);
  close(hub->sockets);
  g_free(hub->path);
  g_free(hub);
}

static void accept_peer(ppc_hub *hub) {
  int socket = accept4(hub->listener, NULL, NULL, SOCK_CLOEXEC | SOCK_NONBLOCK);
  if (socket < 0) return;
  struct ucred credentials = {0};
  getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &credentials, &(socklen_t){sizeof credentials});
  ppc_peer *peer = g_new0(ppc_peer, 1);
  *peer = (ppc_peer){.pid = credentials.pid,
                     .socket = socket,
                     .inbox = g_string_new(NULL),
                     .outbox = g_string_new(NULL)};
  g_ptr_array_add(hub->peers, peer);
  epoll_ctl(hub->sockets, EPOLL_CTL_ADD, socket, &(struct epoll_event){EPOLLIN, {peer}});
  if (hub->peers->len == MAX_PEERS) ppc_hub_stop_listening(hub);
}

static void flush(ppc_peer *peer) {
  ssize_t sent = send(peer->socket, peer->outbox->str + peer->sent, peer->outbox->len - peer->sent,
                      MSG_NOSIGNAL);
  if (sent > 0) peer->sent += (size_t)sent;
  if (peer->sent == peer->outbox->len || (sent < 0 && errno != EAGAIN && errno != EINTR)) {
    g_string_truncate(peer->outbox, 0);
    peer->sent = 0;
  }
}

void ppc_peer_send(ppc_peer *peer, uint32_t type, const void *data, size_t size) {
  if (peer->socket < 0) return;
  ppc_wire_header header = {type, (uint32_t)size};
  g_string_append_len(peer->outbox, (const char *)&header, sizeof header);
  g_string_append_len(peer->outbox, data, (gssize)size);
}

static bool greet(ppc_hub *hub, ppc_peer *peer, ppc_wire_header header, const char *data) {
  if (header.type != PPC_MESSAGE_HELLO || header.size != sizeof peer->hello) return false;
  memcpy(&peer->hello, data, sizeof peer->hello);
  const ppc_wire_hello *hello = &peer->hello;
  peer->greeted = memcmp(hello->token, hub->token, sizeof hub->token) == 0 && hello->role >= 0 &&
                  hello->role < PPC_ROLE_COUNT && hello->rank >= 0 && hello->rank < hello->ranks &&
                  hub->handlers->greeted(hub->owner, peer);
  return peer->greeted;
}

// Returns how many bytes it has dealt with, or 0 if more must arrive first.
static size_t deliver(ppc_hub *hub, ppc_peer *peer, const char *data, size_t size) {
  if (peer->greeted && ppc_role_is_raw(peer->hello.role)) {
    hub->handlers->received(hub->owner, peer, 0, data, size);
    return size;
  }
  ppc_wire_header header;
  if (size < sizeof header) return 0;
  memcpy(&header, data, sizeof header);
  if (header.size > MAX_MESSAGE_BYTES) hub->garbled = true;
  if (hub->garbled) return size;
  if (size - sizeof header < header.size) return 0;
  data += sizeof header;
  hub->garbled = peer->greeted
                     ? !hub->handlers->received(hub->owner, peer, header.type, data, header.size)
                     : !greet(hub, peer, header, data);
  return sizeof header + header.size;
}

static void receive(ppc_hub *hub, ppc_peer *peer) {
  GString *inbox = peer->inbox;
  size_t before = inbox->len;
  g_string_set_size(inbox, before + READ_BYTES);
  ssize_t got = read(peer->socket, inbox->str + before, READ_BYTES);
  bool closed = got == 0 || (got < 0 && errno != EAGAIN && errno != EINTR);
  g_string_truncate(inbox, before + (size_t)MAX(got, 0));
  size_t done = 0;
  for (size_t step = 1; step > 0 && done < inbox->len; done += step) {
    step = deliver(hub, peer, inbox->str + done, inbox->len - done);
  }
  if (done > 0) g_string_erase(inbox, 0, (gssize)done);
  if (!closed) return;
  epoll_ctl(hub->sockets, EPOLL_CTL_DEL, peer->socket, NULL);
  close(peer->socket);
  peer->socket = -1;
  if (peer->greeted) hub->handlers->closed(hub->owner, peer);
}

bool ppc_hub_turn(ppc_hub *hub, ppc_jail *jail, int milliseconds) {
  enum { LISTENER, LIFELINE, JAIL_OUTPUT, PEERS, FIRST_FULL_PEER };
  struct pollfd events[FIRST_FULL_PEER + MAX_PEERS];
  events[LISTENER] = (struct pollfd){hub->listener, POLLIN, 0};
  events[LIFELINE] =
      (struct pollfd){jail->state == PPC_JAIL_RUNNING ? jail->lifeline : -1, POLLIN, 0};
  events[JAIL_OUTPUT] = (struct pollfd){jail->output, POLLIN, 0};
  events[PEERS] = (struct pollfd){hub->sockets, POLLIN, 0};
  nfds_t count = FIRST_FULL_PEER;
  for (guint i = 0; i < hub->peers->len; i++) {
    ppc_peer *peer = hub->peers->pdata[i];
    if (peer->outbox->len > 0) flush(peer);
    if (peer->outbox->len > 0) events[count++] = (struct pollfd){peer->socket, POLLOUT, 0};
  }
  if (poll(events, count, milliseconds) <= 0) return false;
  struct epoll_event ready[MAX_PEERS];
  int readers = events[PEERS].revents ? epoll_wait(hub->sockets, ready, MAX_PEERS, 0) : 0;
  for (int i = 0; i < readers; i++) receive(hub, ready[i].data.ptr);
  if (events[LISTENER].revents) accept_peer(hub);
  if (events[LIFELINE].revents || events[JAIL_OUTPUT].revents) ppc_jail_update(jail);
  return true;
}
