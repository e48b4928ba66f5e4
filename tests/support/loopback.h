// Servers that a test starts on loopback, and stops.
#pragma once

#include <thread>

#include "support/process.h"

// Answers one request after another with the next of `bodies`.
class WebServer {
 public:
  explicit WebServer(const Words &bodies);
  ~WebServer();
  WebServer(const WebServer &) = delete;
  WebServer &operator=(const WebServer &) = delete;

  std::string url() const { return "http://127.0.0.1:" + std::to_string(port_); }

 private:
  int port_ = 0;
  int socket_;
  std::thread thread_;
};

// One node of two processors, with its own munge.
class Slurm {
 public:
  Slurm();
  ~Slurm();
  Slurm(const Slurm &) = delete;
  Slurm &operator=(const Slurm &) = delete;

  // For its clients.
  Variables variables() const { return {{"SLURM_CONF", scratch_ / "slurm.conf"}}; }

 private:
  void Stop();

  Scratch scratch_;
  std::vector<std::unique_ptr<Process>> daemons_;
};
