#include "support/loopback.h"

#include <arpa/inet.h>
#include <pwd.h>
#include <unistd.h>

#include <csignal>

namespace {

int Listen(int *port) {
  const int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto *generic = reinterpret_cast<sockaddr *>(&address);
  if (bind(listener, generic, size) != 0 || listen(listener, 1) != 0 ||
      getsockname(listener, generic, &size) != 0) {
    throw std::runtime_error("cannot listen on loopback");
  }
  *port = ntohs(address.sin_port);
  return listener;
}

std::string FreePort() {
  int port = 0;
  close(Listen(&port));
  return std::to_string(port);
}

}  // namespace

WebServer::WebServer(const Words &bodies) : socket_(Listen(&port_)) {
  thread_ = std::thread([this, bodies] {
    for (const std::string &body : bodies) {
      const int client = accept(socket_, nullptr, nullptr);
      if (client < 0) return;
      std::string request;
      for (char byte = 0; !request.ends_with("\r\n\r\n") && read(client, &byte, 1) == 1;)
        request += byte;
      const std::string reply = "HTTP/1.0 200 OK\r\n\r\n" + body;
      send(client, reply.data(), reply.size(), MSG_NOSIGNAL);
      close(client);
    }
  });
}

WebServer::~WebServer() {
  shutdown(socket_, SHUT_RDWR);
  thread_.join();
  close(socket_);
}

Slurm::Slurm() {
  const std::string home = scratch_.path();
  const std::string user = getpwuid(geteuid())->pw_name;
  WriteFile(scratch_ / "munge.key", std::string(64, 'k') + home);
  fs::permissions(scratch_ / "munge.key", fs::perms::owner_read);
  fs::permissions(scratch_.path(), fs::perms::group_exec, fs::perm_options::add);
  WriteFile(scratch_ / "slurm.conf",
            "ClusterName=test\nSlurmctldHost=localhost(127.0.0.1)\nSlurmctldPort=" + FreePort() +
                "\nSlurmdPort=" + FreePort() + "\nSlurmUser=" + user + "\nSlurmdUser=" + user +
                "\nAuthInfo=socket=" + home + "/munge.socket\nStateSaveLocation=" + home +
                "/state\nSlurmdSpoolDir=" + home + "/spool\nSlurmctldPidFile=" + home +
                "/slurmctld.pid\nSlurmdPidFile=" + home + "/slurmd.pid\n" +
                R"(CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
DefMemPerCPU=100
SchedulerParameters=batch_sched_delay=0,sched_min_interval=0,sched_interval=1
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2 RealMemory=8000
PartitionName=all Nodes=ALL Default=YES State=UP
)");
  fs::create_directory(scratch_ / "state");
  fs::create_directory(scratch_ / "spool");
  const auto start = [this](const Words &words) {
    daemons_.push_back(std::make_unique<Process>(words, variables()));
  };
  start({"/usr/sbin/munged", "--foreground", "--force", "--socket=" + home + "/munge.socket",
         "--key-file=" + home + "/munge.key", "--pid-file=" + home + "/munge.pid",
         "--seed-file=" + home + "/munge.seed"});
  for (int i = 0; i < 100 && !fs::exists(scratch_ / "munge.socket"); i++) usleep(100000);
  start({"/usr/sbin/slurmctld", "-D"});
  start({"/usr/sbin/slurmd", "-D", "-N", "localhost"});
  for (int i = 0; i < 100; i++) {
    if (Execute({"sinfo", "--noheader", "--format=%t"}, variables()).out == "idle\n") return;
    usleep(200000);
  }
  Stop();
  throw std::runtime_error("Slurm did not start");
}

Slurm::~Slurm() { Stop(); }

void Slurm::Stop() {
  for (; !daemons_.empty(); daemons_.pop_back()) {
    kill(daemons_.back()->pid(), SIGTERM);
    daemons_.back()->Wait();
  }
}
