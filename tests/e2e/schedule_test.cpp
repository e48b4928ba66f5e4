// A random matched schedule of calls passes, and fails once any one call is broken.
// This is for the wrappers, on real MPI; unit/coordinator_test.cpp searches the matching itself.
#include <gmock/gmock.h>

#include <array>
#include <numeric>
#include <random>

#include "support/process.h"
#include "support/program.h"

namespace {

enum Fault { kDropCall, kDropWait, kTag, kType, kCount, kRoot, kOperator, kFaults };

constexpr int kSteps = 30;

struct Type {
  std::string element;
  std::string name;
};

// The derived type is last, since the predefined operators do not take it. MPI_FLOAT is kept for
// breaking a call.
const std::array<Type, 4> kTypes = {
    {{"int", "MPI_INT"}, {"double", "MPI_DOUBLE"}, {"long", "MPI_LONG"}, {"int", "strided"}}};

struct Communicator {
  std::string name;
  std::vector<int> members;  // world ranks, at least two

  int size() const { return static_cast<int>(members.size()); }
};

// One line of one rank. The fields stand for $tag, $type and so on in the text.
struct Call {
  int rank = 0;
  std::string text;
  std::map<std::string, std::string> fields;
  std::map<Fault, std::pair<std::string, std::string>> wrong_fields;
  Fault dropping = kFaults;  // the fault that leaving it out would be, if any

  bool Admits(Fault fault) const { return fault == dropping || wrong_fields.contains(fault); }
};

std::string Substitute(std::string text, const std::map<std::string, std::string> &fields) {
  for (const auto &[name, value] : fields) {
    for (size_t at; (at = text.find("$" + name)) != std::string::npos;) {
      text.replace(at, name.size() + 1, value);
    }
  }
  return text;
}

// All ranks take the steps in one order, and wait for a request only after both of its sides have
// begun. So the earliest unfinished step can always finish, with no buffering.
class Schedule {
 public:
  explicit Schedule(unsigned seed) : random_(seed), ranks_(2 + Below(4)) {
    world_.members.resize(ranks_);
    std::iota(world_.members.begin(), world_.members.end(), 0);
    part_.members = world_.members;
    for (int i = 1; i < ranks_; i++) std::swap(part_.members[i], part_.members[Below(i + 1)]);
    part_.members.resize(2 + Below(ranks_ - 1));
    while (steps_ < kSteps || !AdmitsEveryFault()) AddStep();
    while (!pending_.empty()) Complete(0);
  }

  int ranks() const { return ranks_; }

  void Break(Fault fault) {
    std::vector<Call *> candidates;
    for (Call &call : calls_) {
      if (call.Admits(fault)) candidates.push_back(&call);
    }
    Call &call = *candidates[Below(candidates.size())];
    if (fault == call.dropping) {
      call.text = "{} // broken: " + call.text;
    } else {
      const auto &[field, value] = call.wrong_fields[fault];
      call.fields[field] = value;
      call.text += " // broken: " + field;
    }
    // The monitor has to find the fault, not the program's own checks.
    std::erase_if(calls_, [](const Call &other) { return other.text.starts_with("CHECK"); });
  }

  std::string Source() const {
    std::string source = "#include \"" + SourcePath("tests/programs/program.h").string() + "\"\n" +
                         buffers_ + "PROGRAM() {\nint key = -1;\n";
    for (int i = 0; i < part_.size(); i++) {
      source += Line({part_.members[i], "key = $key;", {{"key", std::to_string(i)}}});
    }
    source += R"(MPI_Comm part;
MPI_Datatype strided;
MPI_Comm_split(WORLD, key < 0 ? MPI_UNDEFINED : 0, key, &part);
MPI_Type_vector(2, 1, 2, MPI_INT, &strided);
MPI_Type_commit(&strided);
)";
    for (const Call &call : calls_) source += Line(call);
    return source + "MPI_Type_free(&strided);\nif (key >= 0) MPI_Comm_free(&part);\n}\n";
  }

