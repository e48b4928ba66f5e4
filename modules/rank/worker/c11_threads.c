// C11's threads, on pthreads. The C library's own go round pthread_create and pthread_mutex_lock,
// so neither the worker nor a sanitizer would see them. Its types have the layout of these.
#include <errno.h>
#include <ppc/task.h>
#include <pthread.h>
#include <stdlib.h>
#include <threads.h>

#define MUTEX(pointer) ((pthread_mutex_t *)(pointer))
#define CONDITION(pointer) ((pthread_cond_t *)(pointer))

static int status_of(int failure) {
  if (failure == EBUSY) return thrd_busy;
  if (failure == ETIMEDOUT) return thrd_timedout;
  if (failure == ENOMEM) return thrd_nomem;
  return failure ? thrd_error : thrd_success;
}

typedef struct {
  thrd_start_t body;
  void *argument;
} start;

static void *run_start(void *data) {
  start given = *(start *)data;
  free(data);
  return (void *)(intptr_t)given.body(given.argument);
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's are reserved names.
PPC_EXPORT int thrd_create(thrd_t *thread, thrd_start_t body, void *argument) {
  start *given = malloc(sizeof *given);
  if (!given) return thrd_nomem;
  *given = (start){body, argument};
  int failure = pthread_create(thread, NULL, run_start, given);
  if (failure) free(given);
  return status_of(failure);
}

PPC_EXPORT int thrd_join(thrd_t thread, int *result) {
  void *returned = NULL;
  int failure = pthread_join(thread, &returned);
  if (result && !failure) *result = (int)(intptr_t)returned;
  return status_of(failure);
}

PPC_EXPORT int thrd_detach(thrd_t thread) { return status_of(pthread_detach(thread)); }

PPC_EXPORT void thrd_exit(int result) { pthread_exit((void *)(intptr_t)result); }

PPC_EXPORT void call_once(once_flag *flag, void (*body)(void)) {
  pthread_once((pthread_once_t *)flag, body);
}

PPC_EXPORT int mtx_init(mtx_t *mutex, int type) {
  pthread_mutexattr_t attributes;
  pthread_mutexattr_init(&attributes);
  if (type & mtx_recursive) pthread_mutexattr_settype(&attributes, PTHREAD_MUTEX_RECURSIVE);
  return status_of(pthread_mutex_init(MUTEX(mutex), &attributes));
}

PPC_EXPORT int mtx_lock(mtx_t *mutex) { return status_of(pthread_mutex_lock(MUTEX(mutex))); }

PPC_EXPORT int mtx_trylock(mtx_t *mutex) { return status_of(pthread_mutex_trylock(MUTEX(mutex))); }

PPC_EXPORT int mtx_timedlock(mtx_t *mutex, const struct timespec *until) {
  return status_of(pthread_mutex_timedlock(MUTEX(mutex), until));
}

PPC_EXPORT int mtx_unlock(mtx_t *mutex) { return status_of(pthread_mutex_unlock(MUTEX(mutex))); }

PPC_EXPORT void mtx_destroy(mtx_t *mutex) { pthread_mutex_destroy(MUTEX(mutex)); }

PPC_EXPORT int cnd_init(cnd_t *condition) {
  return status_of(pthread_cond_init(CONDITION(condition), NULL));
}

PPC_EXPORT int cnd_signal(cnd_t *condition) {
  return status_of(pthread_cond_signal(CONDITION(condition)));
}

PPC_EXPORT int cnd_broadcast(cnd_t *condition) {
  return status_of(pthread_cond_broadcast(CONDITION(condition)));
}

PPC_EXPORT int cnd_wait(cnd_t *condition, mtx_t *mutex) {
  return status_of(pthread_cond_wait(CONDITION(condition), MUTEX(mutex)));
}

PPC_EXPORT int cnd_timedwait(cnd_t *condition, mtx_t *mutex, const struct timespec *until) {
  return status_of(pthread_cond_timedwait(CONDITION(condition), MUTEX(mutex), until));
}

PPC_EXPORT void cnd_destroy(cnd_t *condition) { pthread_cond_destroy(CONDITION(condition)); }
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
