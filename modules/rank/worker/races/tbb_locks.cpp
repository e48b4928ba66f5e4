// queuing_rw_mutex. oneTBB's other mutexes are in its headers.
#include <oneapi/tbb/queuing_rw_mutex.h>

#include "rank/worker/races/tbb_stand_in.h"

namespace {

using Mutex = tbb::queuing_rw_mutex;
using Lock = Mutex::scoped_lock;

// Readers follow writers, but not each other, so the two release at different addresses. A lock's
// first member points to its mutex.
char *OfWriters(Lock &lock) { return *reinterpret_cast<char **>(&lock); }
char *OfReaders(Lock &lock) { return OfWriters(lock) + 1; }

void NoteTaken(Lock &lock) {
  __tsan_acquire(OfWriters(lock));
  if (lock.is_writer()) __tsan_acquire(OfReaders(lock));
}

void NoteGiven(Lock &lock) { __tsan_release(lock.is_writer() ? OfWriters(lock) : OfReaders(lock)); }

}  // namespace

STAND_IN(void, ppc_tbb_lock, "7acquireERNS0_2d116queuing_rw_mutexERNS3_11scoped_lockEb",
         (Mutex & mutex, Lock &lock, bool writes)) {
  lock.acquire(mutex, writes);
  NoteTaken(lock);
}

STAND_IN(bool, ppc_tbb_try_lock, "11try_acquireERNS0_2d116queuing_rw_mutexERNS3_11scoped_lockEb",
         (Mutex & mutex, Lock &lock, bool writes)) {
  const bool is_taken = lock.try_acquire(mutex, writes);
  if (is_taken) NoteTaken(lock);
  return is_taken;
}

STAND_IN(void, ppc_tbb_unlock, "7releaseERNS0_2d116queuing_rw_mutex11scoped_lockE", (Lock & lock)) {
  NoteGiven(lock);
  lock.release();
}

// Another writer may come between.
STAND_IN(bool, ppc_tbb_upgrade, "17upgrade_to_writerERNS0_2d116queuing_rw_mutex11scoped_lockE",
         (Lock & lock)) {
  NoteGiven(lock);
  const bool was_kept = lock.upgrade_to_writer();
  NoteTaken(lock);
  return was_kept;
}

STAND_IN(bool, ppc_tbb_downgrade, "19downgrade_to_readerERNS0_2d116queuing_rw_mutex11scoped_lockE",
         (Lock & lock)) {
  NoteGiven(lock);
  return lock.downgrade_to_reader();
}
