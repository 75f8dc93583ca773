// VS Code takes long to start, so all test files share one server and one window. Each test brings its own files.
import { Rig } from "./rig";
import type { Workbench } from "./workbench";

let rig: Promise<Rig> | undefined;
let window: Promise<Workbench> | undefined;

export const sharedRig = () => (rig ??= Rig.start());
export const sharedWindow = () => (window ??= sharedRig().then((started) => started.openWindow()));

before("start VS Code", async function () {
  this.timeout(180_000);
  await sharedWindow();
});

afterEach("keep a picture of a failure, and clear the window", async function () {
  const workbench = await sharedWindow();
  if (this.currentTest?.state === "failed") await workbench.screenshot(`failed ${this.currentTest.title}`);
  await workbench.clear();
});

after("stop VS Code", async () => (await rig)?.stop());
