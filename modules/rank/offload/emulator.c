// A device for GCC 12's OpenACC library, which takes this for its NVIDIA plug-in. Kernels run on
// the host, but in memory of their own, so libgomp copies exactly what it would for a GPU. Work
// that is asynchronous is put off until something waits for it.
#include <stdlib.h>
#include <string.h>

#include "rank/link/poison.h"
#include "rank/offload/traffic.h"
#include "rank/worker/device.h"

enum { PLUGIN_VERSION = 1, RUNS_HOST_CODE = 1 << 1, HAS_OPENACC = 1 << 3, NVIDIA = 5 };

typedef struct work {
  struct work *next;
  void (*function)(void *);  // a kernel or a callback; otherwise this is a download
  void *argument;
  bool is_kernel;
  void *to;
  const void *from;
  size_t bytes;
  void *addresses[];  // a kernel's
} work;

typedef struct queue {
  struct queue *next;
  work *first;
  work **end;
} queue;

static queue *queues;

static void copy(void *to, const void *from, size_t bytes, bool is_upload) {
  if (is_upload) ppc_traffic_upload(from, bytes);
  if (!is_upload) ppc_traffic_download(bytes);
  // libgomp copies a constant table back too, into memory that is read-only.
  if (memcmp(to, from, bytes) != 0) memcpy(to, from, bytes);
}

static bool put_off(queue *line, const work *what, void **addresses, size_t count) {
  work *item = ppc_device_alloc(sizeof *item + count * sizeof *addresses);
  if (!item) return false;
  *item = *what;
  if (count > 0) item->argument = memcpy(item->addresses, addresses, count * sizeof *addresses);
  *line->end = item;
  line->end = &item->next;
  return true;
}

// What is `abandoned` only gives back its memory.
static bool drain(queue *line, bool is_abandoned) {
  for (work *item; (item = line->first); free(item)) {
    line->first = item->next;
    if (!line->first) line->end = &line->first;
    if (item->function && !item->is_kernel) item->function(item->argument);
    if (is_abandoned) continue;
    if (item->is_kernel) ppc_device_run(item->function, item->argument);
    if (!item->function) copy(item->to, item->from, item->bytes, false);
  }
  return true;
}

static void finish(ppc_wire_transfers *transfers) {
  for (queue *line = queues; line; line = line->next) drain(line, true);
  ppc_traffic_finish(transfers);
}

__attribute__((constructor)) static void enrol(void) { ppc_device_enrol(NULL, finish); }

#define ENTRY(type, name, ...)                      \
  PPC_EXPORT type GOMP_OFFLOAD_##name(__VA_ARGS__); \
  type GOMP_OFFLOAD_##name(__VA_ARGS__)

ENTRY(unsigned, version, void) { return PLUGIN_VERSION; }
ENTRY(const char *, get_name, void) { return "nvptx"; }
ENTRY(unsigned, get_caps, void) { return RUNS_HOST_CODE | HAS_OPENACC; }
ENTRY(int, get_type, void) { return NVIDIA; }
ENTRY(int, get_num_devices, void) { return 1; }
ENTRY(bool, fini_device, int device) { return true; }
ENTRY(int, load_image, int device, unsigned version, const void *image, void **table) { return 0; }
ENTRY(bool, unload_image, int device, unsigned version, const void *image) { return true; }
ENTRY(size_t, openacc_get_property, int device, int property) { return 0; }
ENTRY(void *, openacc_create_thread_data, int device) { return NULL; }
ENTRY(void, openacc_destroy_thread_data, void *data) {}

// libgomp may exit with the lock that its own exit handler needs, so ours must come first.
ENTRY(bool, init_device, int device) {
  ppc_catch_exit();
  return true;
}

ENTRY(void *, alloc, int device, size_t bytes) {
  void *block = ppc_device_alloc(bytes);
  return block ? ppc_poison(block, bytes) : NULL;
}

ENTRY(bool, free, int device, void *block) {
  free(block);
  return true;
}

ENTRY(bool, host2dev, int device, void *to, const void *from, size_t bytes) {
  copy(to, from, bytes, true);
  return true;
}

ENTRY(bool, dev2host, int device, void *to, const void *from, size_t bytes) {
  copy(to, from, bytes, false);
  return true;
}

ENTRY(void, openacc_exec, void (*kernel)(void *), size_t count, void **on_host, void **addresses) {
  ppc_device_run(kernel, addresses);
}

ENTRY(queue *, openacc_async_construct, int device) {
  queue *line = ppc_device_alloc(sizeof *line);
  if (line) *line = (queue){queues, NULL, &line->first};
  return line ? queues = line : NULL;
}

ENTRY(bool, openacc_async_destruct, queue *line) { return drain(line, false); }
ENTRY(int, openacc_async_test, queue *line) { return drain(line, false); }
ENTRY(bool, openacc_async_synchronize, queue *line) { return drain(line, false); }
ENTRY(bool, openacc_async_serialize, queue *first, queue *then) { return drain(first, false); }

ENTRY(void, openacc_async_queue_callback, queue *line, void (*callback)(void *), void *data) {
  put_off(line, &(work){.function = callback, .argument = data}, NULL, 0);
}

ENTRY(void, openacc_async_exec, void (*kernel)(void *), size_t count, void **on_host,
      void **addresses, unsigned *sizes, void *mapping, queue *line) {
  put_off(line, &(work){.function = kernel, .is_kernel = true}, addresses, count);
}

// From memory that is not pinned, a GPU's driver waits for the queue and takes the data at once.
ENTRY(bool, openacc_async_host2dev, int device, void *to, const void *from, size_t bytes,
      queue *line) {
  drain(line, false);
  copy(to, from, bytes, true);
  return true;
}

ENTRY(bool, openacc_async_dev2host, int device, void *to, const void *from, size_t bytes,
      queue *line) {
  return put_off(line, &(work){.to = to, .from = from, .bytes = bytes}, NULL, 0);
}