 private:
  enum Form { kBlocking, kNonblocking, kPersistent };

  static std::string Line(const Call &call) {
    return "if (rank == " + std::to_string(call.rank) + ") " + Substitute(call.text, call.fields) +
           "\n";
  }

  // The standard distributions differ between libraries; this replays anywhere.
  int Below(size_t limit) { return static_cast<int>(random_() % limit); }

  bool AdmitsEveryFault() const {
    for (int fault = 0; fault < kFaults; fault++) {
      const auto admits = [&](const Call &call) { return call.Admits(static_cast<Fault>(fault)); };
      if (std::none_of(calls_.begin(), calls_.end(), admits)) return false;
    }
    return true;
  }

  void AddStep() {
    steps_++;
    const Communicator &comm = Below(3) == 0 ? part_ : world_;
    if (Below(3) == 0) {
      AddCollective(comm);
    } else {
      AddMessage(comm);
    }
    while (!pending_.empty() && Below(2) == 0) Complete(Below(pending_.size()));
  }

  // Each step has buffers and a tag of its own. Returns what its calls share.
  Call Prepare(const Communicator &comm, const Type &type) {
    const int count = 1 + Below(4);
    Call call;
    call.fields = {{"step", std::to_string(steps_)},
                   {"comm", comm.name},
                   {"element", type.element},
                   {"type", type.name},
                   {"count", std::to_string(count)}};
    call.wrong_fields = {{kType, {"type", "MPI_FLOAT"}},
                         {kCount, {"count", std::to_string(count + 1)}}};
    buffers_ += Substitute(
        "$element out$step[100] = {$step}, in$step[100];\nMPI_Request request$step = "
        "MPI_REQUEST_NULL;\n",
        call.fields);
    return call;
  }

  void AddMessage(const Communicator &comm) {
    const int from = Below(comm.size());
    const int to = (from + 1 + Below(comm.size() - 1)) % comm.size();
    Call send = Prepare(comm, kTypes[Below(kTypes.size())]);
    Call receive = send;

    // The unique tag makes any source safe, and the order of messages makes any tag safe.
    const int wildcard = Below(4);
    receive.rank = comm.members[to];
    receive.fields["peer"] = wildcard == 0 ? "MPI_ANY_SOURCE" : std::to_string(from);
    receive.fields["tag"] = wildcard == 1 ? "MPI_ANY_TAG" : std::to_string(steps_);
    receive.wrong_fields.erase(kCount);  // A longer receive is legal.
    send.rank = comm.members[from];
    send.fields["peer"] = std::to_string(to);
    send.fields["tag"] = std::to_string(steps_);
    if (wildcard != 1) send.wrong_fields[kTag] = {"tag", "0"};

    const std::string arguments = "$step, $count, $type, $peer, $tag, $comm";
    const std::string mode = Below(3) == 0 ? "Ssend" : "Send";
    Add(send, static_cast<Form>(Below(3)), mode, "out" + arguments);
    Add(receive, static_cast<Form>(Below(3)), "Recv", "in" + arguments, "in$step[0] == $step");
  }

  void AddCollective(const Communicator &comm) {
    const std::string blocks = "out$step, $count, $type, in$step, $count, $type, ";
    const std::string reduction = "out$step, in$step, $count, $type, $op, ";
    const std::vector<std::pair<std::string, std::string>> collectives = {
        {"Barrier", ""},
        {"Bcast", "out$step, $count, $type, $root, "},
        {"Gather", blocks + "$root, "},
        {"Scatter", blocks + "$root, "},
        {"Allgather", blocks},
        {"Alltoall", blocks},
        {"Reduce", reduction + "$root, "},
        {"Allreduce", reduction},
        {"Scan", reduction}};
    const auto &collective = collectives[Below(collectives.size())];
    const auto takes = [&](const char *field) {
      return collective.second.find(field) != std::string::npos;
    };
    const int root = Below(comm.size());
    Call call = Prepare(comm, kTypes[Below(kTypes.size() - (takes("$op") ? 1 : 0))]);
    call.fields["root"] = std::to_string(root);
    call.fields["op"] = "MPI_SUM";
    if (!takes("$count")) call.wrong_fields.clear();
    if (takes("$op")) call.wrong_fields[kOperator] = {"op", "MPI_MAX"};
    if (takes("$root"))
      call.wrong_fields[kRoot] = {"root", std::to_string((root + 1) % comm.size())};
    const Form form = static_cast<Form>(Below(2));
    for (const int member : comm.members) {
      call.rank = member;
      Add(call, form, collective.first, collective.second + "$comm");
    }
  }

