// The judge's end of the ranks' connections. It never blocks on a rank, whatever that rank does.
#pragma once

#include <sys/types.h>

#include "judge/sandbox/jail.h"
#include "wire/messages.h"

typedef struct ppc_peer ppc_peer;

// A handler returns false if what it was given makes no sense, which marks the hub as garbled.
typedef struct {
  bool (*greeted)(void *owner, ppc_peer *peer);
  // Under a raw role, `type` is 0. `data` may be unaligned.
  bool (*received)(void *owner, ppc_peer *peer, uint32_t type, const char *data, size_t size);
  void (*closed)(void *owner, ppc_peer *peer);
} ppc_hub_handlers;

struct ppc_peer {
  ppc_wire_hello hello;
  pid_t pid;
  int socket;  // -1 once it has closed
  bool greeted;
  GString *inbox;
  GString *outbox;
  size_t sent;
};

typedef struct {
  char *path;  // for PPC_SOCKET_VARIABLE
  char token[sizeof((ppc_wire_hello *)0)->token];
  int listener;
  int sockets;  // an epoll of the peers
  GPtrArray *peers;
  const ppc_hub_handlers *handlers;
  void *owner;
  bool garbled;
} ppc_hub;

// With a NULL directory it listens on the network, for those who know its token.
ppc_hub *ppc_hub_new(const char *directory, const ppc_hub_handlers *handlers, void *owner,
                     GError **error);
void ppc_hub_free(ppc_hub *hub);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ppc_hub, ppc_hub_free)

void ppc_hub_stop_listening(ppc_hub *hub);

// Waits until a peer or the jail has news, and handles it. Returns false if none came in time.
bool ppc_hub_turn(ppc_hub *hub, ppc_jail *jail, int milliseconds);

void ppc_peer_send(ppc_peer *peer, uint32_t type, const void *data, size_t size);
