// The main thread and a worker do 100 million FLOPs each.
const console = require("node:console");
const { isMainThread, parentPort, Worker } = require("node:worker_threads");

function advance(values) {
  for (let i = 0; i < values.length; i++) values[i] = values[i] * 0.75 + 1.0;
}

function compute() {
  const values = new Float64Array(1000).fill(0.5);
  for (let round = 0; round < 50_000; round++) advance(values);
  return values[0];
}

if (isMainThread) {
  const worker = new Worker(module.filename);
  const own = compute();
  worker.on("message", (other) => console.log(Math.round(own + other)));
} else {
  parentPort.postMessage(compute());
}
