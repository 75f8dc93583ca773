static inline __attribute__((always_inline)) double square(double x) {
  return x * x;  // square
}
