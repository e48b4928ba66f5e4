// The scheduler calls a task_scheduler_observer from each of its threads, between the call that
// turns it on and the one that turns it off.
#include <oneapi/tbb/task_scheduler_observer.h>

#include "rank/worker/races/tbb_stand_in.h"

namespace {

using Observer = tbb::task_scheduler_observer;

// The scheduler has this in the place of the task's observer.
class Relay final : public Observer {
 public:
  explicit Relay(Observer &inner) : inner_(inner) {}
  Relay(Observer &inner, tbb::task_arena &arena) : Observer(arena), inner_(inner) {}

  void Start() {
    __tsan_release(this);
    observe(true);
  }

  void Stop() {
    observe(false);
    __tsan_acquire(&calls_);
  }

  void on_scheduler_entry(bool is_worker) override {
    Call(&Observer::on_scheduler_entry, is_worker);
  }
  void on_scheduler_exit(bool is_worker) override { Call(&Observer::on_scheduler_exit, is_worker); }

 private:
  void Call(void (Observer::*event)(bool), bool is_worker) {
    __tsan_acquire(this);
    const ReleaseOnExit release(&calls_);
    (inner_.*event)(is_worker);
  }

  Observer &inner_;
  char calls_ = 0;
};

// An observer's private members. It is on while it has a proxy.
struct Members {
  void *methods;
  std::atomic<Relay *> proxy;
  std::intptr_t calls_under_way;
  tbb::task_arena *arena;
};
static_assert(sizeof(Members) == sizeof(Observer));

}  // namespace

STAND_IN(void, ppc_tbb_observe, "7observeERNS0_2d123task_scheduler_observerEb",
         (Observer & observer, bool turns_on)) {
  auto &members = reinterpret_cast<Members &>(observer);
  if (turns_on == (members.proxy != nullptr)) return;
  if (turns_on) {
    members.proxy = members.arena ? new Relay(observer, *members.arena) : new Relay(observer);
    members.proxy.load()->Start();
  } else if (Relay *relay = members.proxy.exchange(nullptr)) {
    relay->Stop();
    delete relay;
  }
}
