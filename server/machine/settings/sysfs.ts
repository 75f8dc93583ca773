// The kernel's attributes. Which of them exist depends on drivers and versions, so an unreadable one is no error.
import path from "node:path";
import { namesInFolder, textIfPresent } from "../optional-files";

export class Attributes {
  constructor(readonly folder: string) {}

  below(...parts: string[]): Attributes {
    return new Attributes(path.join(this.folder, ...parts));
  }

  /** policy2 comes before policy10. */
  async names(pattern: RegExp): Promise<string[]> {
    const all = await namesInFolder(this.folder);
    return all.filter((name) => pattern.test(name)).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  }

  async text(name: string): Promise<string | undefined> {
    return (await textIfPresent(path.join(this.folder, name)))?.trim();
  }

  async words(name: string): Promise<string[]> {
    return (await this.text(name))?.match(/\S+/g) ?? [];
  }

  async number(name: string, scale = 1): Promise<number | undefined> {
    const text = await this.text(name);
    return text !== undefined && /^-?\d+$/.test(text) ? Number(text) * scale : undefined;
  }

  /** The file has kHz. */
  hertz(name: string): Promise<number | undefined> {
    return this.number(name, 1000);
  }
}

export const cpuFolder = (sysfs = "/sys"): Attributes => new Attributes(path.join(sysfs, "devices/system/cpu"));

export async function gather<Item, Result>(
  items: Item[],
  read: (item: Item) => Promise<Result | undefined>,
): Promise<Result[]> {
  return (await Promise.all(items.map(read))).filter((result) => result !== undefined);
}
