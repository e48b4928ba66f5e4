#include <array>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <thread>
#include <vector>

namespace {

struct Body {
  double x, y, mass;
};

std::array<double, 2> Acceleration(const std::vector<Body> &bodies, const Body &of) {
  std::array<double, 2> total{};
  for (const Body &other : bodies) {
    const double dx = other.x - of.x;
    const double dy = other.y - of.y;
    const double square = dx * dx + dy * dy + 0.01;
    total[0] += other.mass * dx / (square * std::sqrt(square));
    total[1] += other.mass * dy / (square * std::sqrt(square));
  }
  return total;
}

}  // namespace

int main() {
  size_t count = 0;
  std::cin >> count;
  std::vector<Body> bodies(count);
  for (Body &body : bodies) std::cin >> body.x >> body.y >> body.mass;
  std::vector<std::array<double, 2>> pulls(count);
  std::vector<std::thread> threads(std::thread::hardware_concurrency());
  for (size_t t = 0; t < threads.size(); t++) {
    threads[t] = std::thread([&, t] {
      for (size_t i = t; i < count; i += threads.size()) pulls[i] = Acceleration(bodies, bodies[i]);
    });
  }
  for (std::thread &thread : threads) thread.join();
  std::cout << std::fixed << std::setprecision(6);
  for (size_t i = count; i-- > 0;)
    std::cout << i << ' ' << pulls[i][0] << ' ' << pulls[i][1] << '\n';
}
