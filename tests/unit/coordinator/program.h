// Small random MPI programs, as data.
#pragma once

#include <algorithm>
#include <numeric>
#include <ostream>
#include <random>
#include <string>
#include <vector>

extern "C" {
#include "wire/events.h"
}

// The standard distributions differ between libraries; this replays anywhere.
class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}
  int Below(size_t limit) { return static_cast<int>(engine_() % limit); }
  bool OneIn(int cases) { return Below(cases) == 0; }

 private:
  std::mt19937 engine_;
};

struct Call {
  enum Kind { kSend, kReceive, kProbe, kIprobe, kMprobe, kCollective, kCancel, kWaitall, kWaitany };
  static constexpr int kAmple = 1000;

  Kind kind = kSend;
  std::string name;
  int label = 0;  // Unique in the program. It is also a send's count, which tells messages apart.
  bool blocks = true;
  int comm = 0;
  int peer = PPC_ANY;  // a world rank: the destination, the source or the root
  int tag = PPC_ANY;
  int count = kAmple;
  ppc_basic_id type = PPC_BASIC_INT;
  std::string reduction;
  std::vector<int> requests;  // the labels of what it waits for or cancels

  uint64_t bytes() const { return uint64_t{ppc_basic_types[type].size} * count; }
  bool listens() const { return kind >= kReceive && kind <= kMprobe; }
};

struct Features {
  bool any_source = false;
  bool waitany = false;
  bool races = false;     // MPI_Iprobe and MPI_Cancel, whose results depend on timing by design
  bool disorder = false;  // calls that are lost, swapped or misaddressed
};

// All ranks take the steps in one order, and wait for a request only after both of its sides have
// begun. So a program with none of the features always ends well.
class RandomProgram {
 public:
  RandomProgram(unsigned seed, Features features) : dice_(seed), features_(features) {
    calls.resize(2 + dice_.Below(4));
    open_.resize(calls.size());
    std::vector<int> world(calls.size());
    std::iota(world.begin(), world.end(), 0);
    std::vector<int> part = world;
    for (int i = 1; i < ranks(); i++) std::swap(part[i], part[dice_.Below(i + 1)]);
    part.resize(2 + dice_.Below(ranks() - 1));
    comms = {world, world, part};
    const int laziness = 2 + dice_.Below(20);
    for (int steps = 2 + dice_.Below(24); steps > 0; steps--) {
      const int comm = dice_.OneIn(2) ? 0 : dice_.Below(comms.size());
      AddStep(comm);
      for (int rank = 0; rank < ranks(); rank++) {
        if (dice_.OneIn(laziness)) AddCompletion(rank);
      }
    }
    for (int rank = 0; rank < ranks(); rank++) {
      Add(rank, {.kind = Call::kWaitall, .name = "MPI_Waitall", .requests = Begun(rank)});
    }
    for (int faults = features.disorder ? dice_.Below(3) : 0; faults > 0; faults--) Disturb();
  }

  int ranks() const { return static_cast<int>(calls.size()); }

  int NumberIn(int comm, int rank) const {
    return static_cast<int>(std::ranges::find(comms[comm], rank) - comms[comm].begin());
  }

  std::vector<std::vector<int>> comms;   // the world ranks of each
  std::vector<std::vector<Call>> calls;  // of each rank

 private:
  int Member(int comm) { return comms[comm][dice_.Below(comms[comm].size())]; }

  void Add(int rank, Call call) {
    call.label = ++labels_;
    if (call.kind == Call::kSend) call.count = call.label;
    if (!call.blocks && call.name != "MPI_Bsend") open_[rank].push_back(call);
    calls[rank].push_back(call);
  }

  std::vector<int> Begun(int rank) const {
    std::vector<int> labels;
    for (const Call &call : calls[rank]) {
      if (!call.blocks && call.name != "MPI_Bsend") labels.push_back(call.label);
    }
    return labels;
  }

  void AddStep(int comm) {
    const int kind = dice_.Below(10);
    if (kind == 0) {
      AddCollective(comm);
    } else if (kind == 1 && features_.any_source) {
      AddFanIn(comm);
    } else if (kind == 2 && features_.waitany && comms[comm].size() > 2) {
      AddRelay(comm);
    } else {
      AddMessage(comm);
    }
  }

  static Call Transfer(const std::string &name, int comm, int peer, int tag) {
    return {.kind = name.ends_with("end") ? Call::kSend : Call::kReceive,
            .name = name,
            .blocks = !name.starts_with("MPI_I"),
            .comm = comm,
            .peer = peer,
            .tag = tag};
  }

  // With every sender there, a choice need not wait. A cancelled wildcard leaves them to the rest.
  void AddFanIn(int comm) {
    const int to = Member(comm);
    const int tag = dice_.Below(4);
    const bool cancels = features_.races && dice_.OneIn(2);
    if (cancels) Add(to, Transfer("MPI_Irecv", comm, PPC_ANY, tag));
    const Call cancel = {.kind = Call::kCancel, .name = "MPI_Cancel", .requests = {labels_}};
    for (const int from : comms[comm]) {
      if (from == to) continue;
      Add(from, Transfer("MPI_Isend", comm, to, tag));
      Add(to, Transfer("MPI_Irecv", comm, cancels ? from : PPC_ANY, tag));
    }
    if (cancels) Add(to, cancel);
  }

