import assert from "node:assert/strict";
import { NestIndex } from "../../../server/source/nest-index";
import type { Language } from "../../../server/source/syntax";

/** The nests round the line with `HERE` must begin on the lines with `NEST`. */
function check(source: string, language: Language = "c"): void {
  const linesWith = (word: string) =>
    source.split("\n").flatMap((text, index) => (text.includes(word) ? index + 1 : []));
  const nests = new NestIndex(source, language, linesWith("START")).nestsAt(linesWith("HERE")[0]);
  assert.deepEqual(
    nests.map(({ line }) => line),
    linesWith("NEST"),
  );
}

const inC = (body: string) => check(`void run() {${body}\n}`);
const inFortran = (body: string) => check(`subroutine run${body}\nend subroutine`, "fortran");

describe("the nest that someone would tune", () => {
  it("is a whole sweep, apart from the time steps round it", () => {
    inC(`
      for (int t = 0; t < steps; t++) // NEST
        for (int i = 1; i < n; i++) // NEST
          for (int j = 1; j < n; j++) {
            const int x = i * n + j;
            v[x] = u[x - 1] + sin(t * dt); // HERE
          }`);
    inFortran(`
      do t = 1, steps ! NEST
        do j = 1, n ! NEST
          do i = 1, n
            v(i, j) = u(i, j) * exp(-t * dt) ! HERE
          end do
        end do
      end do`);
  });

  it("does not take the choice of a buffer, or a line of output, for other data", () => {
    inC(`
      for (int t = 0; t < steps; t++) { // NEST
        const int now = t % 2;
        for (int i = 1; i < n; i++) { // NEST
          u[1 - now][i] = u[now][i - 1] + u[(t + 1) & 1][i]; // HERE
          if (t == 0) printf("%d", seen[t]);
        }
        times[t] = clock();
      }`);
  });

  it("includes a loop that fetches an element for the inner one, or sets its bounds", () => {
    inC(`
      for (int i = 0; i < n; i++) { // NEST
        const double xi = x[i];
        for (int j = 0; j < n; j++) force += x[j] - xi; // HERE
      }`);
    inC(`
      for (auto& row : rows) // NEST
        for (double& value : row) value *= 2; // HERE`);
    inFortran(`
      do row = 1, n ! NEST
        do entry = starts(row), starts(row + 1) - 1
          s = s + values(entry) ! HERE
        end do
      end do`);
  });

  it("includes the loops over a fractal's pixels", () => {
    inC(`
      for (int y = 0; y < h; y++) // NEST
        for (int x = 0; x < w; x++) {
          double cr = x * dx, ci = y * dy, zr = 0, zi = 0;
          while (zr * zr + zi * zi < 4) {
            zi = 2 * zr * zi + ci + cr; // HERE
          }
        }`);
  });

  it("includes a loop over three coordinates, which works on scratch space", () => {
    inC(`
      for (int i = 0; i < n; i++) { // NEST
        for (int m = 0; m < 3; m++) dr[m] = 0; // HERE
        for (int j = 0; j < n; j++) f[i] += r[j];
      }`);
    inFortran(`
      do i = 1, n ! NEST
        do m = 1, ndim
          dr(m) = 0 ! HERE
        end do
      end do`);
  });

  it("keeps the sweeps of a time step apart, although one of them writes a history", () => {
    inC(`
      for (int t = 0; t < steps; t++) { // NEST
        for (int i = 0; i < n; i++) u[i] *= 2;
        for (int i = 0; i < n; i++) history[t][i] = u[i]; // NEST HERE
      }`);
  });

  it("holds its directives, which start and end the threads", () => {
    inC(`
      #pragma omp parallel for // HERE
      for (int i = 0; i < n; i++) // NEST
        u[i] = 0;`);
    inFortran(`
      !$omp parallel do
      do i = 1, n ! NEST
        u(i) = 0
      end do
      !$omp end parallel do ! HERE`);
    inFortran(`
      do i = 1, n
        u(i) = 0
      end do
      call next() ! HERE`);
  });

  it("does not reach over a marker", () => {
    inC(`
      for (int i = 0; i < n; i++) { // NEST
        START("row");
        for (int j = 0; j < n; j++) u[i][j] = 0; // NEST HERE
      }`);
  });
});

