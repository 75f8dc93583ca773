// A Kokkos program that knows nothing of Ridgeline.
#include <Kokkos_Core.hpp>
#include <cstdio>

int main(int argc, char** argv) {
  const Kokkos::ScopeGuard kokkos(argc, argv);
  constexpr int length = 100'000;
  const Kokkos::View<double*> x("x", length);
  const Kokkos::View<double*> y("y", length);
  double sum = 0;
  Kokkos::parallel_for("fill", length, [=](int i) { x(i) = i; });
  Kokkos::Profiling::pushRegion("solve");  // solve
  for (int step = 0; step < 10; ++step) {
    Kokkos::parallel_for("axpy", length, [=](int i) { y(i) += 3 * x(i); });                          // axpy
    Kokkos::parallel_reduce("dot", length, [=](int i, double& part) { part += x(i) * y(i); }, sum);  // dot
  }
  Kokkos::Profiling::popRegion();
  Kokkos::parallel_scan("prefix", length, [=](int i, double& part, bool isFinal) {
    part += x(i);
    if (isFinal) y(i) = part;
  });
  std::printf("%g %g\n", sum, y(length - 1));
}