  // One request of the MPI_Waitany can only complete after it has returned.
  void AddRelay(int comm) {
    const int early = comms[comm][1];
    const int middle = comms[comm][0];
    const int late = comms[comm][2];
    Add(middle, Transfer("MPI_Irecv", comm, early, 0));
    Add(middle, Transfer("MPI_Irecv", comm, late, 0));
    open_[middle].resize(open_[middle].size() - 2);
    Add(middle,
        {.kind = Call::kWaitany, .name = "MPI_Waitany", .requests = {labels_ - 1, labels_}});
    Add(early, Transfer("MPI_Send", comm, middle, 0));
    Add(middle, Transfer("MPI_Send", comm, late, 0));
    Add(late, Transfer("MPI_Recv", comm, middle, 0));
    Add(late, Transfer("MPI_Send", comm, middle, 0));
  }

  void AddMessage(int comm) {
    const int from = Member(comm);
    const int to = dice_.OneIn(2) ? comms[comm][0] : Member(comm);  // Wildcards need a crowd.
    const int tag = dice_.Below(2);
    const int mode = from == to ? 1 + dice_.Below(2) : dice_.Below(3);
    const Call send = {.name = std::vector{"MPI_Send", "MPI_Isend", "MPI_Bsend"}[mode],
                       .blocks = mode == 0,
                       .comm = comm,
                       .peer = to,
                       .tag = tag};
    const auto listener = [&](Call::Kind kind, const char *name) {
      return Call{.kind = kind,
                  .name = name,
                  .blocks = name != std::string("MPI_Irecv"),
                  .comm = comm,
                  .peer = features_.any_source && dice_.OneIn(2) ? PPC_ANY : from,
                  .tag = dice_.OneIn(3) ? PPC_ANY : tag};
    };
    if (dice_.OneIn(2)) {
      Add(to, listener(Call::kReceive, "MPI_Irecv"));
      Add(from, send);
      return;
    }
    Add(from, send);
    if (dice_.OneIn(4)) Add(to, listener(Call::kProbe, "MPI_Probe"));
    if (features_.races && dice_.OneIn(3)) Add(to, listener(Call::kIprobe, "MPI_Iprobe"));
    Add(to, dice_.OneIn(4) ? listener(Call::kMprobe, "MPI_Mprobe")
                           : listener(Call::kReceive, "MPI_Recv"));
  }

  // A communicator has one kind of them, so that disorder makes no mismatch.
  void AddCollective(int comm) {
    Call call = {.kind = Call::kCollective, .name = "MPI_Ibcast", .comm = comm, .count = 2};
    if (comm == 1) {
      call.name = "MPI_Iallreduce";
      call.reduction = "MPI_SUM";
    } else {
      call.peer = comms[comm][0];
    }
    for (const int member : comms[comm]) {
      call.blocks = dice_.OneIn(2);
      Add(member, call);
    }
  }

  // A request takes part in one of these at most, so none depends on what an earlier one chose.
  void AddCompletion(int rank) {
    Call call = {.kind = Call::kWaitall, .name = "MPI_Waitall"};
    if (features_.waitany && dice_.OneIn(2)) call = {.kind = Call::kWaitany, .name = "MPI_Waitany"};
    if (features_.races && dice_.OneIn(3)) call = {.kind = Call::kCancel, .name = "MPI_Cancel"};
    std::erase_if(open_[rank], [&](const Call &request) {
      const bool may = call.kind != Call::kCancel ||
                       (call.requests.empty() && request.kind != Call::kCollective);
      if (!may || dice_.OneIn(4)) return false;
      call.requests.push_back(request.label);
      return true;
    });
    if (!call.requests.empty()) Add(rank, call);
  }

  void Disturb() {
    std::vector<Call> &own = calls[dice_.Below(ranks())];
    if (own.empty()) return;
    const auto call = own.begin() + dice_.Below(own.size());
    const bool is_message = call->kind == Call::kSend || call->listens();
    const int fault = dice_.Below(is_message ? 6 : 4);
    if (fault == 0) own.erase(call);
    if (fault >= 1 && fault <= 3) std::swap(*call, own[dice_.Below(own.size())]);
    if (fault == 4) call->tag = dice_.Below(3);
    if (fault == 5) call->peer = Member(call->comm);
  }

  Dice dice_;
  Features features_;
  int labels_ = 0;
  std::vector<std::vector<Call>> open_;
};

inline std::ostream &operator<<(std::ostream &out, const Call &call) {
  out << "#" << call.label << " " << call.name;
  for (const int request : call.requests) out << " #" << request;
  if (call.kind > Call::kCollective) return out;
  out << " comm " << call.comm << ", peer " << call.peer << ", tag " << call.tag << ", "
      << call.count << " x " << ppc_basic_types[call.type].name << " " << call.reduction;
  return out << (call.kind == Call::kCollective && call.blocks ? " and MPI_Wait" : "");
}

inline std::ostream &operator<<(std::ostream &out, const RandomProgram &program) {
  for (size_t comm = 0; comm < program.comms.size(); comm++) {
    out << "comm " << comm << ":";
    for (const int member : program.comms[comm]) out << " " << member;
    out << "\n";
  }
  for (int rank = 0; rank < program.ranks(); rank++) {
    out << "rank " << rank << ":\n";
    for (const Call &call : program.calls[rank]) out << "  " << call << "\n";
  }
  return out;
}
