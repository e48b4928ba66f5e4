// A rank that runs its part of a RandomProgram, and says what its monitor would say.
#pragma once

#include <glib.h>

#include <deque>
#include <map>
#include <set>

#include "unit/coordinator/program.h"

struct Event {
  uint32_t type;
  std::string bytes;
  const Call *posts = nullptr;
  int cancels = 0;  // a label
};

template <typename Head, typename Item = char>
Event EventOf(uint32_t type, const Head &head, const std::vector<Item> &tail = {}) {
  Event event = {type, std::string(reinterpret_cast<const char *>(&head), sizeof head)};
  for (const Item &item : tail)
    event.bytes.append(reinterpret_cast<const char *>(&item), sizeof item);
  return event;
}

class Rank {
 public:
  Rank(const RandomProgram &program, int rank) : program_(program), rank_(rank) {
    for (const uint64_t type : {PPC_BASIC_INT, PPC_BASIC_FLOAT}) {
      outbox.push_back(EventOf(PPC_EVENT_SIGNATURE, type, std::vector{ppc_type_run{type, 1}}));
    }
    for (size_t comm = 0; comm < program.comms.size(); comm++) {
      const std::vector<int> &members = program.comms[comm];
      if (std::ranges::count(members, rank) == 0) continue;
      const ppc_event_comm head = {comm, static_cast<uint32_t>(members.size())};
      outbox.push_back(EventOf(PPC_EVENT_COMM, head, members));
    }
  }

  // What is on its way to the coordinator, and from it.
  std::deque<Event> outbox;
  std::deque<ppc_event_grant> inbox;

  bool CanStep() const { return !inbox.empty() || (IsBlocked() ? has_news_ : !HasFinished()); }

  void Step(Dice &dice) {
    const bool has_work = IsBlocked() ? has_news_ : !HasFinished();
    if (!inbox.empty() && (!has_work || dice.OneIn(2))) {
      ungranted_.erase(inbox.front().id);
      inbox.pop_front();
      grants_seen_++;
    } else if (IsBlocked()) {
      AnnounceWait();
      has_news_ = false;
      return;
    } else if (!Continue()) {
      Begin();
    }
    has_news_ = true;
  }

  size_t position() const { return position_; }
  bool HasFinished() const { return position_ > calls().size(); }
  bool IsReleased() const { return HasFinished() && !IsBlocked(); }

 private:
  const std::vector<Call> &calls() const { return program_.calls[rank_]; }

  std::vector<uint64_t> Missing() const {
    std::vector<uint64_t> ids = awaited_;
    std::erase_if(ids, [&](uint64_t id) { return !ungranted_.contains(id); });
    return ids;
  }

  bool IsBlocked() const {
    const size_t missing = Missing().size();
    return missing > 0 && (mode_ == PPC_WAIT_ALL || missing == awaited_.size());
  }

  void Await(std::vector<uint64_t> ids, ppc_wait_mode mode = PPC_WAIT_ALL) {
    awaited_ = std::move(ids);
    mode_ = mode;
  }

  void AnnounceWait() {
    ppc_event_wait wait = {.grants_seen = grants_seen_, .site = site(), .mode = mode_};
    for (const uint64_t id : Missing()) {
      wait.more = wait.count == PPC_WAIT_IDS ? 1 : 0;
      if (wait.more == 0) wait.ids[wait.count++] = id;
    }
    outbox.push_back(EventOf(PPC_EVENT_WAIT, wait));
  }

  uint32_t site() const { return static_cast<uint32_t>(position_); }

  uint64_t NewId() {
    ungranted_.insert(++last_id_);
    return last_id_;
  }

  void Pause(ppc_pause_kind kind) {
    outbox.push_back(EventOf(PPC_EVENT_PAUSE, ppc_event_pause{NewId(), kind}));
    Await({last_id_});
  }

  // The second half of a call that has two. Returns whether there was one.
  bool Continue() {
    const Call *call = std::exchange(unfinished_, nullptr);
    if (call == nullptr) return false;
    if (call->kind == Call::kWaitany) {
      Pause(Missing().empty() ? PPC_PAUSE_CHOOSE_NOW : PPC_PAUSE_CHOOSE);
    } else {
      ungranted_.insert(last_id_);
      outbox.push_back(Message(*call, last_id_, PPC_RECEIVE_TAKEN));
    }
    return true;
  }

