// Sends from C++ containers, and leaves freeing and MPI_Finalize to destructors.
// expect: passed
// options: -n 3
#include <array>
#include <complex>
#include <string>
#include <vector>

#include "../program.h"

namespace {

struct Session {
  Session() {
    MPI_Init(nullptr, nullptr);
    learn_world();
    MPI_Comm_dup(WORLD, &comm);
  }
  Session(const Session &) = delete;
  Session &operator=(const Session &) = delete;
  ~Session() {
    MPI_Comm_free(&comm);
    MPI_Finalize();
  }

  MPI_Comm comm = MPI_COMM_NULL;
};

template <typename Container>
Container FromLeft(const Container &out, MPI_Datatype type, MPI_Comm comm) {
  MPI_Request request;
  MPI_Status status;
  int count;
  MPI_Isend(out.data(), static_cast<int>(out.size()), type, right, 0, comm, &request);
  MPI_Probe(left, 0, comm, &status);
  MPI_Get_count(&status, type, &count);
  Container in(count, {});
  MPI_Recv(in.data(), count, type, left, 0, comm, MPI_STATUS_IGNORE);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  return in;
}

}  // namespace

int main() {
  static const Session session;
  CHECK(FromLeft(std::vector<int>(rank, 7), MPI_INT, session.comm) == std::vector<int>(left, 7));
  CHECK(FromLeft(std::string(rank, 'x'), MPI_CHAR, session.comm) == std::string(left, 'x'));

  // A short string keeps its characters inside itself.
  std::string word = rank == 0 ? "short" : ".....";
  MPI_Bcast(word.data(), static_cast<int>(word.size()), MPI_CHAR, 0, WORLD);
  CHECK(word == "short");

  // The vector moves the handles as it grows.
  std::array<std::complex<double>, 8> in;
  const std::complex<double> out(rank, 1);
  std::vector<MPI_Request> requests;
  for (auto &value : in) {
    MPI_Irecv(&value, 1, MPI_CXX_DOUBLE_COMPLEX, left, 1, WORLD, &requests.emplace_back());
    MPI_Isend(&out, 1, MPI_CXX_DOUBLE_COMPLEX, right, 1, WORLD, &requests.emplace_back());
  }
  MPI_Waitall(static_cast<int>(requests.size()), requests.data(), MPI_STATUSES_IGNORE);
  bool right_everywhere = in.back() == std::complex<double>(left, 1);
  MPI_Allreduce(MPI_IN_PLACE, &right_everywhere, 1, MPI_CXX_BOOL, MPI_LAND, WORLD);
  CHECK(right_everywhere);
  return 0;
}