describe("a loop that passes its counter to a routine", () => {
  function feeds(source: string, language: Language = "c"): boolean {
    const lineOf = (word: string) => source.split("\n").findIndex((text) => text.includes(word)) + 1;
    const index = new NestIndex(source, language);
    return index.feedsLine(lineOf("CALL"), index.calleeAt(lineOf("HERE")));
  }
  const calling = (call: string, parameters: string, body: string) =>
    feeds(`void step(${parameters}) {
      for (int j = 0; j < n; j++) { ${body}; } // HERE
    }
    void run() {
      for (int t = 0; t < steps; t++)
        ${call}; // CALL
    }`);

  it("only repeats it, if the counter is a mere number there", () => {
    assert.equal(calling("step(u, (double)t)", "double* a, double s", "a[j] += s"), false);
    assert.equal(calling("step(at(u, 0), t * dt)", "Grid& a, double now = 0", "a.v[j] = sin(now)"), false);
    const fortran = `subroutine step(u, t)
        u(1:n) = u(1:n) * exp(-t * dt) ! HERE
      end subroutine
      program run
        do t = 1, steps
          call step(u, t) ! CALL
        end do
      end program`;
    assert.equal(feeds(fortran, "fortran"), false);
    assert.equal(feeds(fortran.replace("u(1:n) =", "u(1:n, t) ="), "fortran"), true);
  });

  it("is told apart also where it stands on the line of the call", () => {
    const feedsOwnLine = (call: string) =>
      new NestIndex(`void run() {\n  for (int t = 0; t < steps; t++) ${call};\n}`, "c").feedsLine(2);
    assert.deepEqual(["sweep(u)", "sweep(u[t])"].map(feedsOwnLine), [false, true]);
  });

  it("gives it other data, if that is an index, an address or an element", () => {
    assert.equal(calling("step(u, t)", "double* a, int row", "int k = row * n + j; a[k] = 0"), true);
    assert.equal(calling("step(u + t * n)", "double* a", "a[j] = 0"), true);
    assert.equal(calling("step(u, x[t])", "double* a, double s", "a[j] += s"), true);
    assert.equal(calling("step(t)", "double c", "z = z * z + c"), true);
  });
});

describe("the key of a nest", () => {
  const keyOf = (source: string) => {
    const line = source.split("\n").findIndex((text) => text.includes("HERE")) + 1;
    return new NestIndex(source, "c").nestsAt(line).at(-1)?.key;
  };
  const sweep = "for (int i = 0; i < n; i++)\n for (int j = 0; j < n; j++) v[i][j] = u[i][j]; // HERE\n";

  it("outlasts edits above it, even a new loop over the same array", () => {
    const clearing = "for (int i = 0; i < n; i++) v[i][0] = 0;\n";
    assert.equal(keyOf(`void other() {}\n\nvoid run() {\n${clearing}${sweep}}`), keyOf(`void run() {\n${sweep}}`));
  });

  it("outlasts an interchange and blocking", () => {
    const blocked = `for (int jj = 0; jj < n; jj += 64)\n for (int i = 0; i < n; i++) {\n const double* row = u[i];
      for (int j = jj; j < jj + 64; j++) v[i][j] = row[j]; // HERE\n}\n`;
    assert.equal(keyOf(`void run() {\n${blocked}}`), keyOf(`void run() {\n${sweep}}`));
  });

  it("has the name of a routine that is on one line", () => {
    const index = new NestIndex("static void fill(void) { REPEAT(u[i] = 0); }\nint main() {}", "c");
    assert.deepEqual([index.statementAt(1).routine, index.routineAt(2)], ["fill", "main"]);
  });

  it("differs between twins, and from that of the time steps", () => {
    const source = `void run() {\nfor (int t = 0; t < 9; t++) {\n${sweep}${sweep}}\n}`;
    const index = new NestIndex(source, "c");
    assert.equal(new Set([4, 6].flatMap((line) => index.nestsAt(line).map(({ key }) => key))).size, 3);
  });
});
