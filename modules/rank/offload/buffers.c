// The device's memory: which buffer stands for which argument, and how long it lives.
#include "rank/offload/runtime.h"

static ppc_hmpp_buffer *ppc_hmpp_buffers;
static ppc_hmpp_slot *ppc_hmpp_slots;

ppc_hmpp_slot *ppc_hmpp_slot_of(const char *owner, const char *name) {
  for (ppc_hmpp_slot *slot = ppc_hmpp_slots; slot; slot = slot->next) {
    if (ppc_hmpp_same(slot->name, name) && ppc_hmpp_same(slot->owner, owner)) return slot;
  }
  ppc_hmpp_slot *slot = ppc_hmpp_zeros(sizeof *slot);
  *slot = (ppc_hmpp_slot){
      .next = ppc_hmpp_slots, .owner = owner, .name = name, .bytes = -1, .allocated = -1};
  return ppc_hmpp_slots = slot;
}

// What it holds stays, and the rest is poison.
static void ppc_hmpp_grow(ppc_hmpp_buffer *buffer, long long room, ppc_hmpp_place place) {
  if (buffer->device && room <= buffer->room) return;
  size_t words = (size_t)room / sizeof(unsigned) + 1;
  unsigned *content = __builtin_malloc(words * sizeof *content);
  char *device = content ? ppc_hmpp_acc_malloc(room ? room : 1) : NULL;
  if (!device) ppc_hmpp_fail(PPC_HMPP_NO_MEMORY, place);
  for (size_t i = 0; i < words; i++) content[i] = PPC_HMPP_POISON;
  if (buffer->room > 0) ppc_hmpp_from_device(content, buffer->device, buffer->room);
  if (buffer->device) ppc_hmpp_acc_free(buffer->device);
  if (room > 0) ppc_hmpp_to_device(device, content, room);
  __builtin_free(content);
  buffer->device = device;
  buffer->room = room;
}

static int ppc_hmpp_stands_for(const ppc_hmpp_buffer *buffer, const char *owner,
                               const ppc_hmpp_argument *argument) {
  if (!(argument->traits & PPC_HMPP_IS_MIRROR))
    return ppc_hmpp_same(buffer->slot, argument->slot) && ppc_hmpp_same(buffer->owner, owner);
  size_t offset = (size_t)argument->host - (size_t)buffer->base;
  return !buffer->slot && (offset == 0 || offset < (size_t)buffer->room);
}

ppc_hmpp_view ppc_hmpp_view_of(const ppc_hmpp_site *site, const ppc_hmpp_argument *argument) {
  ppc_hmpp_buffer *buffer = ppc_hmpp_buffers;
  while (buffer && !ppc_hmpp_stands_for(buffer, site->owner, argument)) buffer = buffer->next;
  int is_mirror = (argument->traits & PPC_HMPP_IS_MIRROR) != 0;
  if (!buffer) {
    buffer = ppc_hmpp_zeros(sizeof *buffer);
    *buffer = (ppc_hmpp_buffer){.next = ppc_hmpp_buffers,
                                .owner = site->owner,
                                .slot = is_mirror ? NULL : argument->slot,
                                .base = argument->host};
    ppc_hmpp_buffers = buffer;
  }
  ppc_hmpp_view view = {buffer,
                        is_mirror ? (char *)argument->host - buffer->base : 0,
                        argument->host,
                        argument->bytes,
                        argument->element,
                        ppc_hmpp_place_of(site, argument)};
  long long room = argument->room > view.bytes ? argument->room : view.bytes;
  ppc_hmpp_grow(buffer, view.offset + room, view.place);
  return view;
}

void ppc_hmpp_await(const char *owner, const char *label) {
  for (ppc_hmpp_slot *slot = ppc_hmpp_slots; slot; slot = slot->next) {
    if (!slot->awaited.buffer || !ppc_hmpp_same(slot->owner, owner) ||
        (*label && !ppc_hmpp_same(slot->awaited_label, label)))
      continue;
    ppc_hmpp_download(slot->awaited);
    slot->awaited.buffer = NULL;
  }
}

// With a NULL owner, for all.
static void ppc_hmpp_give_up(const char *owner) {
  for (ppc_hmpp_slot *slot = ppc_hmpp_slots; slot; slot = slot->next) {
    ppc_hmpp_buffer *buffer = slot->awaited.buffer;
    if (!buffer || (owner && !ppc_hmpp_same(buffer->owner, owner))) continue;
    if (buffer->is_ahead)
      ppc_hmpp_remark(PPC_HMPP_NEVER_AWAITED, slot->awaited.place, slot->awaited.bytes);
    slot->awaited.buffer = NULL;
  }
  for (ppc_hmpp_buffer *buffer = ppc_hmpp_buffers; buffer; buffer = buffer->next) {
    if (buffer->is_ahead && (!owner || ppc_hmpp_same(buffer->owner, owner)))
      ppc_hmpp_remark(PPC_HMPP_NEVER_DOWNLOADED, buffer->writer, buffer->room);
  }
}

void ppc_hmpp_free_all(const char *owner) {
  ppc_hmpp_give_up(owner);
  for (ppc_hmpp_buffer **link = &ppc_hmpp_buffers, *buffer; (buffer = *link);) {
    if (!ppc_hmpp_same(buffer->owner, owner)) {
      link = &buffer->next;
      continue;
    }
    *link = buffer->next;
    ppc_hmpp_acc_free(buffer->device);
    __builtin_free(buffer);
  }
  for (ppc_hmpp_slot *slot = ppc_hmpp_slots; slot; slot = slot->next) {
    if (!ppc_hmpp_same(slot->owner, owner)) continue;
    slot->was_released = slot->bytes >= 0;
    slot->host = NULL;
    slot->bytes = slot->allocated = -1;
    slot->wanted.line = 0;
  }
}

void ppc_hmpp_settle(void) {
  ppc_hmpp_give_up(NULL);
  for (ppc_hmpp_slot *slot = ppc_hmpp_slots; slot; slot = slot->next) {
    slot->was_released = 0;
    slot->host = NULL;
  }
  for (ppc_hmpp_buffer *buffer = ppc_hmpp_buffers; buffer; buffer = buffer->next) {
    buffer->twin = NULL;
    buffer->twin_sum = 0;
  }
}
