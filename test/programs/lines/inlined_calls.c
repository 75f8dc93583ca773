// Inlined calls whose first instructions run less often, or most of whose instructions run more often, than the call.
enum { n = 100000, sweeps = 20, steps = 50 };

typedef struct {
  double *in, *out, factor;
} Job;

double in[n], out[n];

static inline double shaped(const Job* job, int i) {
  const double t = (job->in[i] * 0.25) + 0.125;
  return t / (t + 3.5);
}

static inline double iterated(double x, int count) {
  for (int step = 0; step < count; step++) x = (x * 0.5) + 1;
  return x;
}

__attribute__((noinline)) void hoisting(const Job* job, int count) {
  for (int i = 0; i < count; i++) {
    const double value = shaped(job, i);  // hoisted
    if (value > 0) job->out[i] = value;
  }
}

__attribute__((noinline)) void looping(int count) {
  for (int i = 0; i < n; i++) {
    const double value = iterated(in[i], count);  // looping
    out[i] = value;
  }
}

int main(int argc, char** argv) {
  (void)argv;
  const Job job = {in, out, argc};
  for (int sweep = 0; sweep < sweeps; sweep++) hoisting(&job, n - 1 + argc);
  looping(steps - 1 + argc);
  return 0;
}