  // `condition` holds once the call is complete.
  void Add(Call call, Form form, std::string name, const std::string &arguments,
           const std::string &condition = "") {
    const auto follower = [&](const std::string &text, Fault dropping = kFaults) {
      return Call{call.rank, text, call.fields, {}, dropping};
    };
    std::string last = ", &request$step";
    if (form == kBlocking) last = name == "Recv" ? ", MPI_STATUS_IGNORE" : "";
    if (form == kNonblocking) name = "I" + (static_cast<char>(tolower(name[0])) + name.substr(1));
    if (form == kPersistent) name += "_init";
    call.text = "MPI_" + name + "(" + arguments + last + ");";
    if (form != kPersistent) call.dropping = kDropCall;
    calls_.push_back(call);
    if (form == kPersistent) calls_.push_back(follower("MPI_Start(&request$step);", kDropCall));

    // Without its wait, a persistent request is freed while active, which is legal.
    std::vector<Call> ending;
    if (form != kBlocking) {
      ending.push_back(follower("MPI_Wait(&request$step, MPI_STATUS_IGNORE);",
                                form == kPersistent ? kFaults : kDropWait));
    }
    if (form == kPersistent) ending.push_back(follower("MPI_Request_free(&request$step);"));
    if (!condition.empty()) ending.push_back(follower("CHECK(" + condition + ");"));
    pending_.push_back(ending);
    if (form == kBlocking) Complete(pending_.size() - 1);
  }

  void Complete(size_t index) {
    calls_.insert(calls_.end(), pending_[index].begin(), pending_[index].end());
    pending_.erase(pending_.begin() + static_cast<ptrdiff_t>(index));
  }

  std::mt19937 random_;
  int ranks_;
  int steps_ = 0;
  Communicator world_{"WORLD"};
  Communicator part_{"part"};
  std::string buffers_;
  std::vector<Call> calls_;
  std::vector<std::vector<Call>> pending_;
};

Outcome RunMonitored(const Schedule &schedule) {
  const Scratch scratch;
  WriteFile(scratch / "schedule.c", schedule.Source());
  CompileProgram(scratch / "schedule.c", scratch / "schedule");
  return PpcJson({"mpirun", "-n", std::to_string(schedule.ranks()), scratch / "schedule"});
}

class RandomSchedule : public testing::TestWithParam<int> {};

TEST_P(RandomSchedule, PassesUntilOneCallIsBroken) {
  Schedule schedule(GetParam());
  const Outcome matched = RunMonitored(schedule);
  ASSERT_EQ(matched.status, 0) << matched << schedule.Source();
  EXPECT_EQ(matched.json["findings"].size(), 0U) << matched << schedule.Source();

  schedule.Break(static_cast<Fault>(GetParam() % kFaults));
  const Outcome broken = RunMonitored(schedule);
  SCOPED_TRACE(testing::Message() << broken << schedule.Source());
  ASSERT_EQ(broken.status, 1);
  const Json finding = broken.finding();
  EXPECT_THAT(finding["kind"].text(), testing::AnyOf("deadlock", "collective_mismatch",
                                                     "type_mismatch", "unmatched_message", "leak"));
  EXPECT_THAT(finding["file"].text(), testing::EndsWith("schedule.c"));
  EXPECT_GT(finding["line"].number(), 0);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomSchedule, testing::Range<int>(0, kFaults));

}  // namespace
