// The real coordinator among simulated ranks, with every delay chosen by dice.
#pragma once

#include <memory>

#include "unit/coordinator/mpi_model.h"
#include "unit/coordinator/rank.h"

extern "C" {
#include "judge/coordinator/coordinator.h"
}

// So long that no choice is made for want of it.
constexpr double kPatient = 1e6;

class Coordinator {
 public:
  struct Finding {
    std::string kind;
    int rank;
    std::string message;
  };

  Coordinator(int ranks, ppc_round round)
      : locator_(ppc_locator_new(false), ppc_locator_free),
        inner_(ppc_coordinator_new(ranks, locator_.get(), Collect, &grants), ppc_coordinator_free) {
    ppc_coordinator_begin(get(), &round);
  }
  Coordinator(Coordinator &&) = delete;

  ppc_coordinator *get() const { return inner_.get(); }

  // From a block of the exact size, in which a sanitizer would notice a read too far.
  bool Receive(int rank, const Event &event) const {
    const std::vector<char> bytes(event.bytes.begin(), event.bytes.end());
    return ppc_coordinator_receive(get(), rank, event.type, bytes.data(), bytes.size());
  }

  std::vector<Finding> TakeFindings() const {
    g_autoptr(GPtrArray) taken = ppc_coordinator_take_findings(get());
    std::vector<Finding> findings;
    for (guint i = 0; i < taken->len; i++) {
      const auto *finding = static_cast<ppc_finding *>(taken->pdata[i]);
      findings.push_back({ppc_kind_name(finding->kind), finding->rank, finding->message->str});
    }
    return findings;
  }

  std::vector<std::pair<int, ppc_event_grant>> grants;  // with their ranks

 private:
  static void Collect(void *list, int rank, const ppc_event_grant *grant) {
    static_cast<decltype(grants) *>(list)->emplace_back(rank, *grant);
  }

  std::unique_ptr<ppc_locator, decltype(&ppc_locator_free)> locator_;
  std::unique_ptr<ppc_coordinator, decltype(&ppc_coordinator_free)> inner_;
};

class Simulation {
 public:
  Simulation(const RandomProgram &program, ppc_round round, unsigned interleaving)
      : coordinator(program.ranks(), round), model(program), dice_(interleaving) {
    for (int rank = 0; rank < program.ranks(); rank++) {
      ranks.emplace_back(program, rank);
      slowness_.push_back(1 << dice_.Below(5));
    }
  }

  // Until nothing more happens. Rank `computing`, if any, begins no call after its first few.
  void Run(int computing = -1, size_t few = 0) {
    const int haste = 1 + dice_.Below(8);
    while (!testing::Test::HasFailure()) {
      std::vector<int> busy;
      const auto can_step = [&](int rank) {
        return ranks[rank].CanStep() && (rank != computing || ranks[rank].position() < few);
      };
      for (int rank = 0; rank < static_cast<int>(ranks.size()); rank++) {
        if (can_step(rank) || !ranks[rank].outbox.empty()) busy.push_back(rank);
      }
      if (busy.empty() && !Update()) return;
      if (busy.empty()) continue;
      int rank = 0;
      do {
        rank = busy[dice_.Below(busy.size())];
      } while (!dice_.OneIn(slowness_[rank]));
      if (can_step(rank) && (ranks[rank].outbox.empty() || dice_.OneIn(3))) {
        ranks[rank].Step(dice_);
      } else {
        Deliver(rank);
        if (dice_.OneIn(haste)) Update();
      }
    }
  }

  // Returns whether anything was granted.
  bool Update() {
    has_ended = ppc_coordinator_update(coordinator.get());
    return PassOnGrants();
  }

  Coordinator coordinator;
  MpiModel model;
  std::deque<Rank> ranks;
  std::vector<std::pair<int, Event>> delivered;  // with their ranks
  bool has_ended = false;                        // by an error

 private:
  void Deliver(int rank) {
    const Event &event = delivered.emplace_back(rank, ranks[rank].outbox.front()).second;
    ranks[rank].outbox.pop_front();
    if (event.posts != nullptr) {
      uint64_t id = 0;
      memcpy(&id, event.bytes.data(), sizeof id);
      posted_[{rank, id}] = event.posts;
      model.Post(rank, *event.posts);
    }
    if (event.cancels != 0) model.Cancel(event.cancels);
    EXPECT_TRUE(coordinator.Receive(rank, event)) << "event " << event.type << " is refused";
    PassOnGrants();
  }

  bool PassOnGrants() {
    const auto grants = std::exchange(coordinator.grants, {});
    for (const auto &[rank, grant] : grants) {
      const auto posted = posted_.extract({rank, grant.id});
      if (posted) model.Grant(*posted.mapped(), grant);
      ranks[rank].inbox.push_back(grant);
    }
    if (!grants.empty()) model.ExpectSendsGrantedWithTheirReceives();
    return !grants.empty();
  }

  Dice dice_;
  std::vector<int> slowness_;
  std::map<std::pair<int, uint64_t>, const Call *> posted_;  // by rank and id
};
