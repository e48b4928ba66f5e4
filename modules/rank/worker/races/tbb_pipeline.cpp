// parallel_pipeline. The task's filters run inside those of another pipeline, which tell
// ThreadSanitizer its three guarantees: an item passes the filters in turn, a serial filter takes
// one item at a time, and an item beyond the limit waits for an earlier one to leave.
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/spin_mutex.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "rank/worker/races/tbb_stand_in.h"

namespace {

// The limit is only an upper one, and ThreadSanitizer needs memory for each token.
constexpr std::size_t kMostTokens = 1024;

// Set by a task's first filter, just before it returns.
thread_local bool has_input_ended;

class Pipeline {
 public:
  Pipeline(const d1::filter_node &root, std::size_t limit)
      : tokens_(std::clamp<std::size_t>(limit, 1, kMostTokens)), idle_(tokens_.size()) {
    AddFilters(root);
    for (Token &token : tokens_) Retire(&token);
  }

  // After a cancellation or an exception, some items are still on their way.
  ~Pipeline() {
    __tsan_acquire(&end_);
    for (const Token &token : tokens_) {
      if (token.item && token.next < filters_.size()) filters_[token.next]->finalize(token.item);
    }
    for (d1::base_filter *filter : filters_) {
      filter->~base_filter();
      std::free(filter);  // See tbb_memory.cpp.
    }
  }

  void Run(d1::task_group_context &group) {
    auto chain = tbb::make_filter<void, Token *>(
        ModeOf(0), [this](tbb::flow_control &control) { return Admit(control); });
    for (std::size_t i = 1; i < filters_.size(); i++) {
      chain = chain & tbb::make_filter<Token *, Token *>(
                          ModeOf(i), [this](Token *token) { return Advance(token); });
    }
    const auto whole =
        chain & tbb::make_filter<Token *, void>(tbb::filter_mode::parallel,
                                                [this](Token *token) { Retire(token); });
    __tsan_release(&start_);
    tbb::parallel_pipeline(tokens_.size(), whole, group);
  }

 private:
  struct Token {
    void *item;
    std::size_t next;  // filter
  };

  // NOLINTNEXTLINE(misc-no-recursion): the filters are the leaves of a tree.
  void AddFilters(const d1::filter_node &node) {
    if (!node.left) return filters_.push_back(node.create_filter());
    AddFilters(*node.left);
    AddFilters(*node.right);
  }

  tbb::filter_mode ModeOf(std::size_t index) const {
    if (filters_[index]->is_ordered()) return tbb::filter_mode::serial_in_order;
    return filters_[index]->is_serial() ? tbb::filter_mode::serial_out_of_order
                                        : tbb::filter_mode::parallel;
  }

  Token *Admit(tbb::flow_control &control) {
    __tsan_acquire(&start_);
    Token *token = TakeOldest();
    *token = {};
    Advance(token);
    if (std::exchange(has_input_ended, false) ||
        (!token->item && !filters_.front()->object_may_be_null())) {
      control.stop();
      Retire(token);
    }
    return token;
  }

  Token *Advance(Token *token) {
    d1::base_filter *filter = filters_[token->next];
    __tsan_acquire(token);
    if (filter->is_serial()) __tsan_acquire(filter);
    const ReleaseOnExit release(&end_);
    token->item = (*filter)(token->item);
    token->next++;
    if (filter->is_serial()) __tsan_release(filter);
    __tsan_release(token);
    return token;
  }

  // ThreadSanitizer does not see this mutex, since this file is not built for it.
  Token *TakeOldest() {
    const tbb::spin_mutex::scoped_lock lock(mutex_);
    return idle_[taken_++ % idle_.size()];
  }

  void Retire(Token *token) {
    const tbb::spin_mutex::scoped_lock lock(mutex_);
    idle_[retired_++ % idle_.size()] = token;
  }

  std::vector<d1::base_filter *> filters_;
  std::vector<Token> tokens_;
  std::vector<Token *> idle_;  // a ring
  std::size_t taken_ = 0;
  std::size_t retired_ = 0;
  tbb::spin_mutex mutex_;
  char start_ = 0;
  char end_ = 0;
};

}  // namespace

STAND_IN(void, ppc_tbb_pipeline,
         "17parallel_pipelineERNS0_2d118task_group_contextEmRKNS2_11filter_nodeE",
         (d1::task_group_context & group, std::size_t limit, const d1::filter_node &root)) {
  Pipeline(root, limit).Run(group);
}

STAND_IN(void, ppc_tbb_end_input, "16set_end_of_inputERNS0_2d111base_filterE",
         (d1::base_filter & filter)) {
  has_input_ended = true;
}