  void Begin() {
    const Call *call = position_ < calls().size() ? &calls()[position_] : nullptr;
    position_++;
    ppc_event_site where = {};
    g_strlcpy(where.call, call != nullptr ? call->name.c_str() : "MPI_Finalize", sizeof where.call);
    outbox.push_back(EventOf(PPC_EVENT_SITE, where));
    Await({});
    if (call == nullptr) {
      Pause(PPC_PAUSE_FINISH);
    } else if (call->kind <= Call::kCollective) {
      Post(*call);
    } else {
      Complete(*call);
    }
  }

  void Post(const Call &call) {
    static const ppc_message_action actions[] = {PPC_SEND, PPC_RECEIVE, PPC_PROBE, PPC_PROBE_NOW,
                                                 PPC_TAKE};
    const uint64_t id = NewId();
    requests_[call.label] = {id, call.kind};
    outbox.push_back(call.kind == Call::kCollective ? Collective(call, id)
                                                    : Message(call, id, actions[call.kind]));
    outbox.back().posts = &call;
    if (call.blocks) Await({id});
    if (call.kind == Call::kMprobe) unfinished_ = &call;
  }

  void Complete(const Call &call) {
    std::vector<uint64_t> ids;
    for (const int label : call.requests) {
      if (!requests_.contains(label)) continue;
      const auto [id, kind] = requests_[label];
      ids.push_back(id);
      if (call.kind != Call::kCancel || !ungranted_.contains(id)) continue;
      outbox.push_back(EventOf(PPC_EVENT_CANCEL, id));
      outbox.back().cancels = label;
      if (kind == Call::kSend) ungranted_.erase(id);
    }
    Await(ids, call.kind == Call::kWaitany ? PPC_WAIT_ANY : PPC_WAIT_ALL);
    if (call.kind == Call::kWaitany && ids.size() > 1) unfinished_ = &call;
  }

  static ppc_amount AmountOf(const Call &call) {
    return {call.type, static_cast<uint64_t>(call.count), call.bytes()};
  }

  Event Message(const Call &call, uint64_t id, ppc_message_action action) const {
    return EventOf(PPC_EVENT_MESSAGE,
                   ppc_event_message{.id = id,
                                     .comm = static_cast<uint64_t>(call.comm),
                                     .amount = AmountOf(call),
                                     .site = site(),
                                     .action = action,
                                     .mode = call.name == "MPI_Bsend" ? PPC_BUFFERED : PPC_STANDARD,
                                     .peer = call.peer,
                                     .peer_number = program_.NumberIn(call.comm, call.peer),
                                     .own_number = program_.NumberIn(call.comm, rank_),
                                     .tag = call.tag});
  }

  Event Collective(const Call &call, uint64_t id) const {
    ppc_event_collective head = {.id = id,
                                 .comm = static_cast<uint64_t>(call.comm),
                                 .site = site(),
                                 .root = call.peer,
                                 .root_number = program_.NumberIn(call.comm, call.peer),
                                 .sends = call.peer == PPC_ANY || call.peer == rank_ ? 1U : 0U,
                                 .receives = call.peer != rank_ ? 1U : 0U};
    g_strlcpy(head.reduction, call.reduction.c_str(), sizeof head.reduction);
    return EventOf(PPC_EVENT_COLLECTIVE, head,
                   std::vector(head.sends + head.receives, AmountOf(call)));
  }

  const RandomProgram &program_;
  int rank_;
  size_t position_ = 0;  // calls begun, of which the last is MPI_Finalize
  const Call *unfinished_ = nullptr;
  uint64_t last_id_ = 0;
  uint64_t grants_seen_ = 0;
  bool has_news_ = false;
  std::map<int, std::pair<uint64_t, Call::Kind>> requests_;  // by label
  std::set<uint64_t> ungranted_;
  std::vector<uint64_t> awaited_;
  ppc_wait_mode mode_ = PPC_WAIT_ALL;
};
